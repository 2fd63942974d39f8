import {
  type ActorState,
  answerDialog,
  type Client,
  type Declared,
  type MissingSkill,
  type Rollable,
  type RollOptions,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { HERITAGE, SKILL, WEAPON } from "../cards/items.ts";
import { scoreThreshold, skillThreshold } from "../cards/thresholds.ts";
import { DEFENCE_DIALOG, ENDURANCE_DIALOG, STRAIN_DIALOG } from "../cards/types.ts";
import { SCORE_IDS } from "../rules/traits.ts";
import { declareAttack } from "./attack-dialog.ts";
import { declareDefence } from "./defence-dialog.ts";
import { declarePower } from "./power-dialog.ts";
import { declareEndurance, declareTest, declareUntrainedTest } from "./test-dialog.ts";

export function declareRoll(client: Client, { uuid }: ActorState, rollable: Rollable, options: RollOptions): Declared {
  const actor = ACTOR.require(client.world, uuid);
  const item = typeof rollable === "string" ? undefined : rollable;
  if (WEAPON.is(item)) return declareAttack(client, actor, item, options);
  if (HERITAGE.is(item)) return declarePower(client, actor, item, options);
  if (SKILL.is(item)) return declareTest(client, actor, skillThreshold(actor, item), options);
  const score = SCORE_IDS.find((id) => id === rollable);
  if (!score) throw new Refusal("QUATUOR.refuse.malformed");
  return declareTest(client, actor, scoreThreshold(actor, score), options);
}

export function declareUntrained(
  client: Client,
  { uuid }: ActorState,
  skill: MissingSkill,
  options: RollOptions,
): Declared {
  return declareUntrainedTest(client, ACTOR.require(client.world, uuid), skill, options);
}

export const answerDialogs = [
  answerDialog(DEFENCE_DIALOG, declareDefence),
  answerDialog(ENDURANCE_DIALOG, ({ client, actor, skipDialog }) =>
    declareEndurance(client, ACTOR.require(client.world, actor.uuid), skipDialog),
  ),
  answerDialog(STRAIN_DIALOG, ({ client, actor, skipDialog }, { strain }) =>
    declareEndurance(client, ACTOR.require(client.world, actor.uuid), skipDialog, strain),
  ),
];
