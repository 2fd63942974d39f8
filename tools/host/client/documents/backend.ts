import { asData, deepClone, isPlain, messageOf, type Data, type Source } from "../../shared/objects.ts";
import type { Operation } from "../../shared/protocol.ts";
import { applyOperation, findSource } from "../../shared/store.ts";
import { request } from "../base/connection.ts";
import { Hooks } from "../base/hooks.ts";
import { fromKeyOperators } from "../base/operators.ts";
import { game, guarded, report, session, ui, unsupported } from "../base/state.ts";
import { escapeHTML, expandObject, isEmpty } from "../base/utils.ts";
import { DataModel } from "../data/model.ts";
import { getDocumentClass, type DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import { fromUuidSync } from "./uuid.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

/** Fires an event named after the kind of world document that changed, for the preview table. */
export const worldChanges = new EventTarget();

function collectionOf(type: string, parent: Document | null | undefined): DocumentCollection {
  return parent?.getEmbeddedCollection(type) ?? game.collections.get(type) ?? unsupported(`A world-level ${type}`);
}

function find(type: string, id: unknown, parent: Document | null | undefined): Document | undefined {
  if (parent?.documentName === "Token" && type === "Actor") return (parent.actor as Document | null) ?? undefined;
  const collection = collectionOf(type, parent);
  return collection.invalidDocumentIds.has(id as string) ? collection.getInvalid(id as string) : collection.get(id);
}

function existing(type: string, id: unknown, parent: Document | null | undefined): Document {
  const document = find(type, id, parent);
  if (!document) throw new Error(`${type} "${String(id)}" does not exist!`);
  return document;
}

/** Foundry shows invalid data as a notification and goes on with the rest of the batch. */
function validated<T>(build: () => T): T | undefined {
  try {
    return build();
  } catch (error) {
    report(error);
    ui.notifications.error(escapeHTML(messageOf(error)));
    return undefined;
  }
}

async function send(
  action: Operation["action"],
  type: string,
  entries: Data[],
  given: WriteOptions,
): Promise<Document[]> {
  const { parent, pack, ...options } = given;
  if (pack) throw new Error(`You may not modify documents in the locked compendium "${pack}"`);
  if (!entries.length) return [];
  const operation = { action, type, parentUuid: parent?.uuid ?? null, entries: entries as Source[], options };
  try {
    return await request<Document[]>({ kind: "write", operation });
  } catch (error) {
    ui.notifications.error(escapeHTML(messageOf(error)));
    throw error;
  }
}

export async function createDocuments(
  type: string,
  list: (Data | Document)[],
  given: WriteOptions,
): Promise<Document[]> {
  const options: WriteOptions = { render: true, ...given };
  const entries: Data[] = [];
  for (const entry of list) {
    const data = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = validated(() => new (getDocumentClass(type))(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, data, options, game.userId)) entries.push(document.toObject());
  }
  return send("create", type, entries, options);
}

export async function updateDocuments(type: string, updates: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...given };
  const entries: Data[] = [];
  for (const update of options.pack ? [] : updates) {
    const document = existing(type, update._id, options.parent);
    const changes = expandObject(update);
    // Migrations are shown partial updates too.
    const model = document.system instanceof DataModel ? document.system.constructor : undefined;
    if (isPlain(changes.system)) model?.migrateDataSafe(changes.system);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${type}`, document, changes, options, game.userId)) continue;
    const { _id, ...diff } = validated(() => document._diff(changes, options)) ?? {};
    if ("type" in diff && diff.type !== document.type && "system" in document && !("==system" in diff)) {
      throw new Error("The type of a Document can be changed only if the system field is force-replaced");
    }
    if (!isEmpty(diff)) entries.push({ ...diff, _id: document.id });
  }
  return send("update", type, entries, options);
}

export async function deleteDocuments(type: string, ids: string[], options: WriteOptions): Promise<Document[]> {
  const entries: Data[] = [];
  for (const id of options.deleteAll ? [...collectionOf(type, options.parent).keys()] : ids) {
    const document = existing(type, id, options.parent);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.userId)) entries.push({ _id: id });
  }
  return send("delete", type, entries, options);
}

/** Rebuilds a world document from the client's copy of the stored world. */
export function loadRoot(type: string, id: string): void {
  const stored = findSource(session.store, type, id);
  const Class = getDocumentClass(type);
  if (stored) collectionOf(type, null).load(Class.cleanData(Class.migrateDataSafe(deepClone(stored))) as Source);
  else collectionOf(type, null).forget(id);
}

/** Applies a write that the server has accepted, then runs the `_on…` methods and hooks, on every client. */
export function receiveChange(operation: Operation, userId: string): Document[] {
  const { action, type, parentUuid, entries } = operation;
  const parent = parentUuid ? (fromUuidSync(parentUuid) as Document | null) : null;
  const look = (): (Document | undefined)[] =>
    entries.map(({ _id }) => (parentUuid && !parent ? undefined : find(type, _id, parent)));
  const deleted = action === "delete" ? look() : undefined;

  applyOperation(session.store, operation);
  const [rootType = type, rootId] = parentUuid?.split(".") ?? [];
  for (const id of rootId ? [rootId] : entries.map(({ _id }) => _id)) loadRoot(rootType, id);
  if (rootType === "Actor" || rootType === "Scene") {
    for (const scene of game.scenes) for (const token of scene.tokens) token._refreshActor();
  }

  const found = deleted ?? look();
  const documents = found.filter((document) => document !== undefined);
  const options = { ...operation.options, parent, action };
  const shown = entries.map((entry) => (action === "update" ? fromKeyOperators(entry) : entry));
  found.forEach((document, index) => {
    const data = asData(shown[index]);
    if (!document) return;
    guarded(() => {
      if (action === "create") document._onCreate(data, options, userId);
      else if (action === "update") document._onUpdate(data, options, userId);
      else document._onDelete(options, userId);
    });
    Hooks.callAll(action + type, document, ...(action === "update" ? [data] : []), options, userId);
  });

  const field = documents[0]?.parentCollection;
  const details = action === "delete" ? entries.map(({ _id }) => _id) : shown;
  const method = (
    {
      create: "_onCreateDescendantDocuments",
      update: "_onUpdateDescendantDocuments",
      delete: "_onDeleteDescendantDocuments",
    } as const
  )[action];
  for (let ancestor = parent; ancestor; ancestor = ancestor.parent) {
    guarded(() => ancestor[method](parent, field, documents, details, options, userId));
  }
  worldChanges.dispatchEvent(new Event(rootType));
  return documents;
}
