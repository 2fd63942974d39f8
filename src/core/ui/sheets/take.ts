import { inOwnLanguage } from "../../data/compendia.ts";
import type { ItemModel } from "../../data/item-model.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import type { DocumentSource } from "../../engine/actors/changes.ts";
import { TAKE_ITEMS } from "../../engine/actors/take-items.ts";
import type { Client } from "../../engine/play/client.ts";
import { sendCommand } from "../../engine/play/post.ts";

/** What makes the item, without its place in a directory or its owners there. */
export function copyOf(item: Item, id: string): DocumentSource {
  const source = item.toObject();
  const { type, img, effects } = source;
  const { name, system, flags = {} } = inOwnLanguage(source, "description");
  const copy: object = { _id: id, name, type, img, system, effects, flags };
  return copy as DocumentSource;
}

/** Puts copies of the world's or the compendium's items on a sheet, as one line of its log. */
export function takeItems(client: Client, actor: ActorState, items: readonly ItemModel[]): Promise<void> {
  return sendCommand(client, actor, TAKE_ITEMS, { items: items.map(({ parent }) => copyOf(parent, client.newId())) });
}
