import {
  type ActorState,
  type AnswerContext,
  type AnswerDialog,
  answerDialog,
  type Client,
  type Declared,
  type Draft,
  type MissingSkill,
  onDemand,
  type ResistArgs,
  type Rollable,
  type RollOptions,
  skillRef,
  type World,
} from "../../../core/engine/index.ts";
import { ACTOR, type ProphecyActor } from "../cards/actor.ts";
import { weaponInHand } from "../cards/assemble/combat.ts";
import { hasSphere, SKILL, SPELL, WEAPON } from "../cards/items.ts";
import { isFighting } from "../cards/fight/turns.ts";
import { DODGE_DIALOG, POWER_DIALOG, RESISTANCE_DIALOG, RIPOSTE_DIALOG, SIDE_DIALOG } from "../cards/types.ts";
import { isAttribute } from "../rules/scores.ts";
import { declareAttack } from "./attack-dialog.ts";
import { declareDefence } from "./defence-dialog.ts";
import { declareTest, type TestSubject } from "./test-dialog.ts";

const loadRareDialogs = onDemand(() => import("./rare-dialogs.ts"));

function subjectOf(world: World, actor: ProphecyActor, rollable: Rollable): TestSubject {
  if (typeof rollable === "string") {
    return isAttribute(rollable) ? { skill: "", attribute: rollable } : { skill: rollable };
  }
  if (SPELL.is(rollable)) {
    const { id: item, name, skill, attribute, difficulty } = rollable;
    return {
      title: name,
      skill,
      attribute,
      difficulty,
      item,
      families: ["casting"],
      action: isFighting(world, actor.uuid),
    };
  }
  return { skill: SKILL.is(rollable) ? rollable.id : "" };
}

export function declareRoll(client: Client, { uuid }: ActorState, rollable: Rollable, options: RollOptions): Declared {
  const actor = ACTOR.require(client.world, uuid);
  const item = typeof rollable === "string" ? undefined : rollable;
  if (WEAPON.is(item)) return declareAttack(client, actor, item.id, options);
  if (SPELL.is(item) && hasSphere(item)) {
    return loadRareDialogs().then(({ declareCast }) => declareCast(client, actor, item, options));
  }
  return declareTest(client, actor, subjectOf(client.world, actor, rollable), options);
}

export function declareUntrained(
  client: Client,
  { uuid }: ActorState,
  { example }: MissingSkill,
  options: RollOptions,
): Declared {
  return declareTest(client, ACTOR.require(client.world, uuid), { skill: skillRef(example) }, options);
}

function answeringActor({ client, actor }: AnswerContext): ProphecyActor {
  return ACTOR.require(client.world, actor.uuid);
}

/** A test like any other, but for the effects that help to resist. It goes to those who can read the power's card. */
async function declareResisting(context: AnswerContext, { ref, difficulty }: ResistArgs): Promise<Draft | null> {
  const options = { difficulty, fixesDifficulty: true, skipDialog: context.skipDialog, mode: "public" } as const;
  const subject: TestSubject = { skill: ref, families: ["resisting"] };
  const draft = await declareTest(context.client, answeringActor(context), subject, options);
  return draft && { ...draft, mode: undefined };
}

export const answerDialogs: AnswerDialog[] = [
  answerDialog(POWER_DIALOG, declareResisting),
  answerDialog(RESISTANCE_DIALOG, async (context) => {
    const { declareResistance } = await loadRareDialogs();
    return declareResistance(context.client, answeringActor(context), context.skipDialog);
  }),
  answerDialog(SIDE_DIALOG, async (context, { skill }) => {
    const { declareSide } = await loadRareDialogs();
    return declareSide(context.client, answeringActor(context), skill, context.skipDialog);
  }),
  answerDialog(DODGE_DIALOG, (context, args) => declareDefence(context, answeringActor(context), args)),
  answerDialog(RIPOSTE_DIALOG, (context, { attacker }) => {
    const actor = answeringActor(context);
    return declareAttack(context.client, actor, weaponInHand(actor), { skipDialog: context.skipDialog }, attacker);
  }),
];
