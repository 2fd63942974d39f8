import {
  type ActorState,
  type AnswerDialog,
  answerDialog,
  type Client,
  type Declared,
  type Draft,
  draftOf,
  type MissingSkill,
  RESIST_DIALOG,
  type Rollable,
  type RollOptions,
} from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { testDefaults, untrainedDefaults } from "../cards/assemble/test.ts";
import { POWER, SKILL, WEAPON } from "../cards/items.ts";
import { CHANCE_DIALOG, DAMAGE_DIALOG, DEFENCE_DIALOG, SIGN } from "../cards/types.ts";
import { CHARACTERISTICS } from "../rules/characteristics.ts";
import { declareAttack } from "./attack-dialog.ts";
import { declareChance } from "./chance-dialog.ts";
import { declareDamage } from "./damage-dialog.ts";
import { declareDefence } from "./defence-dialog.ts";
import { declareResistance } from "./resistance-dialog.ts";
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
  answerDialog(CHANCE_DIALOG, ({ client, actor, skipDialog }, { difficulty }) => {
    const options = { difficulty, fixesDifficulty: true, skipDialog, mode: "public" } as const;
    return declareChance(client, ACTOR.require(client.world, actor.uuid), options);
  }),
  { name: RESIST_DIALOG, declare: declareResistance },
];
