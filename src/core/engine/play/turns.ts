import { Refusal, refuseIf } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import { UNDO_LOG_LINE } from "../actors/log.ts";
import type { MessageMode } from "../forms/roll-options.ts";
import type { FullWorld } from "../game.ts";
import { phraseText } from "../text.ts";
import type { CombatRound, Fight, FighterWithActor } from "../turns/fight.ts";
import { lastAction } from "../turns/schedule.ts";
import { TAKE_TURN_ACTION, turnRevision } from "../turns/turn-command.ts";
import type { TurnAction } from "../turns/turn-rules.ts";
import type { Client } from "./client.ts";
import { postCard, sendCommand } from "./post.ts";
import { showInputs } from "./prompts.ts";

export function actionsOf(world: FullWorld, fighter: FighterWithActor, fight: Fight): TurnAction[] {
  return world.playedGame()?.turns.actions(fighter, fight, world) ?? [];
}

export function needsInitiative(world: FullWorld, fighter: FighterWithActor, { round }: CombatRound): boolean {
  return world.playedGame()?.turns.needsInitiative(fighter, round, world) ?? false;
}

/** An NPC's initiative card goes to the GM alone; its rank shows in the tracker. Any other is public. */
export function initiativeMode(client: Client, actor: ActorState): MessageMode {
  return client.user.isGM && !actor.isCharacter ? "unseen" : "public";
}

/** Posts the game's initiative card, if this user has one to roll for the fighter. */
export async function rollInitiative(
  client: Client,
  fighter: FighterWithActor,
  round: CombatRound,
  skipDialog: boolean,
): Promise<void> {
  const { actor } = fighter;
  if (!needsInitiative(client.world, fighter, round) || !client.world.owns(client.user, actor.uuid)) return;
  const draft = await client.dialogsOf(actor)?.declareInitiative(client, actor, skipDialog);
  if (draft) await postCard(client, actor, { ...draft, mode: initiativeMode(client, actor) });
}

export async function takeTurnAction(
  client: Client,
  fighter: FighterWithActor,
  fight: Fight,
  action: TurnAction,
  options: { skipDialog?: boolean },
): Promise<void> {
  refuseIf(action.blocked);
  const values = action.inputs ? await showInputs(client, phraseText(action.label), action.inputs, options) : {};
  if (!values) return;
  const revision = turnRevision(fighter, fight);
  await sendCommand(client, fighter.actor, TAKE_TURN_ACTION, { action: action.id, revision, values });
}

/** Takes the current fighter's main action. Once all have played, the GM gets `nextRound` instead. */
export async function nextTurn(client: Client, fight: Fight, nextRound: () => Promise<unknown>): Promise<void> {
  const fighter = fight.fighters.find(({ id }) => id === fight.current?.fighter);
  const action = fighter && actionsOf(client.world, fighter, fight).find(({ primary }) => primary);
  if (action) return takeTurnAction(client, fighter, fight, action, { skipDialog: true });
  if (fight.rows.some(({ rank }) => rank === null)) throw new Refusal("QUATUOR.refuse.initiativeDue");
  if (!client.user.isGM) throw new Refusal("QUATUOR.refuse.notYours");
  await nextRound();
}

/** Takes back the round's latest action among these actors. When there is none, the GM gets `previousRound`. */
export async function previousTurn(
  client: Client,
  round: CombatRound,
  actors: readonly ActorState[],
  previousRound: () => Promise<unknown>,
): Promise<void> {
  const actions = actors.flatMap((actor) => {
    const receipt = lastAction(actor, round);
    return receipt ? [{ actor, receipt }] : [];
  });
  const [latest] = actions.toSorted((a, b) => b.receipt.time - a.receipt.time);
  if (latest) return sendCommand(client, latest.actor, UNDO_LOG_LINE, { key: latest.receipt.key });
  if (!client.user.isGM) throw new Refusal("QUATUOR.refuse.notYours");
  await previousRound();
}
