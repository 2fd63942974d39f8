/** The active GM keeps the token and the combatant of a summoned actor in step with its summoner's effect. */
import { actorModelOf } from "../data/actor-model.ts";
import { playedGame } from "../data/registry.ts";
import { documentOf, foundryWorld } from "../data/world.ts";
import { END_EFFECT } from "../engine/active-effects/commands.ts";
import { summonsOf } from "../engine/active-effects/summons.ts";
import { createQueue } from "../engine/queue.ts";
import { actorDocument } from "../foundry/lookups.ts";
import { tokenActorsInUse } from "../foundry/map.ts";
import { attempt } from "../foundry/notifications.ts";
import { arrivalSteps, type Presence, type Step, summonedPresences, summonerOf } from "../foundry/summoned.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { onWorldChange } from "../foundry/watch.ts";
import { isNewerWorld } from "./format-guard.ts";
import { writes } from "./inbox.ts";
import { sendToWriter } from "./relay.ts";

const inTurn = createQueue();
/** What this client is deleting, as opposed to the GM's hand. */
const leaving = new WeakSet<Presence>();

function isKeeper(): boolean {
  return game.user.isActiveGM && playedGame()?.summonable !== undefined && !isNewerWorld();
}

function summonedBy(actor: Actor | undefined): Actor[] {
  const summoner = actorModelOf(actor);
  if (!summoner || summonsOf(summoner).length === 0) return [];
  const allowed = playedGame()?.summonable?.(foundryWorld, summoner) ?? [];
  return allowed.filter(({ uuid }) => summonsOf(summoner, uuid).some(({ isInForce }) => isInForce)).map(documentOf);
}

function isCalled(presence: Presence): boolean {
  return summonedBy(actorDocument(summonerOf(presence))).some(({ id }) => id === presence.actorId);
}

function remove(presence: Presence): Promise<unknown> {
  leaving.add(presence);
  return presence.delete();
}

function dueSteps(): Step[] {
  const departures = summonedPresences().filter((presence) => !isCalled(presence));
  const arrivals = [...game.actors, ...tokenActorsInUse()].flatMap((summoner) =>
    summonedBy(summoner).flatMap((summoned) => arrivalSteps(summoner, summoned)),
  );
  return [...departures.map((presence) => () => remove(presence)), ...arrivals];
}

async function catchUp(): Promise<void> {
  if (!isKeeper() || dueSteps().length === 0 || !(await isLeadingTab())) return;
  // A summons that is renewed is deleted and made anew, so the writer finishes first.
  await writes.add(() => undefined);
  // Each write changes what is due. Counting them keeps a module's veto from making this spin.
  for (let left = dueSteps().length; left > 0; left -= 1) await dueSteps()[0]?.();
}

/** Deleting by hand the token or the combatant dismisses its actor, which would otherwise come straight back. */
async function dismiss(presence: Presence): Promise<void> {
  const { actorId, parent } = presence;
  const hasCopy = summonedPresences().some((other) => other.actorId === actorId && other.parent === parent);
  if (hasCopy || !isKeeper() || !(await isLeadingTab())) return;
  const summoner = foundryWorld.actor(summonerOf(presence));
  if (!summoner) return;
  for (const { id } of summonsOf(summoner, `Actor.${String(actorId)}`)) {
    const request = { id: foundry.utils.randomID(), actor: summoner.uuid, deed: END_EFFECT.name, input: { id } };
    await sendToWriter({ op: "deed", ...request });
  }
}

function enqueue(task: () => Promise<void>): void {
  void inTurn(() => attempt(task));
}

function onDeletion(presence: Presence): void {
  if (summonerOf(presence) && !leaving.has(presence)) enqueue(() => dismiss(presence));
}

export function followSummons(): void {
  enqueue(catchUp);
  onWorldChange(() => enqueue(catchUp));
  Hooks.on("deleteToken", onDeletion);
  Hooks.on("deleteCombatant", onDeletion);
}
