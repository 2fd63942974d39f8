import { itemModelOf } from "../data/item-model.ts";
import { actorDocument } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";

function ownedItemAt(uuid: unknown): Item | undefined {
  const [actor = "", id = ""] = String(uuid).split(".Item.");
  return actorDocument(actor)?.items.get(id);
}

async function placeMacro(item: Item, actor: Actor, slot: number): Promise<void> {
  const command = `game.system.api.roll(${JSON.stringify(actor.uuid)}, ${JSON.stringify(item.id)});`;
  const macro =
    game.macros.find((known) => known.command === command && known.isAuthor) ??
    (await Macro.create({ name: item.name, img: item.img, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** A skill or weapon dropped on the hotbar becomes a macro that rolls it. */
export function acceptHotbarDrops(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const item = ownedItemAt((data as { uuid?: unknown }).uuid);
    const actor = item?.actor;
    if (!actor || !itemModelOf(item)?.isRollable) return true;
    void attempt(() => placeMacro(item, actor, slot));
    return false;
  });
}
