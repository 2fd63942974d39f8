import type { JsonObject } from "../../rules/json.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { countsRounds } from "../active-effects/endings.ts";
import type { ActorState } from "../actors/actor.ts";
import { UNDO_LOG_LINE } from "../actors/log.ts";
import { END_ROUND, roundEndReceipt } from "../actors/statuses.ts";
import type { Form } from "../forms/form.ts";
import type { MessageMode } from "../forms/roll-options.ts";
import type { FullWorld } from "../game.ts";
import { phraseText } from "../text.ts";
import type { CombatRound, Fight, FighterWithActor } from "../turns/fight.ts";
import { lastAction } from "../turns/schedule.ts";
import { TAKE_TURN_ACTION, turnRevision } from "../turns/turn-command.ts";
import type { TurnAction } from "../turns/turn-rules.ts";
import { requireActor } from "../world.ts";
import { inOneBatch } from "./batch.ts";
import type { Client } from "./client.ts";
import { clientWith, followWorld } from "./follow-world.ts";
import { postCard, sendCommand } from "./post.ts";
import { showForm } from "./prompts.ts";
import { postUpkeep, withdrawUpkeep } from "./upkeep.ts";

export function actionsOf(world: FullWorld, fighter: FighterWithActor, fight: Fight): TurnAction[] {
  return world.playedGame()?.turns.actions(fighter, fight, world) ?? [];
}

export function needsInitiative(world: FullWorld, fighter: FighterWithActor, { round }: CombatRound): boolean {
  if (fighter.actor.incapacity()) return false;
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
  const draft = await followWorld(client, (live) =>
    client.dialogsOf(actor)?.declareInitiative(live, requireActor(live.world, actor.uuid), skipDialog),
  );
  if (draft) await postCard(client, actor, { ...draft, mode: initiativeMode(client, actor), combat: round.combat });
}

/** Rolls for several fighters at once, with no dialog. Each gets a card of its own. */
export function rollInitiatives(
  client: Client,
  fighters: readonly FighterWithActor[],
  round: CombatRound,
): Promise<void> {
  // Two tokens of one linked actor fight as one.
  const byActor = new Map(fighters.map((fighter) => [fighter.actor.uuid, fighter]));
  return inOneBatch(client, byActor.values(), (batch, fighter) => rollInitiative(batch, fighter, round, true));
}

/** The dialog tries the action out, so that it shows a refusal while what was typed can still be changed. */
async function askInputsOf(
  client: Client,
  action: TurnAction,
  options: { skipDialog?: boolean },
): Promise<JsonObject | undefined> {
  if (!action.inputs) return {};
  const { initial, controls } = action.inputs;
  const form: Form<JsonObject> = {
    title: phraseText(action.label),
    initial,
    controls: () => controls,
    check: (values) => action.changes(values),
  };
  return (await showForm(client, form, options))?.values;
}

export async function takeTurnAction(
  client: Client,
  fighter: FighterWithActor,
  fight: Fight,
  action: TurnAction,
  options: { skipDialog?: boolean },
): Promise<void> {
  refuseIf(action.blocked);
  const values = await askInputsOf(clientWith(client, { acting: { uuid: fighter.actor.uuid } }), action, options);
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

/** Deals what effects bring at the end of a round, then ends what lasts no longer. */
export async function endRound(
  client: Client,
  { combat, round }: CombatRound,
  actors: readonly ActorState[],
  { isFightOver = false } = {},
): Promise<void> {
  if (!isFightOver) await postUpkeep(client, { combat, round }, actors);
  const statuses = client.world.playedGame()?.roundStatuses ?? [];
  const concerned = actors.filter(
    (actor) => statuses.some((status) => actor.hasPlainStatus(status)) || countsRounds(actor).length > 0,
  );
  const input = { combat, round, isFightOver };
  await inOneBatch(client, concerned, (batch, actor) => sendCommand(batch, actor, END_ROUND, input));
}

/** Puts back what the end of a round cleared, when the GM steps back into it. */
export async function reopenRound(client: Client, round: CombatRound, actors: readonly ActorState[]): Promise<void> {
  await inOneBatch(client, actors, async (batch, actor) => {
    const receipt = roundEndReceipt(actor, round);
    if (receipt) await sendCommand(batch, actor, UNDO_LOG_LINE, { key: receipt.key });
  });
  await withdrawUpkeep(client, round);
}
