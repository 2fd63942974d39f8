import type { ItemState } from "../../engine/actors/actor.ts";
import { coinName, coinsFor } from "../../engine/goods/coinage.ts";
import { isGoods } from "../../engine/goods/stacks.ts";
import type { World } from "../../engine/world.ts";
import type { ControlView } from "../dialogs/control-view.ts";
import type { Editor } from "../sheets/editor.ts";
import { shownCoins } from "../../engine/goods/amounts.ts";
import { priceOf } from "./views.ts";

/** One for each coin, for an item's sheet. None while the table has no coins. */
export function priceInputs(world: World, item: ItemState, editor: Editor): ControlView[] {
  const price = priceOf(item);
  const coins = isGoods(item) ? shownCoins(coinsFor(world, item.type, price), price) : [];
  return coins.map(({ id, name }) => editor.input(`price.${id}`, coinName(name)));
}
