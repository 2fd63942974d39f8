/** Pairs labels with the values that stand under them, as "FOR RÉS INT" above "6 5 4". */
import type { Labels } from "../shapes.ts";
import type { Line } from "./lines.ts";
import type { Field } from "./records.ts";
import { isMark, labelLength, textOf, tokensOf } from "./tokens.ts";
import { hasLetter, isNumber, shareOf } from "./words.ts";

/** No sheet has more scores in a row, or in a column. */
const LONGEST_STRIP = 60;

export interface Strip {
  /** How many lines it takes. */
  length: number;
  labels: string[];
  values: string[];
}

/** The labels of a line that holds nothing else. A few may be unknown. */
export function labelsOn(text: string, labels: Labels): string[] {
  if (/\d/.test(text) || text.length > 20 * LONGEST_STRIP) return [];
  const tokens = tokensOf(text, labels);
  const found: string[] = [];
  for (let index = 0; index < tokens.length;) {
    const length = labelLength(tokens, index, (words) => labels.isLabel(words)) || 1;
    const words = textOf(tokens.slice(index, index + length));
    if (!isMark(words)) found.push(words);
    index += length;
  }
  return shareOf(found, (words) => labels.isLabel(words)) > 0.5 ? found : [];
}

/** The values of a line that holds only numbers, and dashes for none. "6 (+2)" is one value. */
function valuesOn(text: string): string[] {
  const values = text.match(/[^\s|;(]+(?: ?\([^()]*\))?/g) ?? [];
  const isValue = (value: string): boolean => !hasLetter(value) || isNumber(value.split(/ ?\(/, 1)[0] ?? "");
  return values.every(isValue) ? values : [];
}

/** The labels that start at this line and the numbers under them, if there are both. Their counts may differ. */
export function stripAt(lines: readonly Line[], start: number, labels: Labels): Strip | undefined {
  const strip: Strip = { length: 0, labels: [], values: [] };
  while (strip.length < LONGEST_STRIP) {
    const found = labelsOn(lines[start + strip.length]?.text ?? "", labels);
    // A heading such as "Caractéristiques" may stand above a row of labels.
    if (found.length === 0 || (found.length > 1 && strip.length > 0)) break;
    strip.labels.push(...found);
    strip.length += 1;
  }
  while (strip.values.length < strip.labels.length) {
    const found = valuesOn(lines[start + strip.length]?.text ?? "");
    if (found.length === 0) break;
    strip.values = strip.values.concat(found);
    strip.length += 1;
  }
  if (strip.labels.length === 1) strip.values = strip.values.length > 0 ? [strip.values.join(" ")] : [];
  return strip.values.length > 0 ? strip : undefined;
}

export function fieldsOfStrip({ labels, values }: Strip): Field[] {
  return labels.map((label, index) => ({ label, value: values[index] ?? "" }));
}
