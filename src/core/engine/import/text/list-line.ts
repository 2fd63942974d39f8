/** Reads one line of a list: a name with what is said of it, or several names. */
import type { Labels } from "../shapes.ts";
import { isValue } from "./labels.ts";
import {
  endsSentence,
  hasLetter,
  isCapitalised,
  isNumber,
  outsideBrackets,
  shareOf,
  splitOutsideBrackets,
  withoutTrailing,
  wordCount,
} from "./words.ts";

const LONGEST_NAME_IN_WORDS = 8;
/** A colon, a dash between spaces, or the full stop of "Chasse (Acuité). Traquer le gibier." */
const AFTER_NAME = /:| [-–—=] |(?<=\))\. /;
const BETWEEN_NAMES = /[\t;|•]/g;
const COMMA = /,(?!\d)|(?<!\d),/g;

export interface Named {
  name: string;
  /** What follows the name and its colon. */
  tail: string;
}

/** "Chasse : traquer le gibier". */
export function splitName(text: string): Named | undefined {
  const masked = outsideBrackets(text);
  const match = AFTER_NAME.exec(masked);
  if (!match || wordCount(masked.slice(0, match.index).trim()) > LONGEST_NAME_IN_WORDS) return undefined;
  const name = text.slice(0, match.index).trim();
  return hasLetter(name) ? { name, tail: text.slice(match.index + match[0].length).trim() } : undefined;
}

/** The name alone, without its bracket or its score. */
export function bareName(text: string): string {
  return withoutTrailing(outsideBrackets(text).replace(/ ?\(_*\)/g, ""), "0123456789 +-−.");
}

/** "4", "Vigueur", "CORPS + Effort": a value, where a description could have stood. */
export function isShortValue(text: string, labels: Labels): boolean {
  if (isValue(withoutTrailing(text, "."), labels)) return true;
  const terms = withoutTrailing(text, ".").split(/[+,/×]| x /);
  return terms.every((term) => isValue(term.trim(), labels) || labels.isLabel(bareName(term.trim())));
}

export function isSentence(text: string): boolean {
  const masked = outsideBrackets(text);
  const pieces = masked.split(/[,;\t|•]/).map((piece) => piece.trim());
  const longest = pieces.reduce((most, piece) => Math.max(most, wordCount(piece)), 0);
  if (longest > LONGEST_NAME_IN_WORDS) return true;
  const isList = pieces.length > 1 && pieces.every((piece) => isCapitalised(piece) || /[\d)]\.?$/.test(piece));
  if (isList || longest <= 3) return false;
  return endsSentence(text) || (longest > 4 && wordCount(masked) > LONGEST_NAME_IN_WORDS);
}

/** "Chasse, Forge et Nage", but not "Chasse, Us et coutumes". */
function withLastAndSplit(pieces: string[], labels: Labels): string[] {
  const last = pieces.at(-1) ?? "";
  const [before, after, ...more] = splitOutsideBrackets(last, / (?:et|and) /g);
  if (before === undefined || after === undefined || more.length > 0 || labels.isSkill(bareName(last))) return pieces;
  return isCapitalised(after) || labels.isSkill(bareName(after)) ? [...pieces.slice(0, -1), before, after] : pieces;
}

/** Commas part names on a line of its own. Among other lines, "Lire, écrire" is one name. */
function splitAtCommas(text: string, isAlone: boolean, labels: Labels): string[] {
  const pieces = splitOutsideBrackets(text, COMMA);
  if (pieces.length < 2) return pieces;
  if (labels.isSkill(bareName(text))) return [text];
  const standsAlone = (piece: string): boolean => {
    return isCapitalised(piece) || labels.isSkill(bareName(piece)) || /[\d)]$/.test(piece);
  };
  return isAlone || pieces.length > 3 || shareOf(pieces.slice(1), standsAlone) >= 0.5
    ? withLastAndSplit(pieces, labels)
    : [text];
}

/** The names on a line. A number that a separator parted from its name goes back to it. */
export function splitNames(text: string, isAlone: boolean, labels: Labels): string[] {
  const pieces = splitOutsideBrackets(text, BETWEEN_NAMES).flatMap((part) => splitAtCommas(part, isAlone, labels));
  const names: string[][] = [];
  for (const piece of pieces.map((written) => withoutTrailing(written, " .…"))) {
    const last = names.at(-1);
    if (last && (isNumber(piece) || piece.startsWith("("))) last.push(piece);
    else if (piece !== "") names.push([piece]);
  }
  return names.map((parts) => parts.join(" "));
}

/** "Natation Vigueur 2", when a table lost its columns, as "Natation (Vigueur) 2". */
export function withChoiceInBrackets(text: string, labels: Labels): string | undefined {
  const [, name, choice, score = ""] =
    /^([^(:,;\t]+) (\p{Lu}\p{L}+)( \d+)?$/u.exec(text.length > 200 ? "" : text) ?? [];
  if (name === undefined || choice === undefined || labels.isSkill(bareName(text))) return undefined;
  return labels.fieldsHolding(choice).length > 0 && !labels.isSkill(choice) ? `${name} (${choice})${score}` : undefined;
}

export function hasComma(text: string): boolean {
  return splitOutsideBrackets(text, COMMA).length > 1;
}
