import { documentOf, foundryWorld } from "../data/world.ts";
import { ActorEdit } from "../engine/writes/actor-edit.ts";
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

function actorUpdate(edit: ActorEdit): { system: object } {
  const system = { receipts: edit.receipts };
  for (const { item, path, after } of edit.changedValues) if (!item) setValueAt(system, path, after);
  return { system };
}

function worldActorUpdate(edit: ActorEdit): object {
  const items = itemUpdates(edit, "after");
  return { _id: documentOf(edit.actor).id, ...actorUpdate(edit), ...(items.length > 0 && { items }) };
}

/** An unlinked token's items cannot ride on its actor's update, so they go first and are put back if it fails. */
async function saveToken(edit: ActorEdit): Promise<void> {
  const actor = documentOf(edit.actor);
  const items = itemUpdates(edit, "after");
  if (items.length > 0) await actor.updateEmbeddedDocuments("Item", items);
  try {
    await actor.update(actorUpdate(edit));
  } catch (error) {
    if (items.length > 0) await withRetries(() => actor.updateEmbeddedDocuments("Item", itemUpdates(edit, "before")));
    throw error;
  }
}

/** Writes each actor's values together with its receipts; the world's actors go in one batch. */
export async function saveEdits(edits: readonly ActorEdit[]): Promise<void> {
  const changed = edits.filter((edit) => edit.hasChanged);
  for (const { actor, newItems } of changed) {
    if (newItems.length === 0) continue;
    await documentOf(actor).createEmbeddedDocuments("Item", newItems as Item.CreateData[], { keepId: true });
  }
  const ofTokens = changed.filter(({ actor }) => documentOf(actor).isToken);
  const ofWorld = changed.filter((edit) => !ofTokens.includes(edit));
  if (ofWorld.length > 0) await Actor.updateDocuments(ofWorld.map(worldActorUpdate));
  for (const edit of ofTokens) await saveToken(edit);
  for (const { actor, statuses } of changed) {
    for (const [status, active] of statuses) {
      await withRetries(() => documentOf(actor).toggleStatusEffect(status, { active }));
    }
  }
}

/** Takes back what a request that never reached its card left on the actors with these UUIDs. */
export function rollBack(request: string, touched: readonly string[]): Promise<void> {
  return withRetries(() => {
    const actors = touched.flatMap((uuid) => foundryWorld.actor(uuid) ?? []);
    const edits = actors
      .filter((actor) => documentOf(actor).isOwner)
      .map((actor) => new ActorEdit(foundryWorld, actor));
    for (const edit of edits) edit.rollBack(request);
    return saveEdits(edits);
  });
}
