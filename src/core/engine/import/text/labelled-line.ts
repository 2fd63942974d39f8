/** Cuts a line of a stat block at its labels: "Brigand : FOR 6 RÉS 5. Compétences : Esquive 4, Épée 5". */
import type { Labels } from "../shapes.ts";
import type { Field } from "./records.ts";
import { isColon, isMark, labelLength, textOf, type Token, tokensOf } from "./tokens.ts";
import { endsUnfinished, isCapitalised, isInCapitals, isNumber, withoutTrailing } from "./words.ts";

const LONGEST_LEAD_IN_WORDS = 12;
const OPERATOR = /^[+x×*−]$/;
const TRAILING_MARKS = " \t,;|•·/–—";

export interface LabelledLine {
  /** What stands before the first label: a name, or the end of the line above. */
  lead: string;
  fields: Field[];
}

/** A label in the line, as places among its tokens. */
interface Found {
  start: number;
  end: number;
  /** Where its value starts. */
  value: number;
  hasColon: boolean;
}

function startsWithNumber(text: string): boolean {
  return /^\(?[-+−–]?(?:\d|d\d)/i.test(text);
}

function isPlainNumber(text: string): boolean {
  return /^\d+\.?$/.test(text);
}

class LineCutter {
  readonly found: Found[] = [];
  readonly tokens: Token[];
  readonly #labels: Labels;

  constructor(text: string, labels: Labels) {
    this.tokens = tokensOf(text, labels);
    this.#labels = labels;
    const isList = this.#isScoredSkill(0);
    for (let index = 0; index < this.tokens.length; index += 1) {
      if (this.found.length === 0 && index > LONGEST_LEAD_IN_WORDS && !isList) break;
      const label = this.#labelAt(index);
      if (label && !this.#startsField(label)) continue;
      const next = label ?? this.#unknownLabelAt(index);
      if (!next) continue;
      this.found.push(next);
      index = next.value - 1;
    }
  }

  #at(index: number): string {
    return this.tokens[index]?.text ?? "";
  }

  #wordsOf({ start, end }: Found): string {
    return textOf(this.tokens.slice(start, end));
  }

  #withValue(start: number, end: number): Found {
    const colon = this.#at(end) === "\t" ? end + 1 : end;
    const hasColon = isColon(this.#at(colon));
    const value = hasColon ? colon + 1 : colon;
    return { start, end, value: this.#at(value) === "\t" ? value + 1 : value, hasColon };
  }

  #isScoredSkill(start: number): boolean {
    const length = labelLength(this.tokens, start, (text) => this.#labels.isSkill(text) && !this.#labels.isLabel(text));
    return length > 0 && startsWithNumber(this.#at(start + length));
  }

  /** A known label, with a colon after it or the start of a number or a formula. */
  #labelAt(start: number): Found | undefined {
    const length = labelLength(this.tokens, start, (text) => this.#labels.isLabel(text));
    if (length === 0) return undefined;
    const label = this.#withValue(start, start + length);
    const first = this.#at(label.value);
    const second = this.#at(label.value + 1);
    const [score = "", operation] = first.split(/[+x×*](?=\d)/, 2);
    const isFormula = this.#labels.isLabel(score) && (operation !== undefined || /^[+x×*]\d*$/.test(second));
    const isSigned = /^[-+−–]$/.test(first) && startsWithNumber(second);
    if (label.hasColon || startsWithNumber(first) || isFormula || isSigned) return label;
    // A tab does as well as a colon, and so does a skill with its score.
    const isTabbed = start === 0 && this.#at(label.end) === "\t" && !this.#labels.isLabel(first);
    return isTabbed || this.#isScoredSkill(label.value) ? { ...label, hasColon: true } : undefined;
  }

  /** In "FOR 6 TAI 12", what follows a number and comes before another is a label too. */
  #unknownLabelAt(start: number): Found | undefined {
    const open = this.found.at(-1);
    if (!open || !isCapitalised(this.#at(start))) return undefined;
    const between = start - open.value - 1;
    if (!isNumber(this.#at(open.value)) || between < 0 || between > 1) return undefined;
    if (between === 1 && !isMark(this.#at(start - 1))) return undefined;
    const length = labelLength(this.tokens, start, (text) => text.split(" ").length <= 3);
    // A known label ends it: "RÉS 5 Garde FOR 7" holds a name.
    for (let index = start + 1; index < start + length; index += 1) if (this.#labelAt(index)) return undefined;
    const label = this.#withValue(start, start + length);
    return length > 0 && (label.hasColon || isNumber(withoutTrailing(this.#at(label.value), "."))) ? label : undefined;
  }

  /** "Caractéristiques : FOR 6 RÉS 5" heads other labels, where "Dégâts : FOR + 3" has a value. */
  #opensScores(label: Found): boolean {
    if (!isPlainNumber(this.#at(label.value)) || this.#labels.isSkill(this.#wordsOf(label))) return false;
    const next = this.#labelAt(isMark(this.#at(label.value + 1)) ? label.value + 2 : label.value + 1);
    return next !== undefined && !this.#labels.isSkill(this.#wordsOf(next));
  }

  /** Whether a known label starts a field here, rather than being a word of the name or of the open value. */
  #startsField(label: Found): boolean {
    const open = this.found.at(-1);
    const before = this.#at(label.start - 1);
    if (label.start === 0) return true;
    if (OPERATOR.test(before) || endsUnfinished(before)) return false;
    const words = this.#wordsOf(label);
    const isParted = isMark(before) || before.endsWith(".");
    // The line may start in the middle of a list of skills.
    const isInList = before === "," && isPlainNumber(this.#at(label.start - 2));
    if (!open && isInList && !label.hasColon && !isInCapitals(words)) return false;
    if (!open) return isParted || isCapitalised(words) || this.#opensScores(label);
    if (label.start === open.value) return label.hasColon || this.#opensScores(label);
    const isAfterNumber = /[\d)]$/.test(before);
    const isOpenShort = !open.hasColon || startsWithNumber(this.#at(open.value));
    if (isOpenShort) return isParted || isAfterNumber || isCapitalised(words);
    // In a list or a sentence, "Perception 5" is one more of its words, unless something sets it apart.
    if (this.#labels.isSkill(words)) return false;
    if (label.hasColon) return isParted || isCapitalised(words);
    if (isInList) return isInCapitals(words);
    if (isCapitalised(words) && (isParted || isAfterNumber)) return true;
    const isOpenBrief = label.start - open.value <= 5;
    return isOpenBrief && (isParted || isCapitalised(words));
  }
}

export function cutAtLabels(text: string, labels: Labels): LabelledLine {
  const { found, tokens } = new LineCutter(text, labels);
  const placeOf = (index: number | undefined): number => tokens[index ?? tokens.length]?.start ?? text.length;
  const fields = found.map(({ start, end, value }, rank) => {
    const written = text.slice(placeOf(value), placeOf(found[rank + 1]?.start));
    const isLast = rank === found.length - 1;
    const trimmed = withoutTrailing(written, isLast ? TRAILING_MARKS : `${TRAILING_MARKS}:-`);
    return { label: textOf(tokens.slice(start, end)), value: trimmed === "" ? written.trim() : trimmed };
  });
  return { lead: text.slice(0, placeOf(found[0]?.start)).trim(), fields };
}
