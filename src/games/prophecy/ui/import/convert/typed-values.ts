/** What that system leaves as free text. Each reader gives undefined unless it understands the whole of it. */
import { folded } from "../../../../../core/rules/index.ts";
import type { Range } from "../../../rules/arms.ts";
import { SIDES } from "../../../rules/dice.ts";
import type { TimeUnit } from "../../../rules/magic.ts";

const UNITS: readonly [RegExp, TimeUnit][] = [
  [/^actions?$/, "actions"],
  [/^(tours?|rounds?)$/, "rounds"],
  [/^(minutes?|min|mn)$/, "minutes"],
  [/^(heures?|h)$/, "hours"],
];

const COINS: readonly [RegExp, string][] = [
  [/^(df|dracs?defer)$/, "c0"],
  [/^(db|dracs?debronze)$/, "c1"],
  [/^(da|dracs?dargent)$/, "c2"],
  [/^(do|dracs?dor)$/, "c3"],
];

/** A number, then one of these words. */
function counted<Id>(text: string, words: readonly [RegExp, Id][]): { count: number; id: Id } | undefined {
  const [, count, word = ""] = /^(\d{1,6})\s*(\p{L}.*)$/u.exec(text) ?? [];
  const id = words.find(([pattern]) => pattern.test(folded(word)))?.[1];
  return id === undefined ? undefined : { count: Number(count), id };
}

/** "1D10". A blank is no dice. */
export function diceIn(text: string): number | undefined {
  if (text === "" || text === "0") return 0;
  const [, count, sides] = /^(?:\+\s*)?(\d{0,3})\s?d\s?(\d+)$/i.exec(text) ?? [];
  if (Number(sides) !== SIDES) return undefined;
  return count ? Number(count) : 1;
}

/** "20/60 m". One number could be either range. */
export function rangeIn(text: string): Range | undefined {
  const [, effective, max] = /^(\d{1,4})\s?m?\s?[/-]\s?(\d{1,4})\s?m?$/i.exec(text) ?? [];
  return effective && max ? { effective: Number(effective), max: Number(max) } : undefined;
}

/** "2 tours" */
export function timeIn(text: string): { value: number; unit: TimeUnit } | undefined {
  const time = counted(text, UNITS);
  return time && { value: time.count, unit: time.id };
}

/** "150 df", "3 dracs d’or" */
export function priceIn(text: string): Record<string, number> | undefined {
  const price = counted(text, COINS);
  return price && { [price.id]: price.count };
}
