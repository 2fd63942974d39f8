import { itemModelOf } from "../../data/item-model.ts";
import { onDemand } from "../../engine/on-demand.ts";
import type { Client } from "../../engine/play/client.ts";

const loadEditing = onDemand(() => import("./editing.ts"));

/** What the buttons of the `core/effects` partial do, on an actor's sheet or an item's. `id` is the button's. */
export async function runEffectAction(client: Client, bearer: Actor | Item, action: string, id = ""): Promise<unknown> {
  const effect = bearer.effects.get(id);
  const item = bearer instanceof Item ? itemModelOf(bearer) : undefined;
  if (action === "toggleEffect") return effect?.update({ disabled: !effect.disabled });
  const { addEffect, editEffect, removeEffect, editWorking, removeWorking } = await loadEditing();
  switch (action) {
    case "addEffect":
      return addEffect(client, bearer);
    case "editEffect":
      return effect && editEffect(client, bearer, effect);
    case "deleteEffect":
      return effect && removeEffect(client, bearer, effect);
    case "editWorking":
      return item && editWorking(client, item, id === "" ? undefined : Number(id));
    case "deleteWorking":
      return item && removeWorking(client, item, Number(id));
    default:
      return undefined;
  }
}
