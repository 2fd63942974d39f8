/** What the + of a list writes. */
import { type ActorModel, actorModelOf } from "../../data/actor-model.ts";
import { itemModelOf } from "../../data/item-model.ts";
import { ADD_ITEM, placeFor, requireNoTwin } from "../../engine/adding/command.ts";
import type { Listed } from "../../engine/adding/finder.ts";
import { quantityOf } from "../../engine/goods/quantity.ts";
import { type GoodsSource, isGoods } from "../../engine/goods/stacks.ts";
import { isParty } from "../../engine/party/party.ts";
import { sendCommand } from "../../engine/play/post.ts";
import { t } from "../../engine/text.ts";
import { actorDocument, editItem } from "../../foundry/lookups.ts";
import { parseText } from "../../rules/input.ts";
import type { JsonObject } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { copyOf } from "../sheets/take.ts";
import { itemToCopy } from "./sources.ts";

/** One list of one sheet. `ListSpec` explains its fields. */
export interface Shelf {
  actor: Actor;
  type: string;
  preset: JsonObject;
  imposed: JsonObject;
}

/** As it is now: the window may have been open for a while. */
export function ownerOf({ actor }: Shelf): ActorModel {
  const model = actorModelOf(actor.pack ? actor : actorDocument(actor.uuid));
  if (!model) throw new Refusal("QUATUOR.refuse.gone");
  if (!model.parent.isOwner) throw new Refusal("QUATUOR.refuse.notYours");
  return model;
}

async function addUnlogged(owner: ActorModel, source: GoodsSource): Promise<void> {
  const stack = placeFor(owner, source);
  const updates = stack && [
    { _id: stack.id, system: { quantity: quantityOf(stack) + Number(source.system.quantity) } },
  ];
  if (updates) await owner.parent.updateEmbeddedDocuments("Item", updates);
  else await owner.parent.createEmbeddedDocuments("Item", [source as object as Item.CreateData]);
}

export async function addCopy(shelf: Shelf, listed: Listed): Promise<void> {
  const original = await itemToCopy(listed);
  const owner = ownerOf(shelf);
  const model = itemModelOf(original);
  if (isParty(owner) && model && !isGoods(model)) throw new Refusal("QUATUOR.transfer.notGoods", { name: listed.name });
  const copy = copyOf(original, client.newId()) as GoodsSource;
  const item = { ...copy, system: { ...copy.system, ...shelf.imposed } };
  // A compendium's actor has no log, and a first line in a new character's would count it as played.
  if (owner.parent.pack || owner.creating) await addUnlogged(owner, item);
  else await sendCommand(client, owner, ADD_ITEM, { item });
}

/** Opens its sheet. With no name typed, it is called after its type. */
export async function addBlank(shelf: Shelf, typed: string): Promise<void> {
  const { type, preset, imposed } = shelf;
  const owner = ownerOf(shelf);
  const name = parseText("QUATUOR.field.name", typed, LIMITS.name);
  if (name) requireNoTwin(owner, { name, type, slug: "" });
  const source: object = { name: name || t(`TYPES.Item.${type}`), type, system: { ...preset, ...imposed } };
  const [created] = await owner.parent.createEmbeddedDocuments("Item", [source as Item.CreateData]);
  await editItem(created);
}
