/** Cuts a price, typed in French or in English, into numbers, signs and levels. */
import { Refusal } from "./refusal.ts";

/**
 * What a kind of purchase is priced from: the level reached, the steps gained on a score where lower is better, a
 * number that the book lists for it, or nothing.
 */
export type PriceScale = "level" | "steps" | "listed" | "flat";

export type PriceToken = number | "+" | "-" | "*" | "^" | "(" | ")" | "new" | "current";

const MEANINGS = {
  level: "niveau niv n rang level lvl rank",
  score: "score valeur note maitrise value rating mastery",
  listed: "complexite cout complexity cost",
  new: "nouveau nouvel nouvelle vise visee suivant suivante prochain prochaine atteint atteinte cible new next target",
  current: "actuel actuelle ancien ancienne courant precedent precedente current old present previous",
  filler: "le la l du de d au son sa the of its xp px exp experience point points pt pts",
  per: "par chaque per each",
  "/": "divise moitie divided half",
  "*": "x fois times",
  "+": "plus",
  "-": "moins minus",
  square: "carre squared",
};

const MEANING_OF = new Map(
  Object.entries(MEANINGS).flatMap(([meaning, words]) => words.split(" ").map((word) => [word, meaning] as const)),
);

const NOUNS = ["level", "score", "listed"];
const QUALIFIERS = ["new", "current"];
const SIGNS = ["+", "-", "*", "^", "(", ")"] as const;

export function priceRefusal(cause: string, word = ""): Refusal {
  return new Refusal(`QUATUOR.price.refuse.${cause}`, { word });
}

/** Without case, accents or invisible marks, and with one form of each sign. */
export function plainPrice(typed: string): string {
  return typed
    .replaceAll("²", "^2")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\u200b-\u200f\ufeff]/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×✕⋅·]/g, "*")
    .replace(/['’]/g, " ")
    .replace(/^\s*=|\.\s*$/g, "")
    .trim();
}

/** "niveaux3" and "3xniveau" hold a sign that was typed with no space. */
function meaningsOf(word: string): string[] {
  const whole = MEANING_OF.get(word);
  if (whole) return [whole];
  const before = word.endsWith("x") && MEANING_OF.get(word.slice(0, -1));
  if (before) return [before, "*"];
  const after = word.startsWith("x") && MEANING_OF.get(word.slice(1));
  if (after) return ["*", after];
  throw priceRefusal("word", word);
}

function requireOnScale(noun: string, scale: PriceScale): void {
  if (scale === "flat") throw priceRefusal("flat");
  if (scale === "listed" && noun !== "listed") throw priceRefusal("notListed");
  if (scale !== "listed" && noun === "listed") throw priceRefusal("notLevel");
  if (scale === "steps" && noun === "score") throw priceRefusal("score");
}

/** A run of words such as "niveau actuel". A level with no more said is the one being bought. */
function levelToken(words: readonly string[], scale: PriceScale): PriceToken {
  const nouns = words.filter((word) => NOUNS.includes(word));
  const qualifiers = new Set(words.filter((word) => QUALIFIERS.includes(word)));
  if (nouns.length > 1) throw priceRefusal("sign");
  if (qualifiers.size > 1) throw priceRefusal("both");
  requireOnScale(nouns[0] ?? "level", scale);
  return qualifiers.has("current") && scale !== "listed" ? "current" : "new";
}

function tokensOf(piece: string): PriceToken[] {
  if (/^\d+$/.test(piece)) return [Number(piece)];
  if (/^\d/.test(piece)) throw priceRefusal("decimal", piece);
  if (piece === "square") return ["^", 2];
  if (piece === "per") throw priceRefusal("per");
  if (piece === "/" || piece === "÷") throw priceRefusal("division");
  const sign = SIGNS.find((candidate) => candidate === piece);
  if (!sign) throw priceRefusal("word", piece);
  return [sign];
}

/** `text` has been through `plainPrice`. */
export function priceTokens(text: string, scale: PriceScale): PriceToken[] {
  const withoutGaps = text.replace(/(?<=\d) (?=\d{3}(?!\d))/g, "");
  const cut = withoutGaps.match(/\d+(?:[.,]\d+)?|\p{L}+|\S/gu) ?? [];
  const pieces = cut.flatMap((piece) => (/\p{L}/u.test(piece) ? meaningsOf(piece) : [piece]));
  const tokens: PriceToken[] = [];
  let words: string[] = [];
  for (const piece of pieces.filter((each) => each !== "filler")) {
    if (NOUNS.includes(piece) || QUALIFIERS.includes(piece)) {
      words.push(piece);
      continue;
    }
    const next = tokensOf(piece);
    if (words.length > 0) tokens.push(levelToken(words, scale));
    tokens.push(...next);
    words = [];
  }
  return words.length > 0 ? [...tokens, levelToken(words, scale)] : tokens;
}
