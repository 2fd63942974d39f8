/** Opens the test dialog for each thing that can be rolled or answered. */
import {
  type ActorState,
  type AnswerDialog,
  answerDialog,
  asCard,
  type Client,
  type Declared,
  type Draft,
  findMissingSkill,
  isHidden,
  type MissingSkill,
  type Rollable,
  type RollOptions,
  whyCannotAct,
} from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { ACTOR, type LossActor } from "../cards/actor.ts";
import { assembleAttack, attackContext } from "../cards/assemble/attack.ts";
import { assembleCasting, castingContext } from "../cards/assemble/casting.ts";
import { assembleDefence, defenceContext } from "../cards/assemble/defence.ts";
import {
  assembleOpposition,
  assembleResponse,
  oppositionContext,
  responseContext,
} from "../cards/assemble/opposition.ts";
import { assembleResistance, resistanceContext } from "../cards/assemble/resistance.ts";
import { assembleTest, CONSCIOUS_REF, searchContext, testContext, untrainedContext } from "../cards/assemble/test.ts";
import { whyNoConsciousTest } from "../cards/fight/consciousness.ts";
import { outcomeOf } from "../cards/declaration.ts";
import { CHANT_EFFECT, WEAPON } from "../cards/items.ts";
import { whyNoDefence } from "../cards/fight/points.ts";
import {
  CONSCIOUS_DIALOG,
  DEFENCE_DIALOG,
  OPPOSITION,
  OPPOSITION_DIALOG,
  type OppositionArgs,
  RESISTANCE_DIALOG,
  RESPONSE_DIALOG,
  SEARCH_DIALOG,
} from "../cards/types.ts";
import { declareTest } from "./test-dialog.ts";

/** The test would tell the table that an NPC is at Fatal, so it stays with the GM unless the players may know. */
async function declareConsciousTest(client: Client, actor: LossActor, options: RollOptions): Promise<Draft | null> {
  refuseIf(whyNoConsciousTest(actor));
  const draft = await declareTest(client, actor, testContext(CONSCIOUS_REF), assembleTest, options);
  const isKnown = actor.isCharacter || actor.hasPlayerOwner || client.world.showsNpcScores;
  const isSecret = !isKnown || isHidden(client.world, actor);
  return draft && isSecret ? { ...draft, mode: "unseen" } : draft;
}

export function declareRoll(client: Client, { uuid }: ActorState, rollable: Rollable, options: RollOptions): Declared {
  const actor = ACTOR.require(client.world, uuid);
  if (typeof rollable !== "string" && WEAPON.is(rollable)) {
    return declareTest(client, actor, attackContext(client.world, actor, rollable), assembleAttack, options);
  }
  if (typeof rollable !== "string" && CHANT_EFFECT.is(rollable)) {
    return declareTest(client, actor, castingContext(actor, rollable, options.difficulty), assembleCasting, options);
  }
  if (rollable === CONSCIOUS_REF) return declareConsciousTest(client, actor, options);
  const ref = typeof rollable === "string" ? rollable : rollable.id;
  return declareTest(client, actor, testContext(ref), assembleTest, options);
}

export function declareUntrained(
  client: Client,
  { uuid }: ActorState,
  skill: MissingSkill,
  options: RollOptions,
): Declared {
  return declareTest(client, ACTOR.require(client.world, uuid), untrainedContext(skill), assembleTest, options);
}

export function declareOpposition(
  client: Client,
  { uuid }: ActorState,
  args: OppositionArgs,
  options: RollOptions,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  refuseIf(whyCannotAct(actor));
  return declareTest(client, actor, oppositionContext(actor, args), assembleOpposition, options);
}

export const answerDialogs: AnswerDialog[] = [
  answerDialog(DEFENCE_DIALOG, ({ client, actor: { uuid }, card, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    // When anyone may step in, the button could not tell whether this actor can defend.
    refuseIf(whyNoDefence(client.world, actor, args.defence, args.ranged));
    // The odds would give away the total of an attack that this user may not know.
    const hidden = !client.viewer.knowsOutcome(card);
    return declareTest(client, actor, defenceContext(actor, args), assembleDefence, { skipDialog, hidden });
  }),
  answerDialog(OPPOSITION_DIALOG, ({ client, actor, skipDialog }, args) =>
    declareOpposition(client, actor, args, { skipDialog }),
  ),
  answerDialog(RESPONSE_DIALOG, ({ client, actor: { uuid }, card, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    const opening = args.bidding || !client.viewer.knowsOutcome(card) ? undefined : asCard(card, OPPOSITION);
    const context = { ...responseContext(actor, args), toBeat: opening && outcomeOf(opening).total };
    return declareTest(client, actor, context, assembleResponse, { skipDialog });
  }),
  answerDialog(RESISTANCE_DIALOG, async ({ client, actor: { uuid }, card, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    const caster = { uuid: card.actor, name: card.name };
    const lacksTalent = resistanceContext(actor, args, caster).missing !== undefined;
    const example = lacksTalent ? await findMissingSkill(client, actor, args.ref) : undefined;
    const context = resistanceContext(actor, args, caster, example);
    return declareTest(client, actor, context, assembleResistance, { skipDialog });
  }),
  answerDialog(SEARCH_DIALOG, ({ client, actor: { uuid }, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    return declareTest(client, actor, searchContext(actor, args), assembleTest, { skipDialog });
  }),
  answerDialog(CONSCIOUS_DIALOG, ({ client, actor, skipDialog }) =>
    declareRoll(client, actor, CONSCIOUS_REF, { skipDialog }),
  ),
];
