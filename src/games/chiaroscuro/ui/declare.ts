import {
  type ActorState,
  type AnswerDialog,
  answerDialog,
  type Client,
  type Declared,
  type Draft,
  draftOf,
  initiativeMode,
  type MissingSkill,
  type Rollable,
  type RollOptions,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleInitiative } from "../cards/assemble-combat.ts";
import { testDefaults, untrainedDefaults } from "../cards/assemble-test.ts";
import { POWER, SKILL, WEAPON } from "../cards/items.ts";
import { DAMAGE_DIALOG, DEFENCE_DIALOG, INITIATIVE, SIGN } from "../cards/types.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { declareAttack } from "./attack-dialog.ts";
import { declareChance } from "./chance-dialog.ts";
import { declareDamage } from "./damage-dialog.ts";
import { declareDefence } from "./defence-dialog.ts";
import { declareSpell } from "./spell-dialog.ts";
import { declareTest } from "./test-dialog.ts";

export function declareRoll(client: Client, { uuid }: ActorState, rollable: Rollable, options: RollOptions): Declared {
  const actor = ACTOR.require(client.world, uuid);
  if (typeof rollable === "string") {
    const characteristic = CHARACTERISTICS.find((id) => id === rollable);
    if (!characteristic) return declareChance(client, actor, options);
    return declareTest(client, actor, testDefaults(characteristic, options), options);
  }
  if (WEAPON.is(rollable)) return declareAttack(client, actor, rollable, options);
  if (POWER.is(rollable)) return declareSpell(client, actor, rollable, options);
  return SKILL.is(rollable) ? declareTest(client, actor, testDefaults(rollable, options), options) : null;
}

export function declareUntrained(
  client: Client,
  { uuid }: ActorState,
  skill: MissingSkill,
  options: RollOptions,
): Declared {
  return declareTest(client, ACTOR.require(client.world, uuid), untrainedDefaults(skill, options), options);
}

export function declareInitiative(client: Client, { uuid }: ActorState): Draft {
  const actor = ACTOR.require(client.world, uuid);
  // From the sheet too: a private mode would keep the score or the Aspect buttons from the fighter's player.
  return draftOf(INITIATIVE, assembleInitiative(client.world, actor), { mode: initiativeMode(client, actor) });
}

/** Always public, since a blind card would set no sign. */
export function declareSign(): Draft {
  return draftOf(SIGN, {}, { mode: "public" });
}

export const answerDialogs: AnswerDialog[] = [
  answerDialog(DEFENCE_DIALOG, ({ client, actor, card, skipDialog }, { toReach }) => {
    const options = { difficulty: toReach, hidden: !client.viewer.knowsOutcome(card), skipDialog };
    return declareDefence(client, ACTOR.require(client.world, actor.uuid), options);
  }),
  answerDialog(DAMAGE_DIALOG, ({ client, actor, skipDialog }, weapon) =>
    declareDamage(client, ACTOR.require(client.world, actor.uuid), weapon, skipDialog),
  ),
];
