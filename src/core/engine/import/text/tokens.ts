/** The words of a line in a stat block, and the labels among them. */
import type { Labels } from "../shapes.ts";
import { hasLetter, outsideBrackets } from "./words.ts";

const LONGEST_LABEL_IN_WORDS = 5;
/** A mark, or a word: a bracket stays whole, and so do "1,5" and "3/5". */
const TOKEN = /[:=;|•·\t]|,(?!\d)|(?:[^\s:=;|•·,]|(?<=\d),(?=\d))+|,/g;
const MARK = /^[:=;|•·\t,/–—-]$/;

export interface Token {
  text: string;
  start: number;
  end: number;
}

/** "FOR6" is two words. */
function unglued(token: Token, labels: Labels): Token[] {
  const [, label, number] = /^(\p{Lu}\p{L}+)(\d+)$/u.exec(token.text) ?? [];
  if (label === undefined || number === undefined || !labels.isLabel(label)) return [token];
  const middle = token.start + label.length;
  return [
    { text: label, start: token.start, end: middle },
    { text: number, start: middle, end: token.end },
  ];
}

export function tokensOf(text: string, labels: Labels): Token[] {
  return [...outsideBrackets(text).matchAll(TOKEN)].flatMap(({ 0: masked, index: start }) => {
    const end = start + masked.length;
    return unglued({ text: text.slice(start, end), start, end }, labels);
  });
}

export function isMark(text: string): boolean {
  return MARK.test(text);
}

export function isColon(text: string): boolean {
  return text === ":" || text === "=";
}

/** The number of words in the longest label that starts here, or 0. */
export function labelLength(tokens: readonly Token[], index: number, isLabel: (text: string) => boolean): number {
  let words = "";
  let longest = 0;
  for (const [rank, { text }] of tokens.slice(index, index + LONGEST_LABEL_IN_WORDS).entries()) {
    if (!hasLetter(text) || /\d/.test(text) || (rank === 0 && text.startsWith("("))) break;
    words = rank === 0 ? text : `${words} ${text}`;
    if (isLabel(words)) longest = rank + 1;
  }
  return longest;
}

export function textOf(tokens: readonly Token[]): string {
  return tokens.map(({ text }) => text).join(" ");
}
