import { expect, test } from "vitest";
import { parsePrice } from "../../../src/core/rules/price-input.ts";
import type { PriceScale } from "../../../src/core/rules/price-words.ts";
import { priceAt } from "../../../src/core/rules/prices.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { seededRandom } from "../support/table.ts";

const firstPrices = (typed: string, scale: PriceScale = "level") =>
  [1, 2, 3].map((level) => priceAt(parsePrice(typed, scale), level));

function causeOf(typed: string, scale: PriceScale = "level") {
  try {
    return parsePrice(typed, scale);
  } catch (error) {
    if (error instanceof Refusal) return error.key.replace("QUATUOR.price.refuse.", "");
    throw error;
  }
}

test.each([
  "new level × 3",
  "nouveau niveau x 3",
  "Nouveau Niveau X3",
  "3*niveau",
  "3xniveau",
  "niveaux3",
  "3n",
  "3 fois le niveau visé",
  "3 times the next rank",
  "= niv * 3 XP.",
  "３\u00a0×\u202fniveau\u200b",
  "(niveau actuel + 1) × 3",
  "3(ancienne valeur plus 1)",
  "3 ; 6 ; 9",
  "3, 6, 9",
  "3,6,9",
  "3/6/9",
  "3 6 9",
])("%s costs 3, 6, 9", (typed) => {
  expect(firstPrices(typed)).toEqual([3, 6, 9]);
});

test.each([
  ["niveau actuel × 2 + 5", [5, 7, 9]],
  ["5 + 2 x current level", [5, 7, 9]],
  ["10", [10, 10, 10]],
  ["10 points d’expérience", [10, 10, 10]],
  ["1 200", [1200, 1200, 1200]],
  ["0", [0, 0, 0]],
  ["niveau²", [1, 4, 9]],
  ["nouveau niveau au carré − 1", [0, 3, 8]],
  ["niveau actuel × nouveau niveau", [0, 2, 6]],
  ["5 ; 10", [5, 10, undefined]],
  ["  ", [undefined, undefined, undefined]],
])("%s", (typed, prices) => {
  expect(firstPrices(typed)).toEqual(prices);
});

test.each([
  ["1,5 x niveau", "decimal"],
  ["1,000", "decimal"],
  ["1,5 ; 3", "decimal"],
  ["niveau / 2", "division"],
  ["10/2", "division"],
  ["3 par niveau", "per"],
  ["niveau 3", "sign"],
  ["3 niveaux", "unfinished"],
  ["niveau ×", "unfinished"],
  ["nouveau niveau actuel", "both"],
  ["(niveau + 1", "bracket"],
  ["niveau + 1)", "bracket"],
  ["niveau^3", "power"],
  ["n * n * n", "power"],
  ["5 - niveau", "negative"],
  ["-3", "negative"],
  ["9999999", "large"],
  ["niveua x 3", "word"],
  ["1d6", "sign"],
  ["complexité", "notLevel"],
])("%s is refused: %s", (typed, cause) => {
  expect(causeOf(typed)).toBe(cause);
});

test("a word is read only where it has one meaning", () => {
  expect(firstPrices("Coût × 3", "listed")).toEqual([3, 6, 9]);
  expect(causeOf("niveau × 3", "listed")).toBe("notListed");
  expect(causeOf("niveau × 3", "flat")).toBe("flat");
  expect(causeOf("3 ; 6", "flat")).toBe("flat");
  expect(causeOf("nouvelle maîtrise × 3", "steps")).toBe("score");
});

test("any text gives prices that can be paid, or a refusal", () => {
  const random = seededRandom(17);
  const pieces = ["3", "12", "0", "niveau", "actuel", "x", "+", "-", "(", ")", "²", ";", ",", " ", " ", "é", "/"];
  let read = 0;
  for (let attempt = 0; attempt < 3000; attempt += 1) {
    const typed = Array.from({ length: 1 + (attempt % 6) }, () => pieces[Math.floor(random() * pieces.length)]).join(
      "",
    );
    const rule = causeOf(typed);
    if (typeof rule === "string" || typed.trim() === "") continue;
    read += 1;
    expect(Number.isInteger(priceAt(rule, 1)), typed).toBe(true);
  }
  expect(read).toBeGreaterThan(200);
});
