import { actorModelOf } from "../../data/actor-model.ts";
import { itemModelOf, shownName } from "../../data/item-model.ts";
import { gameOf, playedGame } from "../../data/registry.ts";
import { findTwin, isSkill, skillsOf } from "../../engine/actors/skills.ts";
import { isGoods } from "../../engine/goods/stacks.ts";
import { isParty } from "../../engine/party/party.ts";
import { requireOwner } from "../../engine/world.ts";
import { Refusal } from "../../rules/refusal.ts";
import { carryLinks } from "../../sync/skill-links.ts";
import { client } from "../client.ts";
import { giveItem } from "../goods/give-dialogs.ts";

/** The gap that Foundry leaves between two sorted documents. */
const SORT_STEP = 100_000;

export interface ItemDrop {
  item: Item;
  actor: Actor;
  isEditable: boolean;
  skipDialog: boolean;
  /** What Foundry does: it sorts the actor's own item, and copies any other. */
  sortOrCopy: () => Promise<Item | null>;
}

function requireNoTwin({ item, actor }: ItemDrop): void {
  const dropped = itemModelOf(item);
  const owner = actorModelOf(actor);
  const twin = owner && dropped && isSkill(dropped) ? findTwin(skillsOf(owner), dropped) : undefined;
  if (twin) throw new Refusal("QUATUOR.skill.twin", { actor: actor.name, name: twin.name });
}

/** Moves goods from one actor in play to another. False when the item is to be copied instead. */
async function give({ item, actor, skipDialog }: ItemDrop): Promise<boolean> {
  const { world, user } = client;
  const model = itemModelOf(item);
  const from = item.actor?.uuid ?? "";
  if (!model || !isGoods(model)) {
    if (isParty(actor)) throw new Refusal("QUATUOR.transfer.notGoods", { name: shownName(item) });
    return false;
  }
  if (!world.actor(from) || !world.actor(actor.uuid)) return false;
  requireOwner(world, user, from);
  return (await giveItem(client, from, model.id, { to: actor.uuid, skipDialog })) !== "copy";
}

/** Foundry tells up from down by `sort`, so rows that are only in alphabetical order are numbered first. */
async function sortItem({ item, actor, sortOrCopy }: ItemDrop): Promise<Item | null> {
  const alike = actorModelOf(actor)?.items.filter(({ type }) => type === item.type) ?? [];
  if (alike.some(({ parent }) => parent !== item && parent.sort === item.sort)) {
    const updates = alike.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_STEP }));
    await actor.updateEmbeddedDocuments("Item", updates);
  }
  return sortOrCopy();
}

/** Gives the item that Foundry sorted or created, if it did. */
export async function dropItem(drop: ItemDrop): Promise<Item | null> {
  const { item, actor, isEditable, sortOrCopy } = drop;
  const isOfSameGame = gameOf(item.type) === (gameOf(actor.type) ?? playedGame());
  if (!isOfSameGame) throw new Refusal("QUATUOR.refuse.otherGame", { name: shownName(item) });
  if (item.actor?.uuid === actor.uuid) return isEditable ? sortItem(drop) : null;
  if (await give(drop)) return null;

  if (!isEditable) throw new Refusal(actor.pack ? "QUATUOR.compendium.readOnly" : "QUATUOR.refuse.notYours");
  requireNoTwin(drop);
  const created = await sortOrCopy();
  if (created) await carryLinks(item, created);
  return created;
}
