import { actorModelOf } from "../data/actor-model.ts";
import { isPlainStatus } from "../data/effects.ts";
import { foundryWorld } from "../data/world.ts";
import { CAP_POOLS, hasOverfullPool } from "../engine/actors/pools.ts";
import { statusesDue } from "../engine/actors/statuses.ts";
import { createQueue } from "../engine/queue.ts";
import { writerFor } from "../engine/writes/writer.ts";
import { tokenActorsInUse } from "../foundry/map.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { sendToWriter } from "./relay.ts";
import { withRetries } from "./save.ts";
import { guardStatusEffects, statusesFromScores } from "./status-effects.ts";

const inTurn = createQueue();
/** What each actor's scores last implied, by UUID. */
const lastConditions = new Map<string, Record<string, boolean>>();

function rememberConditions(actor: Actor | null): void {
  if (actor) lastConditions.set(actor.uuid, actorModelOf(actor)?.conditions() ?? {});
}

async function setStatuses(actor: Actor, statuses: readonly [string, boolean][]): Promise<void> {
  if (!(await isLeadingTab())) return;
  for (const [status, active] of statuses) {
    const isListed = [...CONFIG.statusEffects].some(({ id }) => id === status);
    if (isListed && actor.statuses.has(status) !== active) {
      await withRetries(() => actor.toggleStatusEffect(status, { active }));
    }
  }
}

async function capPools(uuid: string): Promise<void> {
  const actor = foundryWorld.actor(uuid);
  if (!actor || !hasOverfullPool(actor) || !(await isLeadingTab())) return;
  await sendToWriter({ op: "deed", id: foundry.utils.randomID(), actor: uuid, deed: CAP_POOLS.name, input: {} });
}

/** Brings an actor's status effects and reserves in step with its scores. Every client keeps track, and its writer writes. */
export function syncConditions(actor: Actor): void {
  if (actor.pack) return;
  const before = { ...lastConditions.get(actor.uuid) };
  for (const status of statusesFromScores(actor)) before[status] = true;
  rememberConditions(actor);
  const due = statusesDue(before, lastConditions.get(actor.uuid) ?? {});
  if (writerFor(foundryWorld, actor.uuid)?.id !== game.user.id) return;
  inTurn(async () => {
    await setStatuses(actor, due);
    await capPools(actor.uuid);
  }).catch(console.warn);
}

function onEmbeddedChange({ parent }: { parent: unknown }): void {
  if (parent instanceof Actor) syncConditions(parent as Actor);
  else if (parent instanceof Item) onEmbeddedChange(parent);
}

/** For a token of a scene that was not in use: the effects that release 1.0 set do not say where they come from. */
function rememberIfUnknown(actor: Actor): void {
  if (!actor.pack && !lastConditions.has(actor.uuid)) rememberConditions(actor);
}

/** A house rule may have changed while these tokens' scene was put away. */
function syncNewlyUsed(): void {
  for (const actor of tokenActorsInUse()) if (!lastConditions.has(actor.uuid)) syncConditions(actor);
}

/** Scores change with the actor, its items and its Active Effects. */
export function followConditions(): void {
  for (const actor of game.actors) rememberConditions(actor);
  for (const actor of tokenActorsInUse()) rememberConditions(actor);
  guardStatusEffects();
  Hooks.on("canvasReady", syncNewlyUsed);
  Hooks.on("updateScene", syncNewlyUsed);
  Hooks.on("preUpdateActor", rememberIfUnknown);
  Hooks.on("createActor", rememberConditions);
  Hooks.on("createToken", ({ actor }) => rememberConditions(actor));
  Hooks.on("updateActor", syncConditions);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, onEmbeddedChange);
    Hooks.on(`${verb}ActiveEffect`, (effect: ActiveEffect) => {
      if (!isPlainStatus(effect)) onEmbeddedChange(effect);
    });
  }
}
