import { phrase, type Words } from "../../../rules/refusal.ts";
import type { Remark } from "../shapes.ts";

const EXCERPT_LENGTH = 60;

/** Enough of a text for the GM to find it again. */
export function excerpt(text: string): string {
  const start = text.slice(0, EXCERPT_LENGTH).replace(/\s+/g, " ").trim();
  return text.length > EXCERPT_LENGTH ? `${start}…` : start;
}

export function ignored(key: string, line: number, text: string): Remark {
  return { kind: "ignored", why: phrase(key, { text: excerpt(text) }), line };
}

export function guessed(key: string, line: number, words: Words = {}): Remark {
  return { kind: "guessed", why: phrase(key, words), line };
}

export function inLineOrder(remarks: Remark[]): Remark[] {
  return remarks.toSorted((first, second) => (first.line ?? 0) - (second.line ?? 0));
}
