/** What a short piece of text looks like, before anything is known of its column. */

const LONGEST_NUMBER = 40;

const NUMBER = /^[-+−–]? ?(?:\d[\d\s.,/%]*|\d*d\d+)(?:[-+−–] ?\d+(?:d\d+)?)?$/i;
const PAGE_NUMBER = /^(?:[-–—] ?)?(?:(?:page|p\.) ?)?\d{1,4}(?: ?(?:\/|sur|of) ?\d{1,4})?(?: ?[-–—])?$/i;
const LINKING_WORD =
  /(?:^| )(?:de|du|des|la|le|les|un|une|à|au|aux|en|et|ou|par|pour|sur|avec|sans|of|the|and|or|to|with)$/;

/** "4", "−2", "1,5", "2d6+1". */
export function isNumber(text: string): boolean {
  return text.length <= LONGEST_NUMBER && NUMBER.test(text);
}

export function isPageNumber(text: string): boolean {
  return PAGE_NUMBER.test(text);
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** A row of dashes, stars or the like, which holds nothing. */
export function isRule(text: string): boolean {
  return /^[-–—_=*~•·.:|+#\s]+$/.test(text);
}

export function filled(cells: readonly string[]): string[] {
  return cells.filter((cell) => cell !== "");
}

/** The share of these that pass the test, from 0 to 1. */
export function shareOf<T>(all: readonly T[], test: (one: T) => boolean): number {
  return all.length === 0 ? 0 : all.filter(test).length / all.length;
}

export function wordCount(text: string): number {
  return text.split(" ").length;
}

export function isCapitalised(text: string): boolean {
  return /^[«"“ ]*\p{Lu}/u.test(text);
}

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{3}/u.test(text) && !/\p{Ll}/u.test(text);
}

export function endsSentence(text: string): boolean {
  return /[.!?…][ »"”)]*$/.test(text.slice(-4));
}

/** Ends with a word such as "de" or "and", which nothing ends with. */
export function endsUnfinished(text: string): boolean {
  return LINKING_WORD.test(text.slice(-8));
}

/** Drops these characters from the end. A pattern would try again from each of them. */
export function withoutTrailing(text: string, characters: string): string {
  let end = text.length;
  while (end > 0 && characters.includes(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

/** The text with all that stands in brackets masked, so that a search finds only what is outside, at the same place. */
export function outsideBrackets(text: string): string {
  return text.replace(/\([^()]*(?:\([^()]*\)[^()]*)?\)|\[[^[\]]*\]/g, (aside) => `(${"_".repeat(aside.length - 2)})`);
}

/** Splits at a global pattern, but never inside brackets. */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let start = 0;
  for (const match of outsideBrackets(text).matchAll(separator)) {
    pieces.push(text.slice(start, match.index).trim());
    start = match.index + match[0].length;
  }
  return filled([...pieces, text.slice(start).trim()]);
}

/** The usual titles of a book's lists. */
export function isTitle(text: string): boolean {
  return /^(?:(?:liste|table|tableau|list) (?:de|des|du|of) |(?:les |the )?(?:bestiaire|bestiary|pnjs?|npcs|créatures|creatures|adversaires|grimoire|sorts|spells|armes|weapons|compétences|skills|talents)$)/i.test(
    text,
  );
}
