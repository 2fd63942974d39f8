import { itemsBeside } from "../data/items-beside.ts";
import { itemModelOf } from "../data/item-model.ts";
import { linksAfterRenaming } from "../engine/ammunition/stacks.ts";

/** Has the weapons that shot a stack follow it to its new name. */
export async function relinkWeapons(renamed: Item, formerName: string): Promise<void> {
  const stack = itemModelOf(renamed);
  if (!stack || renamed.pack) return;
  const items = itemsBeside(stack);
  for (const { id, ammunition } of linksAfterRenaming(items, stack, formerName)) {
    const changes: object = { system: { ammunition } };
    await items.find((item) => item.id === id)?.parent.update(changes);
  }
}
