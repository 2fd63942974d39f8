/** How the GM's edits change the list of coins. None is ever dropped from it, so no purse loses one. */
import { coinName } from "./coinage.ts";
import { type Coin, coinId, exchangeRuns } from "../../rules/coins.ts";
import { folded } from "../../rules/input.ts";
import { Refusal } from "../../rules/refusal.ts";

const MOST_KINDS = 8;

/** So that the worth of the fullest purse is still an exact number. */
const MOST_WORTH = 100_000_000;

export const LOWEST = "lowest";
export const OUT_OF_PLAY = "removed";

/** What is typed for each coin, by its id. */
export type CoinRows = Record<string, { name?: string; plural?: string; rate?: number | null } | undefined>;

export function inPlay(coins: readonly Coin[]): Coin[] {
  return coins.filter(({ isRemoved }) => !isRemoved);
}

export function rowsOf(coins: readonly Coin[]): CoinRows {
  return Object.fromEntries(
    inPlay(coins).map(({ id, name, plural, rate }) => [id, { name: coinName(name), plural, rate }]),
  );
}

/** The ids that the coins added next would get, as many as there is room for. */
export function newIds(coins: readonly Coin[]): string[] {
  return Array.from({ length: MOST_KINDS - inPlay(coins).length }, (_, index) => coinId(coins.length + index));
}

/** A game's own name that was left alone stays translated. New rows that were left blank count for nothing. */
export function withRows(coins: readonly Coin[], rows: CoinRows): Coin[] {
  const edited = coins.map((coin) => {
    const { name = coinName(coin.name), plural = coin.plural, rate = coin.rate } = rows[coin.id] ?? {};
    return { ...coin, name: name === coinName(coin.name) ? coin.name : name, plural, rate };
  });
  for (const { name, plural = "", rate = null } of newIds(coins).map((id) => rows[id] ?? {})) {
    if (name) edited.push({ id: coinId(edited.length), name, plural, rate, isRemoved: false });
  }
  return edited;
}

function idBelow(coins: readonly Coin[], id: string): string | undefined {
  const played = inPlay(coins);
  return played[played.findIndex((coin) => coin.id === id) - 1]?.id;
}

/** `place` is `LOWEST`, `OUT_OF_PLAY` or the id of the coin to go above. A rate goes when the coin below changes. */
export function withCoinAt(coins: readonly Coin[], id: string, place: string): Coin[] {
  const moved = coins.filter((coin) => coin.id === id).map((coin) => ({ ...coin, isRemoved: place === OUT_OF_PLAY }));
  const others = coins.filter((coin) => coin.id !== id);
  const index = place === OUT_OF_PLAY ? others.length : others.findIndex((coin) => coin.id === place) + 1;
  const after = others.toSpliced(index, 0, ...moved);
  return after.map((coin) => (idBelow(after, coin.id) === idBelow(coins, coin.id) ? coin : { ...coin, rate: null }));
}

function nameInputOf({ id }: Coin): string {
  return `rows.${id}.name`;
}

export function requireSoundCoins(coins: readonly Coin[]): void {
  const keyOf = ({ name }: Coin): string => folded(coinName(name)) || name;
  for (const coin of coins) {
    if (coin.name === "") throw new Refusal("QUATUOR.coins.noName", { input: nameInputOf(coin) });
    const twins = coins.filter((other) => keyOf(other) === keyOf(coin));
    const key = twins.some(({ isRemoved }) => isRemoved) ? "QUATUOR.coins.twinRemoved" : "QUATUOR.coins.twin";
    const input = nameInputOf(inPlay(twins).at(-1) ?? coin);
    if (twins.length > 1) throw new Refusal(key, { name: coinName(coin.name), input });
  }
  if (inPlay(coins).length > MOST_KINDS) throw new Refusal("QUATUOR.coins.tooMany", { max: MOST_KINDS });
  const isTooDear = exchangeRuns(coins).some((run) => run.some(({ worth }) => worth > MOST_WORTH));
  if (isTooDear) throw new Refusal("QUATUOR.coins.tooDear", { max: MOST_WORTH });
}
