import { type ActorModel, actorModelOf } from "../data/actor-model.ts";
import { actorsIn, encounterOf, fightIn, standingFighter } from "../data/combats.ts";
import { publicName } from "../engine/actors/names.ts";
import { numberInput } from "../engine/forms/controls.ts";
import { inOneBatch } from "../engine/play/batch.ts";
import { sendCommand } from "../engine/play/post.ts";
import { showInputs } from "../engine/play/prompts.ts";
import { needsInitiative } from "../engine/play/turns.ts";
import type { CombatRound } from "../engine/turns/fight.ts";
import {
  CLEAR_INITIATIVE,
  initiativeRemoval,
  notFighting,
  SET_INITIATIVE,
} from "../engine/turns/initiative-commands.ts";
import { Refusal } from "../rules/refusal.ts";
import { client } from "./client.ts";

function roundOf(combat: Combat): CombatRound {
  const { combat: id, round } = encounterOf(combat);
  return { combat: id, round };
}

function requireActorOf(combatant: Combatant): ActorModel {
  const actor = actorModelOf(combatant.actor);
  if (!actor) throw new Refusal("QUATUOR.refuse.gone");
  return actor;
}

function hasInitiative(combatant: Combatant): boolean {
  const actor = actorModelOf(combatant.actor);
  return actor !== undefined && initiativeRemoval(actor, roundOf(combatant.parent)).length > 0;
}

/** Sets a fighter's initiative or, with null, clears it. Either is a line of its log. */
export async function editInitiative(combatant: Combatant, value: number | null): Promise<void> {
  const actor = requireActorOf(combatant);
  const round = roundOf(combatant.parent);
  if (value === null) await sendCommand(client, actor, CLEAR_INITIATIVE, round);
  else await sendCommand(client, actor, SET_INITIATIVE, { ...round, value });
}

export async function askInitiative(combatant: Combatant): Promise<void> {
  if (!client.world.playedGame()?.turns.typedInitiative) throw new Refusal("QUATUOR.initiative.oneForEachAction");
  const row = fightIn(client.world, combatant.parent).rows.find(({ fighter }) => fighter === combatant.id);
  const inputs = { initial: { value: row?.rank ?? 0 }, controls: [numberInput("value", "QUATUOR.tracker.initiative")] };
  const values = await showInputs(client, publicName(client.world, requireActorOf(combatant)), inputs, {});
  if (values) await editInitiative(combatant, values.value);
}

/** Makes way for one fighter's roll, or says why it cannot roll. Only the GM rolls again. */
export async function clearForReroll(combatant: Combatant): Promise<true> {
  const actor = requireActorOf(combatant);
  const fighter = standingFighter(client.world, combatant);
  if (!fighter || actor.incapacity()) throw notFighting(client.world, actor);
  if (needsInitiative(client.world, fighter, roundOf(combatant.parent))) return true;
  if (!hasInitiative(combatant)) throw new Refusal("QUATUOR.initiative.noneToRoll");
  if (!client.user.isGM) throw new Refusal("QUATUOR.refuse.initiativeRolled");
  await editInitiative(combatant, null);
  return true;
}

export async function resetInitiative(combat: Combat): Promise<void> {
  const round = roundOf(combat);
  const rolled = actorsIn(combat).filter((actor) => initiativeRemoval(actor, round).length > 0);
  if (rolled.length === 0) throw new Refusal("QUATUOR.initiative.noneToClear");
  await inOneBatch(client, rolled, (batch, actor) => sendCommand(batch, actor, CLEAR_INITIATIVE, round));
}
