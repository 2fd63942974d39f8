import { isObject } from "../../../rules/json.ts";
import type { ActorState } from "../../actors/actor.ts";
import { type Change, createItem, deleteItem, type DocumentSource } from "../../actors/changes.ts";
import { IMPORT_ITEMS } from "../../actors/import-items.ts";
import type { Client } from "../../play/client.ts";
import { sendCommand } from "../../play/post.ts";
import { requireActor } from "../../world.ts";
import { isAlike, type Store, type StoredDocument, type Swap } from "./store.ts";

function creation(item: StoredDocument): Change {
  return createItem(item as unknown as DocumentSource);
}

/** Plain values are set in place. An item whose picture, effects or price change is made anew, under the same id. */
function changesOf({ id, before, after }: Swap): Change[] {
  if (!after) return [deleteItem(id)];
  if (!before) return [creation(after)];
  const edits = Object.entries(after.system).filter(([path, value]) => !isAlike(before.system[path], value));
  const isPlain = isAlike([before.img, before.effects], [after.img, after.effects]);
  if (!isPlain || edits.some(([, value]) => isObject(value))) return [deleteItem(id), creation(after)];
  return edits.map(([path, to]) => ({ op: "set", item: id, path, to }));
}

/** The items of one actor. Each write is a line of its log. */
export function sheetStore(client: Client, { uuid, name, isCharacter }: ActorState): Store {
  return {
    owner: name,
    isCharacter,
    idFor: () => client.newId(),
    read() {
      const items = client.world.actor(uuid)?.items ?? [];
      return Promise.resolve(items.map(({ source }) => source as unknown as StoredDocument));
    },
    async write(swaps, isUndo) {
      const changes = swaps.flatMap(changesOf);
      await sendCommand(client, requireActor(client.world, uuid), IMPORT_ITEMS, { changes, isUndo });
    },
  };
}
