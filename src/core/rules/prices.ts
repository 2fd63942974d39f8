import { count, type Field, group, integer, list, text } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { sum } from "./sum.ts";

/** What one kind of purchase costs. With neither terms nor a table, it has no price. */
export interface PriceRule {
  kind: string;
  /** In the GM's own words, or a key of `lang/` for a game's default. */
  typed: string;
  /** A fixed part, then so much for each level reached, then so much for its square. */
  terms: number[];
  /** The price of each level, from the first. */
  table: number[];
}

export const PRICE_RULE: Field<PriceRule> = group<PriceRule>({
  kind: text(),
  typed: text(),
  terms: list(integer(0, -LIMITS.experience, LIMITS.experience)),
  table: list(count(0, LIMITS.experience)),
});

/** Undefined where the rule gives no price that could be paid. */
export function priceAt({ terms, table }: Pick<PriceRule, "terms" | "table">, level: number): number | undefined {
  if (terms.length === 0) return table[level - 1];
  const price = sum(terms.map((term, power) => term * level ** power));
  return price >= 0 && price <= LIMITS.experience ? price : undefined;
}
