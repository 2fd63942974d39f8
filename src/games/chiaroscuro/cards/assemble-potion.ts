import type { World } from "../../../core/engine/index.ts";
import { HOUSE } from "../rules/house.ts";
import { brewCost } from "../rules/vitality.ts";
import type { ChiaroscuroActor } from "./actor.ts";
import { itemsOf, POTION, type Potion } from "./items.ts";
import type { PotionUse, PotionUseData } from "./types.ts";

export function assemblePotionUse(world: World, potion: Potion, use: PotionUse, into = ""): PotionUseData {
  const { id, name, value, slug, img, description } = potion;
  const house = world.house(HOUSE);
  const data = { use, item: id, name, value, cost: 0, into, slug: "", img: "", description: "", needsRest: false };
  if (use === "brew") return { ...data, cost: brewCost(value, house), needsRest: house.brewingNeedsRest };
  return use === "give" ? { ...data, slug, img, description } : data;
}

/** The receiver's own stock of the same potion, which a gift joins. */
export function matchingPotion(receiver: ChiaroscuroActor, potion: Potion): Potion | undefined {
  return itemsOf(receiver, POTION).find(({ name, value }) => name === potion.name && value === potion.value);
}
