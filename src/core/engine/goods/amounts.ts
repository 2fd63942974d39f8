/** Amounts of money, as a dialog asks for them and as a macro gives them. */
import { type Control, numberInput } from "../forms/controls.ts";
import { asTyped } from "../forms/values.ts";
import { coinName, coinsText } from "./coinage.ts";
import { addCoins, type Coin, type Coins, MOST_COINS } from "../../rules/coins.ts";
import { folded, parseInteger } from "../../rules/input.ts";
import { isObject } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";

/** A blank input is null. */
export type TypedCoins = Record<string, number | null>;

/** The coins that a purse or a price shows, from the highest: those in play, and a removed one while it has some. */
export function shownCoins(coins: readonly Coin[], held: Readonly<TypedCoins> = {}): Coin[] {
  return coins.filter(({ id, isRemoved }) => !isRemoved || held[id]).toReversed();
}

/** They fill the `coins` of a form's values. */
export function coinInputs(coins: readonly Coin[]): Control[] {
  if (coins.length === 0) throw new Refusal("QUATUOR.coins.none");
  return coins.map(({ id, name }) =>
    numberInput(`coins.${id}`, coinName(name), { min: 0, max: MOST_COINS, nullable: true }),
  );
}

function singular(name: string): string {
  return folded(name.replace(/(?<=\p{L})[sx](?!\p{L})/giu, "")) || name.trim();
}

/** By its id or its name, in the singular or the plural. With only one coin in play, the name can be left out. */
function coinCalled(coins: readonly Coin[], typed: string): Coin {
  const namesOf = (coin: Coin): string[] => [coinName(coin.name), coinsText([coin], { [coin.id]: 2 }).slice(1)];
  const inPlay = coins.filter(({ isRemoved }) => !isRemoved);
  const found =
    coins.find(({ id, name }) => id === typed || coinName(name) === typed) ??
    coins.find((coin) => namesOf(coin).map(singular).includes(singular(typed))) ??
    (typed === "" && inPlay.length === 1 ? inPlay[0] : undefined);
  if (found) return found;
  if (inPlay.length === 0) throw new Refusal("QUATUOR.coins.none");
  throw new Refusal("QUATUOR.purse.whichCoin", { typed, names: inPlay.map(({ name }) => coinName(name)).join(", ") });
}

/** Each name with its number, from "2 or, 5 argent" or "2 gold and 1 200 silver". */
function termsOf(typed: string): [string, string][] {
  const terms = typed.normalize("NFKC").split(/(?<=[^\d\s.,+-])(?:[\s,;+]+(?:(?:et|and)\s+)?)(?=\d)/i);
  return terms.map((term) => {
    const [, count = "", name = ""] = /^([-−+\d\s.,]*)×?(.*)$/s.exec(term.trim()) ?? [];
    return [name.trim(), count.trim() === "" ? term : count];
  });
}

/** Reads a number, a text such as "2 or, 5 argent", or an object such as `{ or: 2, argent: 5 }`. */
export function readAmount(coins: readonly Coin[], given: unknown): Coins {
  let amount: Coins = {};
  for (const [typedName, count] of isObject(given) ? Object.entries(given) : termsOf(asTyped(given))) {
    const { id, name } = coinCalled(coins, typedName);
    amount = addCoins(amount, { [id]: parseInteger(coinName(name), asTyped(count), 0, MOST_COINS) ?? 0 });
  }
  return amount;
}
