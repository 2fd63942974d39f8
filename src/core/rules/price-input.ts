/** Reads a price as a GM types it: "nouveau niveau x 3", "current level × 2 + 5", "10", or "5 ; 10 ; 20". */
import { LIMITS } from "./limits.ts";
import { plainPrice, priceRefusal, type PriceScale, type PriceToken, priceTokens } from "./price-words.ts";
import type { PriceRule } from "./prices.ts";
import { sum } from "./sum.ts";

/** A polynomial in the level being bought, lowest power first. */
type Terms = number[];

const MOST_TERMS = 3;
/** A rule must give a price for each of these. */
const CHECKED_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

function add(first: Terms, second: Terms, sign: number): Terms {
  const length = Math.max(first.length, second.length);
  return Array.from({ length }, (_, power) => (first[power] ?? 0) + sign * (second[power] ?? 0));
}

function multiply(first: Terms, second: Terms): Terms {
  const length = first.length + second.length - 1;
  if (length > MOST_TERMS) throw priceRefusal("power");
  return Array.from({ length }, (_, power) => sum(first.map((term, index) => term * (second[power - index] ?? 0))));
}

// Each of these takes the tokens that it reads off the front of the list.

function readOperand(tokens: PriceToken[]): Terms {
  const token = tokens.shift();
  if (typeof token === "number") return [token];
  if (token === "new") return [0, 1];
  if (token === "current") return [-1, 1];
  if (token !== "(") throw priceRefusal("unfinished");
  const inner = readSum(tokens);
  if (tokens.shift() !== ")") throw priceRefusal("bracket");
  return inner;
}

function readFactor(tokens: PriceToken[]): Terms {
  const operand = readOperand(tokens);
  if (tokens[0] !== "^") return operand;
  const [, power] = tokens.splice(0, 2);
  if (power !== 2) throw priceRefusal("power");
  return multiply(operand, operand);
}

/** "3n" and "2(n + 1)" multiply. "n 3" could as well mean the third level. */
function readProduct(tokens: PriceToken[]): Terms {
  const startsWithNumber = typeof tokens[0] === "number";
  const factor = readFactor(tokens);
  const [next] = tokens;
  if (next === "*") tokens.shift();
  const isImplied = startsWithNumber && (next === "new" || next === "current" || next === "(");
  return next === "*" || isImplied ? multiply(factor, readProduct(tokens)) : factor;
}

function readSum(tokens: PriceToken[]): Terms {
  let total = tokens[0] === "-" || tokens[0] === "+" ? [0] : readProduct(tokens);
  while (tokens[0] === "+" || tokens[0] === "-") {
    const sign = tokens.shift() === "+" ? 1 : -1;
    total = add(total, readProduct(tokens), sign);
  }
  return total;
}

function requirePayable(numbers: readonly number[]): void {
  if (numbers.some((number) => Math.abs(number) > LIMITS.experience)) throw priceRefusal("large");
}

function readTerms(text: string, scale: PriceScale): Terms {
  const tokens = priceTokens(text, scale);
  const terms = readSum(tokens);
  if (tokens.length > 0) throw priceRefusal(tokens[0] === ")" ? "bracket" : "sign");
  const prices = CHECKED_LEVELS.map((level) => sum(terms.map((term, power) => term * level ** power)));
  requirePayable([...terms, ...prices]);
  if (prices.some((price) => price < 0)) throw priceRefusal("negative");
  return terms;
}

/** "1,5" is a decimal, "10/2" a division and "1 200" one number, so those marks only part three prices or more. */
function readTable(text: string): number[] | undefined {
  const isOneNumber = /^\d+(?:[,/]\d+| ?\/ ?\d+| \d{3})?$/.test(text);
  if (isOneNumber || !/^\d[\d\s;,/]*$/.test(text)) return undefined;
  const entries = text.split(text.includes(";") ? ";" : /[\s,/]+/).filter((entry) => entry.trim() !== "");
  const unclear = entries.find((entry) => !/^\s*\d+(?: \d{3})*\s*$/.test(entry));
  if (unclear) throw priceRefusal("decimal", unclear.trim());
  return entries.map((entry) => Number(entry.replace(/\s/g, "")));
}

/** Blank means no price. Throws a Refusal that names what cannot be read. */
export function parsePrice(typed: string, scale: PriceScale): Pick<PriceRule, "terms" | "table"> {
  const text = plainPrice(typed);
  if (text === "") return { terms: [], table: [] };
  const table = readTable(text);
  if (!table) return { terms: readTerms(text, scale), table: [] };
  if (scale === "flat") throw priceRefusal("flat");
  requirePayable(table);
  return { terms: [], table };
}
