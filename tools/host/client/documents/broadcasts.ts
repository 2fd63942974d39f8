import { asData } from "../../shared/objects.ts";
import type { Operation } from "../../shared/protocol.ts";
import { applyOperation, scopeOf, withoutPack } from "../../shared/store.ts";
import { Hooks } from "../base/hooks.ts";
import { fromKeyOperators } from "../base/operators.ts";
import { game, guarded, session } from "../base/state.ts";
import { collectionOf, find } from "./backend.ts";
import type { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import { loadOwnPack } from "./pack.ts";
import type { Scene } from "./scene.ts";
import { fromUuidSync } from "./uuid.ts";

/** Fires an event named after the kind of world document that changed, for the preview table. */
export const worldChanges = new EventTarget();

/** Rebuilds top-level documents from the client's copy of the stored world. */
function loadRoots(type: string, ids: string[], pack: string | undefined): void {
  const storedById = new Map(scopeOf(session.store, pack)[type]?.map((source) => [source._id, source]));
  for (const id of ids) {
    const stored = storedById.get(id);
    if (stored) collectionOf(type, { pack }).loadStored(stored);
    else collectionOf(type, { pack }).forget(id);
  }
}

function receivePackChange(operation: Operation): Document[] {
  applyOperation(session.store, operation);
  for (const { _id } of operation.entries) loadOwnPack(_id);
  worldChanges.dispatchEvent(new Event(operation.type));
  return [];
}

/** Applies a write that the server has accepted, then runs the `_on…` methods and hooks, on every client. */
export function receiveChange(operation: Operation, userId: string): Document[] {
  const { action, type, parentUuid, entries, pack } = operation;
  if (type === "Compendium") return receivePackChange(operation);
  const parent = parentUuid ? (fromUuidSync(parentUuid, { strict: false }) as Document | null) : null;
  const look = (): (Document | undefined)[] =>
    entries.map(({ _id }) => (parentUuid && !parent ? undefined : find(type, _id, { parent, pack })));
  const deleted = action === "delete" ? look() : undefined;

  applyOperation(session.store, operation);
  const [rootType = type, rootId] = parentUuid ? withoutPack(parentUuid).split(".") : [];
  loadRoots(rootType, rootId ? [rootId] : entries.map(({ _id }) => _id), pack);
  if (rootType === "Actor" || rootType === "Scene") {
    const scenes =
      pack && rootType === "Scene" ? (collectionOf(rootType, { pack }) as DocumentCollection<Scene>) : game.scenes;
    for (const scene of scenes) for (const token of scene.tokens) token._refreshActor();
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
