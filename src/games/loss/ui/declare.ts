/** Opens the test dialog for each thing that can be rolled or answered. */
import {
  type ActorState,
  type AnswerDialog,
  answerDialog,
  type Client,
  type Declared,
  type Draft,
  type MissingSkill,
  type Rollable,
  type RollOptions,
} from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleAttack, attackContext } from "../cards/assemble-attack.ts";
import { assembleDefence, defenceContext } from "../cards/assemble-defence.ts";
import { assembleInitiative } from "../cards/assemble-initiative.ts";
import {
  assembleOpposition,
  assembleResponse,
  oppositionContext,
  responseContext,
} from "../cards/assemble-opposition.ts";
import { assembleTest, CONSCIOUS_REF, searchContext, testContext, untrainedContext } from "../cards/assemble-test.ts";
import { WEAPON } from "../cards/items.ts";
import { whyNoDefence } from "../cards/points.ts";
import {
  CONSCIOUS_DIALOG,
  DEFENCE_DIALOG,
  OPPOSITION_DIALOG,
  type OppositionArgs,
  RESPONSE_DIALOG,
  SEARCH_DIALOG,
} from "../cards/types.ts";
import { declareTest } from "./test-dialog.ts";

export function declareRoll(client: Client, { uuid }: ActorState, rollable: Rollable, options: RollOptions): Declared {
  const actor = ACTOR.require(client.world, uuid);
  if (typeof rollable !== "string" && WEAPON.is(rollable)) {
    return declareTest(client, actor, attackContext(client.world, actor, rollable), assembleAttack, options);
  }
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

export function declareInitiative(client: Client, { uuid }: ActorState): Draft {
  return assembleInitiative(ACTOR.require(client.world, uuid));
}

export function declareOpposition(
  client: Client,
  { uuid }: ActorState,
  args: OppositionArgs,
  options: RollOptions,
): Promise<Draft | null> {
  const actor = ACTOR.require(client.world, uuid);
  return declareTest(client, actor, oppositionContext(actor, args), assembleOpposition, options);
}

export const answerDialogs: AnswerDialog[] = [
  answerDialog(DEFENCE_DIALOG, ({ client, actor: { uuid }, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    // When anyone may step in, the button could not tell whether this actor can defend.
    refuseIf(whyNoDefence(client.world, actor, args.defence, args.ranged));
    return declareTest(client, actor, defenceContext(actor, args), assembleDefence, { skipDialog });
  }),
  answerDialog(OPPOSITION_DIALOG, ({ client, actor, skipDialog }, args) =>
    declareOpposition(client, actor, args, { skipDialog }),
  ),
  answerDialog(RESPONSE_DIALOG, ({ client, actor: { uuid }, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    return declareTest(client, actor, responseContext(actor, args), assembleResponse, { skipDialog });
  }),
  answerDialog(SEARCH_DIALOG, ({ client, actor: { uuid }, skipDialog }, args) => {
    const actor = ACTOR.require(client.world, uuid);
    return declareTest(client, actor, searchContext(actor, args), assembleTest, { skipDialog });
  }),
  answerDialog(CONSCIOUS_DIALOG, ({ client, actor, skipDialog }) =>
    declareRoll(client, actor, CONSCIOUS_REF, { skipDialog }),
  ),
];
