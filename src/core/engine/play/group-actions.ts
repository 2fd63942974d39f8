/** One of the tracker's actions, taken for a whole group. */
import type { JsonObject } from "../../rules/json.ts";
import type { FullWorld } from "../game.ts";
import { phraseText } from "../text.ts";
import type { CombatRound, Fight, FighterWithActor } from "../turns/fight.ts";
import { groupOf, nextInGroup } from "../turns/groups.ts";
import { TAKE_TURN_ACTION, turnRevision } from "../turns/turn-command.ts";
import type { TurnAction } from "../turns/turn-rules.ts";
import { inOneBatch } from "./batch.ts";
import type { Client } from "./client.ts";
import { clientWith } from "./follow-world.ts";
import { sendCommand } from "./post.ts";
import { showInputs } from "./prompts.ts";
import { actionsOf } from "./turns.ts";

function isOffered(world: FullWorld, fighter: FighterWithActor, fight: Fight, actionId: string): boolean {
  return actionsOf(world, fighter, fight).some(({ id, blocked }) => id === actionId && !blocked);
}

/** A group passes or declares as one. Its other actions differ from one member to the next. */
export function isGroupAction({ id, primary, blocked }: TurnAction): boolean {
  return !blocked && (primary === true || id === "declare");
}

/** Who takes an action along with a fighter: those of its group who may now, and those whose turns come next. */
export function groupForAction(
  world: FullWorld,
  fight: Fight,
  fighter: FighterWithActor,
  actionId: string,
): FighterWithActor[] {
  const following = new Set(fight.current?.fighter === fighter.id ? nextInGroup(fight) : []);
  return groupOf(fight, fighter).filter((member) => following.has(member) || isOffered(world, member, fight, actionId));
}

/** Takes the action for all who are offered it, then for those whose turn this brings, until nobody is left. */
async function takeInTurn(
  client: Client,
  uuids: readonly string[],
  round: CombatRound,
  input: { action: string; values: JsonObject },
): Promise<void> {
  const { world } = client;
  const [first] = uuids;
  const fight = first && world.fightOf(first, round)?.fight;
  if (!fight) return;
  const ready = fight.fighters.filter(
    (fighter) => uuids.includes(fighter.actor.uuid) && isOffered(world, fighter, fight, input.action),
  );
  if (ready.length === 0) return;
  await inOneBatch(client, ready, (batch, fighter) =>
    sendCommand(batch, fighter.actor, TAKE_TURN_ACTION, { ...input, revision: turnRevision(fighter, fight) }),
  );
  const waiting = uuids.filter((uuid) => !ready.some(({ actor }) => actor.uuid === uuid));
  await takeInTurn(client, waiting, round, input);
}

/** One dialog serves the whole group. With `skipDialog`, each member takes its own starting values. */
export async function takeGroupAction(
  client: Client,
  fighter: FighterWithActor,
  fight: Fight,
  action: TurnAction,
  { skipDialog }: { skipDialog: boolean },
): Promise<void> {
  const members = groupForAction(client.world, fight, fighter, action.id);
  const inputs = skipDialog ? undefined : action.inputs;
  const uuids = members.map(({ actor }) => actor.uuid);
  const { uuid } = fighter.actor;
  const forGroup = clientWith(client, { acting: { uuid, along: uuids.filter((other) => other !== uuid) } });
  const values = inputs ? await showInputs(forGroup, phraseText(action.label), inputs, {}) : {};
  if (values) await takeInTurn(client, uuids, fight, { action: action.id, values });
}
