/** What a short piece of text looks like, before anything is known of its column. */
import type { Labels } from "../shapes.ts";

/** No label or skill is longer, so nothing longer is looked up. */
const LONGEST_LABEL = 80;

const NUMBER = /^[-+−–]? ?(?:\d[\d\s.,/%]*|\d*d\d+)(?:[-+−–] ?\d+(?:d\d+)?)?$/i;
const PAGE_NUMBER = /^(?:[-–—] ?)?(?:(?:page|p\.) ?)?\d{1,4}(?: ?(?:\/|sur|of) ?\d{1,4})?(?: ?[-–—])?$/i;

/** "4", "−2", "1,5", "2d6+1". */
export function isNumber(text: string): boolean {
  return text.length <= LONGEST_LABEL && NUMBER.test(text);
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

function remembered(test: (text: string) => boolean): (text: string) => boolean {
  const answers = new Map<string, boolean>();
  return (text) => {
    if (text.length > LONGEST_LABEL) return false;
    const answer = answers.get(text) ?? (hasLetter(text) && test(text));
    answers.set(text, answer);
    return answer;
  };
}

/** The same labels, asked once for each text. */
export function rememberedLabels(labels: Labels): Labels {
  return { isLabel: remembered((text) => labels.isLabel(text)), isSkill: remembered((text) => labels.isSkill(text)) };
}
