import { actorModelOf } from "../data/actor-model.ts";
import { documentOf, foundryWorld } from "../data/world.ts";
import type { CardWrite, ItemUpdate, Receipt } from "../engine/actors/stored.ts";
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

function itemUpdates(edit: ActorEdit, state: "before" | "after"): ItemUpdate[] {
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
  /** For a rollback: the `itemsBefore` of the write that it takes back. */
  restores?: ItemUpdate[] | undefined;
}

function actorUpdate({ edit, awaits }: ActorWrite): { system: object } {
  const itemsBefore = documentOf(edit.actor).isToken ? itemUpdates(edit, "before") : [];
  const lastCardWrite = awaits ? [{ ...awaits, actor: edit.actor.uuid, writer: idOf(game.user), itemsBefore }] : [];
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

/**
 * An unlinked token's items cannot ride on its actor's update. For a card they follow it, so that a rollback always
 * finds what they were. For a command they go first, and are put back if it fails.
 */
async function saveToken(write: ActorWrite): Promise<void> {
  const { edit, awaits, restores = [] } = write;
  const actor = documentOf(edit.actor);
  async function saveItems(items: ItemUpdate[]): Promise<void> {
    if (items.length > 0) await actor.updateEmbeddedDocuments("Item", structuredClone(items));
  }
  const isRestored = restores.length > 0;
  if (!awaits) await saveItems(isRestored ? restores : itemUpdates(edit, "after"));
  try {
    await actor.update(actorUpdate(write));
    requireSaved(write);
  } catch (error) {
    if (!awaits && !isRestored) await withRetries(() => saveItems(itemUpdates(edit, "before")));
    throw error;
  }
  if (awaits) await saveItems(itemUpdates(edit, "after"));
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
    const isKept = ids.some(isThere);
    await withRetries(async () => {
      const missing = sources.filter(({ _id }) => !isThere(_id)).map((source): object => structuredClone(source));
      if (missing.length > 0) await owner.createEmbeddedDocuments(name, missing as never[], { keepId: true });
    });
    // A module may cancel either. The table can do without an effect, but an item would be doubled or lost.
    const isCancelled = isKept || !sources.every(({ _id }) => isThere(_id));
    if (list === "items" && isCancelled) throw new Error(`A change to the items of ${owner.uuid} was cancelled`);
  }
}

async function saveStatuses({ edit: { actor, statuses } }: ActorWrite): Promise<void> {
  for (const [status, active] of statuses) {
    await withRetries(() => documentOf(actor).toggleStatusEffect(status, { active }));
  }
}

async function saveValues(writes: readonly ActorWrite[]): Promise<void> {
  const ofTokens = writes.filter(({ edit }) => documentOf(edit.actor).isToken);
  const ofWorld = writes.filter((write) => !ofTokens.includes(write));
  await allWritten([saveWorldActors(ofWorld), ...ofTokens.map(saveToken)]);
}

/**
 * Writes each actor's values together with its receipts. Foundry has no batch for unlinked tokens, so different actors
 * are written side by side. One actor's writes follow each other, since Foundry may drop those made at once.
 */
export async function saveActors(writes: readonly ActorWrite[]): Promise<void> {
  const changed = writes.filter(({ edit }) => edit.hasChanged);
  await allWritten(changed.map(createItems));
  await saveValues(changed);
  await allWritten(changed.map(saveEmbedded));
  await allWritten(changed.map(saveStatuses));
}

function takingBack({ actor: uuid, request }: Pick<CardWrite, "actor" | "request">): ActorWrite[] {
  const actor = foundryWorld.actor(uuid);
  if (!actor || !documentOf(actor).isOwner) return [];
  const edit = new ActorEdit(foundryWorld, actor);
  edit.rollBack(request);
  const taken = actorModelOf(documentOf(actor))?.lastCardWrite.find((write) => write.request === request);
  return edit.hasChanged ? [{ edit, restores: taken?.itemsBefore }] : [];
}

/**
 * Takes back what requests that were not completed left on these actors, each of which is named once. The receipts go
 * last: they alone hold a deleted item, so a rollback that is cut short can be made again.
 */
export function rollBack(touched: readonly Pick<CardWrite, "actor" | "request">[]): Promise<void> {
  return withRetries(async () => {
    const writes = touched.flatMap(takingBack);
    await allWritten(writes.map(saveEmbedded));
    await saveValues(writes);
    await allWritten(writes.map(saveStatuses));
  });
}
