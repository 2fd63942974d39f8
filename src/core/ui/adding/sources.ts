/** The items that this user may copy: the world's, and those of the compendia, read from their indexes. */
import { shownName } from "../../data/item-model.ts";
import type { Listed } from "../../engine/adding/finder.ts";
import { itemName } from "../../engine/pack-texts.ts";
import { SYSTEM } from "../../engine/system.ts";
import { t } from "../../engine/text.ts";
import { valueAt } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

export interface Sources {
  listed: Listed[];
  /** The titles of the compendia whose index could not be read. */
  unread: string[];
}

/** Limited rights show a name and a picture, and a copy would show the rest. */
function mayCopy(item: Item): boolean {
  if (item.pack) return game.packs.get(item.pack)?.visible === true;
  return item.testUserPermission(game.user, "OBSERVER");
}

/** `entry` is an item, or its line in an index. */
function listedFrom(entry: object, origin: string): Listed {
  const textAt = (path: string): string => {
    const value = valueAt(entry, path);
    return typeof value === "string" ? value : "";
  };
  return {
    uuid: textAt("uuid"),
    name:
      entry instanceof Item
        ? shownName(entry as Item)
        : itemName(textAt("type"), textAt("system.slug"), textAt("name")),
    img: textAt("img"),
    origin,
    system: valueAt(entry, "system"),
  };
}

/** The system's own bear long titles. */
function titleOf(pack: Pack): string {
  return pack.collection.startsWith(`${SYSTEM}.`) ? t("QUATUOR.adding.game") : pack.title;
}

async function listedIn(pack: Pack, type: string, paths: readonly string[]): Promise<Listed[]> {
  const fields = ["slug", ...paths].map((path) => `system.${path}`);
  const index = await pack.getIndex({ fields } as never);
  const title = titleOf(pack);
  return index.contents.filter((entry) => valueAt(entry, "type") === type).map((entry) => listedFrom(entry, title));
}

/** `paths` are the fields to read beside the name. */
export async function sourcesOf(type: string, paths: readonly string[]): Promise<Sources> {
  const world = t("QUATUOR.adding.world");
  const ofWorld = game.items.filter((item) => item.type === type && mayCopy(item));
  const packs = game.packs.filter((pack) => pack.metadata.type === "Item" && pack.visible);
  const reads = await Promise.allSettled(packs.map((pack) => listedIn(pack, type, paths)));
  return {
    listed: [
      ...ofWorld.map((item) => listedFrom(item, world)),
      ...reads.flatMap((read) => (read.status === "fulfilled" ? read.value : [])),
    ],
    unread: packs.filter((_pack, index) => reads[index]?.status === "rejected").map(titleOf),
  };
}

/** It may have been deleted or hidden since it was listed. */
export async function itemToCopy({ uuid, name }: Listed): Promise<Item> {
  const item = await fromUuid<Item>(uuid);
  if (!item || !mayCopy(item)) throw new Refusal("QUATUOR.adding.gone", { name });
  return item;
}
