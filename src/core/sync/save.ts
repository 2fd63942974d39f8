import { actorModelOf } from "../data/actor-model.ts";
import { documentOf, foundryWorld } from "../data/world.ts";
import type { CardWrite, Receipt } from "../engine/actors/stored.ts";
import { ActorEdit } from "../engine/writes/actor-edit.ts";
import { idOf } from "../foundry/lookups.ts";
import { setValueAt } from "../rules/json.ts";

const TRIES = 6;
const RETRY_MS = 25;

/** Tries a write again when it fails. Only for writes that do no harm when repeated. */
export async function withRetries(write: () => Promise<unknown>): Promise<void> {
  for (let tries = 1; ; tries += 1) {
    try {
      await write();
      return;
    } catch (error) {
      if (tries === TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS * tries));
    }
  }
}

function itemUpdates(edit: ActorEdit, state: "before" | "after"): { _id: string; system: object }[] {
  const systems = new Map<string, object>();
  for (const edited of edit.changedValues) {
    if (!edited.item) continue;
    const system = systems.get(edited.item) ?? {};
    setValueAt(system, edited.path, edited[state]);
    systems.set(edited.item, system);
  }
  return [...systems].map(([_id, system]) => ({ _id, system }));
}

/** One actor's changes, and the card that they wait for, if any. */
export interface ActorWrite {
  edit: ActorEdit;
  awaits?: Pick<CardWrite, "card" | "request"> | undefined;
}

function actorUpdate({ edit, awaits }: ActorWrite): { system: object } {
  const lastCardWrite = awaits ? [{ ...awaits, actor: edit.actor.uuid, writer: idOf(game.user) }] : [];
  const system = { ...actorModelOf(documentOf(edit.actor))?.logUpdate(edit.receipts), lastCardWrite };
  for (const { item, path, after } of edit.changedValues) if (!item) setValueAt(system, path, after);
  return { system };
}

/** Waits for every write, so that none is still on its way when a failure is thrown. */
export async function allWritten(writes: readonly Promise<unknown>[]): Promise<void> {
  await Promise.allSettled(writes);
  await Promise.all(writes);
}

/** A module may cancel an update, which is no error to Foundry. */
function requireSaved({ edit }: ActorWrite): void {
  const outline = (log: readonly Receipt[]): string => log.map(({ request, undoneBy }) => request + undoneBy).join();
  const saved = actorModelOf(documentOf(edit.actor))?.receipts ?? [];
  if (outline(saved) !== outline(edit.receipts)) throw new Error(`The update of ${edit.actor.uuid} was cancelled`);
}

async function createItems({ edit: { actor, newItems } }: ActorWrite): Promise<void> {
  if (newItems.length === 0) return;
  await documentOf(actor).createEmbeddedDocuments("Item", newItems as Item.CreateData[], { keepId: true });
}

async function saveWorldActors(writes: readonly ActorWrite[]): Promise<void> {
  const updates = writes.map((write): object => {
    const items = itemUpdates(write.edit, "after");
    return { _id: documentOf(write.edit.actor).id, ...actorUpdate(write), ...(items.length > 0 && { items }) };
  });
  if (updates.length > 0) await Actor.updateDocuments(updates);
  writes.forEach(requireSaved);
}

/** An unlinked token's items cannot ride on its actor's update, so they go first and are put back if it fails. */
async function saveToken(write: ActorWrite): Promise<void> {
  const { edit } = write;
  const actor = documentOf(edit.actor);
  const items = itemUpdates(edit, "after");
  if (items.length > 0) await actor.updateEmbeddedDocuments("Item", items);
  try {
    await actor.update(actorUpdate(write));
    requireSaved(write);
  } catch (error) {
    if (items.length > 0) await withRetries(() => actor.updateEmbeddedDocuments("Item", itemUpdates(edit, "before")));
    throw error;
  }
}

async function saveEmbedded({ edit: { actor, embedded } }: ActorWrite): Promise<void> {
  const owner = documentOf(actor);
  for (const [list, name] of [
    ["effects", "ActiveEffect"],
    ["items", "Item"],
  ] as const) {
    const isThere = (id: string): boolean => owner[list].has(id);
    const replaced = embedded.replaced(list);
    const sources = [...embedded.created(list), ...replaced];
    const ids = [...embedded.deleted(list), ...replaced.map(({ _id }) => _id)];
    await withRetries(async () => {
      if (ids.some(isThere)) await owner.deleteEmbeddedDocuments(name, ids.filter(isThere));
    });
    await withRetries(async () => {
      const missing = sources.filter(({ _id }) => !isThere(_id)).map((source): object => structuredClone(source));
      if (missing.length > 0) await owner.createEmbeddedDocuments(name, missing as never[], { keepId: true });
    });
  }
}

async function saveStatuses({ edit: { actor, statuses } }: ActorWrite): Promise<void> {
  for (const [status, active] of statuses) {
    await withRetries(() => documentOf(actor).toggleStatusEffect(status, { active }));
  }
}

/**
 * Writes each actor's values together with its receipts. Foundry has no batch for unlinked tokens, so different actors
 * are written side by side. One actor's writes follow each other, since Foundry may drop those made at once.
 */
export async function saveActors(writes: readonly ActorWrite[]): Promise<void> {
  const changed = writes.filter(({ edit }) => edit.hasChanged);
  const ofTokens = changed.filter(({ edit }) => documentOf(edit.actor).isToken);
  const ofWorld = changed.filter((write) => !ofTokens.includes(write));
  await allWritten(changed.map(createItems));
  await allWritten([saveWorldActors(ofWorld), ...ofTokens.map(saveToken)]);
  await allWritten(changed.map(saveEmbedded));
  await allWritten(changed.map(saveStatuses));
}

function takingBack({ actor: uuid, request }: Pick<CardWrite, "actor" | "request">): ActorWrite[] {
  const actor = foundryWorld.actor(uuid);
  if (!actor || !documentOf(actor).isOwner) return [];
  const edit = new ActorEdit(foundryWorld, actor);
  edit.rollBack(request);
  return [{ edit }];
}

/** Takes back what requests that were not completed left on these actors, each of which is named once. */
export function rollBack(touched: readonly Pick<CardWrite, "actor" | "request">[]): Promise<void> {
  return withRetries(() => saveActors(touched.flatMap(takingBack)));
}
