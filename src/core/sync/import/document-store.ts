/** The world's items or actors, and those of a compendium. */
import { isAlike, type Store, type StoredDocument, type Swap } from "../../engine/import/write/store.ts";
import { isObject } from "../../rules/json.ts";

export type DocumentName = "Item" | "Actor";

/** The part of `Item` and `Actor` that is the same in both. */
interface DocumentClass {
  createDocuments(sources: object[], options: object): Promise<unknown>;
  updateDocuments(updates: object[], options: object): Promise<unknown>;
  deleteDocuments(ids: string[], options: object): Promise<unknown>;
}

/** Documents in one request. */
const BATCH = 1000;
const REPLACING = { diff: false, recursive: false };

async function inBatches<Entry>(entries: readonly Entry[], write: (batch: Entry[]) => Promise<unknown>): Promise<void> {
  for (let start = 0; start < entries.length; start += BATCH) {
    // Foundry edits what it is given, and an undo needs it as it was.
    await write(structuredClone(entries.slice(start, start + BATCH)));
  }
}

function changedIn(before: object, after: object): Record<string, unknown> {
  return Object.fromEntries(Object.entries(after).filter(([key, value]) => !isAlike(Reflect.get(before, key), value)));
}

/** Only the values that differ, however deep. */
function differenceOf(before: object, after: object): Record<string, unknown> {
  const entries = Object.entries(changedIn(before, after)).map(([key, value]): [string, unknown] => {
    const earlier: unknown = Reflect.get(before, key);
    return [key, isObject(earlier) && isObject(value) ? differenceOf(earlier, value) : value];
  });
  return Object.fromEntries(entries);
}

async function writeDocuments(name: DocumentName, swaps: readonly Swap[], place: object): Promise<void> {
  const created: object[] = [];
  const edited: object[] = [];
  const replaced: object[] = [];
  const deleted: string[] = [];
  for (const { id, before, after, isExact } of swaps) {
    if (!after) deleted.push(id);
    else if (!before) created.push(after);
    else {
      const changes = changedIn(before, after);
      delete changes._stats;
      if (name === "Actor" && !isExact && changes.system) {
        edited.push({ _id: id, system: differenceOf(before.system, after.system) });
        delete changes.system;
      }
      if (Object.keys(changes).length > 0) replaced.push({ _id: id, ...changes });
    }
  }
  const documents = getDocumentClass(name) as unknown as DocumentClass;
  await inBatches(created, (batch) => documents.createDocuments(batch, { ...place, keepId: true }));
  await inBatches(edited, (batch) => documents.updateDocuments(batch, { ...place }));
  await inBatches(replaced, (batch) => documents.updateDocuments(batch, { ...place, ...REPLACING }));
  await inBatches(deleted, (batch) => documents.deleteDocuments(batch, { ...place }));
}

function sourcesOf(documents: readonly { toObject(): object }[]): StoredDocument[] {
  return documents.map((document) => document.toObject() as StoredDocument);
}

function newId(): string {
  return foundry.utils.randomID();
}

function actorsWithTokens(): Set<string> {
  return new Set(game.scenes.contents.flatMap((scene) => scene.tokens.map(({ actorId }) => actorId ?? "")));
}

export function worldStore(name: DocumentName): Store {
  return {
    idFor: newId,
    read: () => Promise.resolve(sourcesOf(name === "Actor" ? game.actors.contents : game.items.contents)),
    write: (swaps) => writeDocuments(name, swaps, {}),
    ...(name === "Actor" && { idsInUse: actorsWithTokens }),
  };
}

export function packStore(name: DocumentName, packId: string): Store {
  return {
    idFor: newId,
    read: async () => sourcesOf((await game.packs.get(packId)?.getDocuments()) ?? []),
    write: (swaps) => writeDocuments(name, swaps, { pack: packId }),
  };
}

/** Players would otherwise read the scores of its NPCs. */
const GM_ONLY = { PLAYER: "NONE", TRUSTED: "NONE", ASSISTANT: "OWNER", GAMEMASTER: "OWNER" } as const;

/** A compendium that its first write makes, and that an undo deletes if it leaves it empty. */
export function newPackStore(type: DocumentName, label: string, name: string): Store {
  const packId = `world.${name}`;
  const store = packStore(type, packId);
  return {
    ...store,
    async write(swaps, isUndo) {
      if (!isUndo) {
        const { CompendiumCollection } = foundry.documents.collections;
        const made = await CompendiumCollection.createCompendium({ type, label, name });
        if (type === "Actor") await made.configure({ ownership: GM_ONLY });
      }
      try {
        await store.write(swaps, isUndo);
      } finally {
        const pack = game.packs.get(packId);
        if (pack?.index.size === 0) await pack.deleteCompendium();
      }
    },
  };
}
