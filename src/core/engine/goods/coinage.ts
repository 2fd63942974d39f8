/** Which coins a table plays with, and what they are called. */
import { type Coin, coinId, type Coins } from "../../rules/coins.ts";
import { flag, group, list, optional, text } from "../../rules/fields.ts";
import { type HouseRules, tableRules } from "../../rules/house.ts";
import { LIMITS } from "../../rules/limits.ts";
import { hasText, t } from "../text.ts";
import type { GameFacts, World } from "../world.ts";

export const MOST_RATE = 10_000;

const COIN = group<Coin>({ id: text(), name: text("", LIMITS.name), rate: optional(1, MOST_RATE), isRemoved: flag() });

/** From the lowest. They start as the game's own, with no rates. */
export function coinRules({ id, coins = [] }: GameFacts): HouseRules<{ coins: Coin[] }> {
  const own = coins.map((name, rank) => ({ id: coinId(rank), name, rate: null, isRemoved: false }));
  return tableRules(id, "Coin", { coins: list(COIN, own) });
}

/**
 * The coins for an actor or an item of this sub-type. One of `held` that the table never named, as on a character from
 * another world, counts as removed.
 */
export function coinsFor(world: World, type: string, held: Coins = {}): Coin[] {
  const game = world.gameOf(type) ?? world.playedGame();
  const named = game ? world.house(coinRules(game)).coins : [];
  const foreign = Object.keys(held).filter((id) => !named.some((coin) => coin.id === id));
  return [
    ...named,
    ...foreign.map((id) => ({ id, name: t("QUATUOR.purse.foreign", { id }), rate: null, isRemoved: true })),
  ];
}

function isOfGame(name: string): boolean {
  return hasText(`${name}.other`);
}

export function coinName(name: string): string {
  return isOfGame(name) ? t(`${name}.name`) : name;
}

/** A game's coin, or anything that a user named, with its number. */
export interface Counted {
  name: string;
  count: number;
}

/** The coins of an amount, from the highest. */
export function countedCoins(coins: readonly Coin[], amount: Coins): Counted[] {
  return coins.toReversed().flatMap(({ id, name }) => (amount[id] ? { name, count: amount[id] } : []));
}

/** "3 dracs d’or, 2 × Écu": only the games' own names have a known plural. */
export function countedText(counted: readonly Counted[]): string {
  return counted
    .map(({ name, count }) => (isOfGame(name) ? t(name, { count }) : `${count}\u00a0×\u00a0${name}`))
    .join(", ");
}

export function coinsText(coins: readonly Coin[], amount: Coins): string {
  return countedText(countedCoins(coins, amount));
}
