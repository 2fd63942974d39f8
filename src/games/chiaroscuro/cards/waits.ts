/** The time that must pass between two potions and between two learning rolls. A rest ends it, and so can the GM. */
import { type Change, changesTo, type World } from "../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { change, type ChiaroscuroActor } from "./actor.ts";
import { itemsOf, LORE, type Lore, type LoreData } from "./items.ts";

export function whyCannotBrew(world: World, { restOwed }: ChiaroscuroActor): Phrase | undefined {
  const mustWait = world.house(HOUSE).brewingNeedsRest && restOwed > 0;
  return mustWait ? phrase("CHIAROSCURO.wait.brewing", { amount: restOwed }) : undefined;
}

export function whyCannotLearn(world: World, { triesLeft }: Lore): Phrase | undefined {
  const mustWait = world.house(HOUSE).learningTakesTime && triesLeft === 0;
  return mustWait ? phrase("CHIAROSCURO.wait.learning") : undefined;
}

export function startBrewingWait(cost: number): Change[] {
  return [change.relyOn("restOwed"), change.raise("restOwed", cost)];
}

export function shortenBrewingWait(amount: number): Change[] {
  return [change.relyOn("restOwed"), change.shift("restOwed", -amount)];
}

export function startLearningWait(loreId: string): Change[] {
  const loreChange = changesTo<LoreData>(loreId);
  return [loreChange.relyOn("triesLeft"), loreChange.spend("triesLeft", 1)];
}

export function endLearningWait(loreId: string): Change {
  return changesTo<LoreData>(loreId).refill("triesLeft");
}

/** All of a rest counts for the brewer, even when a potion has healed them since. */
export function waitsAfterRest(actor: ChiaroscuroActor, amount: number): Change[] {
  const brewing = actor.restOwed > 0 ? shortenBrewingWait(amount) : [];
  const tried = itemsOf(actor, LORE).filter(({ triesLeft }) => triesLeft === 0);
  return [...brewing, ...tried.map(({ id }) => endLearningWait(id))];
}
