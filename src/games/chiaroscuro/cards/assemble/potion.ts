import { type ActorState, type EffectSpec, specOf, type World } from "../../../../core/engine/index.ts";
import { isSameJson } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { brewCost, USUAL_POTION } from "../../rules/vitality.ts";
import type { ChiaroscuroActor } from "../actor.ts";
import { bestowedBy } from "../effects.ts";
import { itemsOf, POTION, type Potion } from "../items.ts";
import type { PotionUse, PotionUseData } from "../types.ts";

function carriedBy({ effects }: Potion): EffectSpec[] {
  return effects.filter(({ disabled }) => !disabled).map((effect) => ({ ...specOf(effect), name: effect.name }));
}

export function assemblePotionUse(world: World, potion: Potion, use: PotionUse, into = ""): PotionUseData {
  const { id, name, value, slug, img, description } = potion;
  const house = world.house(HOUSE);
  const unused = { slug: "", img: "", description: "", carried: [], bestowed: [], replaces: [] };
  const data = { ...unused, use, item: id, name, value, cost: 0, into, needsRest: false };
  // One that only gives effects costs as much as the usual one.
  if (use === "brew")
    return { ...data, cost: brewCost(value || USUAL_POTION, house), needsRest: house.brewingNeedsRest };
  return use === "give" ? { ...data, slug, img, description, carried: carriedBy(potion) } : data;
}

/** A second draught renews the effects of the first. */
export function assembleDraught(
  world: World,
  potion: Potion,
  use: "drink" | "administer",
  drinker: ActorState,
): PotionUseData {
  const bestowed = bestowedBy(potion).filter(({ effects }) => effects.length > 0);
  const names = bestowed.flatMap(({ effects }) => effects.map(({ name }) => name));
  const renewed = drinker.effects.filter(({ item, name }) => item === "" && names.includes(name));
  return { ...assemblePotionUse(world, potion, use), bestowed, replaces: renewed.map(({ id }) => id) };
}

/** The receiver's own stock of the same potion, which a gift joins. */
export function matchingPotion(receiver: ChiaroscuroActor, potion: Potion): Potion | undefined {
  const isAlike = (other: Potion): boolean =>
    other.name === potion.name && other.value === potion.value && isSameJson(carriedBy(other), carriedBy(potion));
  return itemsOf(receiver, POTION).find(isAlike);
}
