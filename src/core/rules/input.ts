import { Refusal } from "./refusal.ts";

/** Folds full-width digits, every kind of dash and invisible marks into their plain forms. */
function plain(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\u200b-\u200f\ufeff]/g, "")
    .trim();
}

/** Reads a whole number as people type it: "+2", "2,0", "− 3", "1 200". Blank gives null. */
export function parseInteger(name: string, typed: string, min: number, max: number): number | null {
  const text = plain(typed);
  if (text === "") return null;
  // Three decimals are refused: "1,000" is a thousand in English and one in French.
  const match = /^([+-]?)\s*(\d+|\d{1,3}(?: \d{3})+)(?:[.,]0{0,2})?$/.exec(text);
  if (!match) throw new Refusal("QUATUOR.refuse.typedInteger", { name, typed: text.slice(0, 30) });
  const value = Number(`${match[1] ?? ""}${(match[2] ?? "").replaceAll(" ", "")}`) || 0;
  if (value < min || value > max) throw new Refusal("QUATUOR.refuse.range", { name, min, max });
  return value;
}

export function parseText(name: string, typed: string, max: number): string {
  const text = typed.normalize("NFC").trim();
  if (text.length > max) throw new Refusal("QUATUOR.refuse.long", { name, max });
  return text;
}

/** The number of dice in "2D6", "2 d 6" or "d6", when they have these sides. Other text comes back as it is. */
export function withoutSides(name: string, typed: string, sides: number): string {
  const [, count, typedSides] = /^(\d*)\s*d\s*(\d+)$/i.exec(plain(typed)) ?? [];
  if (count === undefined) return typed;
  if (Number(typedSides) !== sides) throw new Refusal("QUATUOR.refuse.sides", { name, sides });
  return count === "" ? "1" : count;
}

/** What is left of a name once case, accents, spaces and apostrophes no longer count. */
export function folded(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replaceAll("œ", "oe")
    .replace(/[^\p{L}\p{N}]|\u02bc/gu, "");
}
