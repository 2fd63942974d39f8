/** Which coins a table plays with, and what they are called. */
import { type Coin, coinId, type Coins } from "../../rules/coins.ts";
import { flag, group, list, optional, text } from "../../rules/fields.ts";
import { type HouseRules, tableRules } from "../../rules/house.ts";
import { LIMITS } from "../../rules/limits.ts";
import { hasText, t } from "../text.ts";
import type { GameFacts, World } from "../world.ts";

export const MOST_RATE = 10_000;

const COIN = group<Coin>({
  id: text(),
  name: text("", LIMITS.name),
  plural: text("", LIMITS.name),
  rate: optional(1, MOST_RATE),
  isRemoved: flag(),
});

/** From the lowest. They start as the game's own, with no rates. */
export function coinRules({ id, coins = [] }: GameFacts): HouseRules<{ coins: Coin[] }> {
  const own = coins.map((name, rank) => ({ id: coinId(rank), name, plural: "", rate: null, isRemoved: false }));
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
    ...foreign.map((id) => ({ id, name: t("QUATUOR.purse.foreign", { id }), plural: "", rate: null, isRemoved: true })),
  ];
}

export function isOfGame(name: string): boolean {
  return hasText(`${name}.other`);
}

export function coinName(name: string): string {
  return isOfGame(name) ? t(`${name}.name`) : name;
}

/** A game's coin, or anything that a user named, with its number. */
export interface Counted {
  name: string;
  count: number;
  /** A coin's name already agrees with its number. An item's plural is not known. */
  isCoin?: boolean;
}

/** The coins of an amount, from the highest. */
export function countedCoins(coins: readonly Coin[], amount: Coins): Counted[] {
  return coins.toReversed().flatMap(({ id, name, plural }) => {
    const count = amount[id] ?? 0;
    return count === 0 ? [] : { name: count > 1 && plural ? plural : name, count, isCoin: true };
  });
}

function withNumber({ name, count, isCoin }: Counted): string {
  if (isOfGame(name)) return t(name, { count });
  if (isCoin) return `${count}\u00a0${name}`;
  return count === 1 ? name : `${name}\u00a0×\u00a0${count}`;
}

/** "3 dracs d’or, 2 Écus, Dagger, Arrow × 12" */
export function countedText(counted: readonly Counted[]): string {
  return counted.map(withNumber).join(", ");
}

export function coinsText(coins: readonly Coin[], amount: Coins): string {
  return countedText(countedCoins(coins, amount));
}
