import { isPlain, messageOf, type Data, type Source } from "../../shared/objects.ts";
import type { Operation } from "../../shared/protocol.ts";
import { request } from "../base/connection.ts";
import { Hooks } from "../base/hooks.ts";
import { game, report, ui, unsupported } from "../base/state.ts";
import { escapeHTML, expandObject, isEmpty } from "../base/utils.ts";
import { DataModel } from "../data/model.ts";
import { getDocumentClass, type DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

export interface WriteOptions extends Data {
  parent?: Document | null;
  pack?: string | null;
}

export function collectionOf(type: string, { parent, pack }: WriteOptions): DocumentCollection {
  const root = pack ? game.packs.get(pack) : game.collections.get(type);
  return parent?.getEmbeddedCollection(type) ?? root ?? unsupported(`A world-level ${type}`);
}

export function find(type: string, id: unknown, place: WriteOptions): Document | undefined {
  const { parent } = place;
  if (parent?.documentName === "Token")
    return (parent[type === "Actor" ? "actor" : "delta"] as Document | null) ?? undefined;
  const collection = collectionOf(type, place);
  return collection.invalidDocumentIds.has(id as string) ? collection.getInvalid(id as string) : collection.get(id);
}

function existing(type: string, id: unknown, place: WriteOptions): Document {
  const document = find(type, id, place);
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
  if (pack && game.packs.get(pack)?.locked)
    throw new Error(`You may not modify documents in the locked compendium "${pack}"`);
  if (!entries.length) return [];
  const operation = {
    action,
    type,
    parentUuid: parent?.uuid ?? null,
    pack: pack ?? undefined,
    entries: entries as Source[],
    options,
  };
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
  for (const update of updates) {
    const document = existing(type, update._id, options);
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
  const documents: Document[] = [];
  for (const id of options.deleteAll ? [...collectionOf(type, options).keys()] : ids) {
    const document = existing(type, id, options);
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, game.userId)) documents.push(document);
  }
  if ((await getDocumentClass(type)._preDeleteOperation(documents, options, game.user)) === false) return [];
  const entries = documents.map(({ id }) => ({ _id: id }));
  return send("delete", type, entries, options);
}
