/** Reads a list: names under headings, each perhaps with a value or a description. */
import { folded } from "../../../rules/input.ts";
import { checkRowCount } from "../limits.ts";
import type { Grid, Labels, Remark } from "../shapes.ts";
import { isValue } from "./labels.ts";
import type { Line } from "./lines.ts";
import {
  bareName,
  hasComma,
  isSentence,
  isShortValue,
  type Named,
  splitName,
  splitNames,
  withChoiceInBrackets,
} from "./list-line.ts";
import { addProse, type Field, gridOf, type TextRecord } from "./records.ts";
import { excerpt, guessed, ignored } from "./remarks.ts";
import {
  endsSentence,
  isCapitalised,
  isInCapitals,
  isNumber,
  isTitle,
  shareOf,
  splitOutsideBrackets,
  withoutTrailing,
  wordCount,
} from "./words.ts";

/** A line this long may have reached the edge of its column. */
const FULL_LINE = 32;

/** What most lines of this list are like. The others are its headings, or the ends of wrapped lines. */
interface Habits {
  isBulleted: boolean;
  isCapitalised: boolean;
  isInCapitals: boolean;
  hasDetails: boolean;
  hasMostlyDetails: boolean;
  hasGaps: boolean;
  /** It opens with a choice, such as a category: those are then its headings. */
  isUnderChoices: boolean;
}

function hasDetails(text: string): boolean {
  return /[(:\d]/.test(text);
}

function isChoice(text: string, labels: Labels): boolean {
  return !hasDetails(text) && !labels.isSkill(text) && labels.fieldsHolding(text).length > 0;
}

/** What follows the kind of thing that is listed: "combat" in "Compétences de combat". */
function afterKind(text: string, labels: Labels): string | undefined {
  const [, kind = "", rest] = /^(\S+) (?:de |du |des |d['’])?(.+)$/i.exec(text) ?? [];
  return isTitle(kind) && labels.isLabel(kind) && !hasDetails(text) && !isSentence(text) ? rest : undefined;
}

function habitsOf(lines: readonly Line[], labels: Labels): Habits {
  return {
    isBulleted: shareOf(lines, (line) => line.isBulleted) >= 0.3,
    isCapitalised: shareOf(lines, ({ text }) => isCapitalised(text)) >= 0.4,
    isInCapitals: shareOf(lines, ({ text }) => isInCapitals(text)) > 0.5,
    hasDetails: lines.length > 2 && lines.slice(1).every(({ text }) => hasDetails(text)),
    hasMostlyDetails: shareOf(lines, ({ text }) => hasDetails(text)) >= 0.5,
    hasGaps: lines.slice(2).some((line) => line.isAfterBlank),
    isUnderChoices:
      lines.slice(0, 2).some(({ text }) => isChoice(text, labels)) &&
      shareOf(lines, ({ text }) => isChoice(text, labels)) <= 0.5,
  };
}

class ListReader {
  readonly records: TextRecord[] = [];
  readonly #lines: readonly Line[];
  readonly #labels: Labels;
  readonly #remarks: Remark[];
  readonly #habits: Habits;
  #heading = "";
  /** The entry that the next line may go on with. */
  #open: TextRecord | undefined;

  constructor(lines: readonly Line[], labels: Labels, remarks: Remark[]) {
    this.#lines = lines;
    this.#labels = labels;
    this.#remarks = remarks;
    this.#habits = habitsOf(lines, labels);
  }

  read(line: Line, index: number): void {
    const named = splitName(line.text);
    const above = this.#lines[index - 1]?.text ?? "";
    if (this.#open && this.#continuesProse(this.#open, line, above, named)) addProse(this.#open, line);
    else if (this.#open && !named && this.#continuesName(this.#open, line, above)) this.#extendName(this.#open, line);
    else if (this.#isHeading(line, index)) this.#takeHeading(line, line.text);
    else if (named) this.#readNamed(line, named);
    else if (isSentence(line.text) && !line.isBulleted) this.#readSentence(line);
    else this.#readBare(line, index);
  }

  #readBare(line: Line, index: number): void {
    if (this.#mayBeHeading(line, index)) {
      this.#remarks.push(guessed("QUATUOR.importText.maybeHeading", line.line, { text: excerpt(line.text) }));
    }
    this.#readNames(line, line.text, this.#lines.length === 1);
  }

  /** An unknown name that opens a paragraph, or lacks the values that the others have. */
  #mayBeHeading({ text, isBulleted, isAfterBlank }: Line, index: number): boolean {
    const next = this.#lines[index + 1];
    if (!next || isBulleted || hasDetails(text) || hasComma(text) || this.#labels.isSkill(text)) return false;
    if (isSentence(next.text) && !splitName(next.text)) return false;
    if (this.#habits.hasMostlyDetails && hasDetails(next.text)) return true;
    return index > 0 && isAfterBlank && !next.isAfterBlank;
  }

  #continuesProse(open: TextRecord, line: Line, above: string, named: Named | undefined): boolean {
    if (line.isBulleted || line.isAfterBlank) return false;
    if (open.prose.length === 0) return above.endsWith(":") && !named;
    if (this.#habits.isCapitalised && !isCapitalised(line.text)) return true;
    if (named || this.#labels.isSkill(bareName(line.text))) return false;
    return endsSentence(line.text) || (!endsSentence(above) && above.length >= FULL_LINE && isSentence(line.text));
  }

  #continuesName(open: TextRecord, { text, isBulleted }: Line, above: string): boolean {
    if (isBulleted || open.prose.length > 0 || open.name.length > 4 * FULL_LINE) return false;
    if (text.startsWith("(") || isNumber(text)) return true;
    if (!this.#habits.isCapitalised || !/^\p{Ll}/u.test(text) || this.#labels.isSkill(bareName(text))) return false;
    if (this.#labels.isSkill(bareName(`${open.name} ${text}`)) || /^(?:de|du|des|à|et|of|and) |^d['’]/.test(text)) {
      return true;
    }
    const isEnded = /[\d)]$/.test(above);
    return !isEnded && (this.#habits.isBulleted || above.length >= FULL_LINE || hasDetails(text));
  }

  #extendName(open: TextRecord, line: Line): void {
    const [end = "", ...others] = splitNames(line.text, false, this.#labels);
    open.name = `${open.name} ${end}`;
    this.#remarks.push(guessed("QUATUOR.importText.joined", line.line, { text: excerpt(open.name) }));
    for (const name of others) this.#add(line, name);
  }

  #isHeading({ text, isBulleted }: Line, index: number): boolean {
    const next = this.#lines[index + 1];
    if (!next || isBulleted) return false;
    if (text.endsWith(":")) return next.isBulleted || !isSentence(next.text);
    if (index === 0 && this.#labels.isLabel(text) && !this.#labels.isSkill(text)) return true;
    if (this.#labels.isSkill(bareName(text)) || splitName(text)) return false;
    if (afterKind(text, this.#labels) !== undefined) return true;
    if (this.#habits.isUnderChoices && isChoice(text, this.#labels)) return true;
    if (this.#habits.isBulleted && next.isBulleted && !/[(,;]/.test(text)) return true;
    if (isInCapitals(text) && !this.#habits.isInCapitals && !hasDetails(text)) return !isSentence(next.text);
    if (this.records.length > 0 || text.includes("(")) return false;
    const isSetApart = next.isAfterBlank && !this.#habits.hasGaps && this.#lines.length > 2;
    const isAboveHeader = isValue(next.text, this.#labels) && !hasDetails(next.text) && wordCount(text) > 1;
    return isTitle(text) || isSetApart || isAboveHeader || (this.#habits.hasDetails && !hasDetails(text));
  }

  #takeHeading(line: Line, text: string): void {
    this.#heading = withoutTrailing(text, " :");
    this.#open = undefined;
    this.#remarks.push(ignored("QUATUOR.importText.heading", line.line, this.#heading));
  }

  /** "Combat : Épée, Esquive" lists names; "Esquive : 4, Épée : 5" too; "Chasse : traquer, piéger" describes one. */
  #readNamed(line: Line, { name, tail }: Named): void {
    const pieces = splitOutsideBrackets(line.text, /[,;\t]/g);
    const scored = pieces.flatMap((piece) => splitName(piece) ?? []).filter((piece) => isNumber(piece.tail));
    if (pieces.length > 1 && scored.length === pieces.length) {
      for (const piece of scored) this.#add(line, piece.name, piece.tail);
      return;
    }
    const listed = splitNames(tail, true, this.#labels);
    const areSkills = shareOf(listed, (one) => this.#labels.isSkill(bareName(one))) >= 0.5;
    const areNames = listed.length > 2 && listed.every(isCapitalised) && !isSentence(tail);
    const isList = listed.length > 1 && (areSkills || areNames || this.#labels.isLabel(name));
    if (!isList || this.#labels.isSkill(bareName(name)) || isShortValue(tail, this.#labels)) {
      this.#add(line, name, tail);
      return;
    }
    this.#takeHeading(line, name);
    this.#readNames(line, tail, true);
  }

  #readSentence(line: Line): void {
    if (this.#open) {
      const words = { text: excerpt(line.text), name: excerpt(this.#open.name) };
      if (this.#open.prose.length === 0) this.#remarks.push(guessed("QUATUOR.importText.prose", line.line, words));
      addProse(this.#open, line);
    } else {
      this.#remarks.push(ignored("QUATUOR.importText.stray", line.line, line.text));
    }
  }

  #readNames(line: Line, text: string, isAlone: boolean): void {
    const names = splitNames(text, isAlone, this.#labels);
    if (names.length > 1 && !isAlone && hasComma(text)) {
      this.#remarks.push(
        guessed("QUATUOR.importText.severalNames", line.line, { text: excerpt(text), count: names.length }),
      );
    }
    for (const name of names) {
      if (hasComma(name) && !this.#labels.isSkill(bareName(name))) {
        this.#remarks.push(guessed("QUATUOR.importText.oneName", line.line, { text: excerpt(name) }));
      }
      const [, armed, dice] = /^(.+) (\d*d\d+(?:[-+]\d+)?)$/i.exec(name) ?? [];
      this.#add(line, armed ?? name, dice);
    }
  }

  /** What the heading says of the entries under it. */
  #group(): string {
    const rest = afterKind(this.#heading, this.#labels);
    if (rest !== undefined) return isChoice(rest, this.#labels) ? rest : "";
    if (this.#habits.isUnderChoices && !isChoice(this.#heading, this.#labels)) return "";
    return isTitle(this.#heading) || this.#labels.isLabel(this.#heading) ? "" : this.#heading;
  }

  #add({ line }: Line, name: string, tail = ""): void {
    const isShort = isShortValue(tail, this.#labels);
    const value = isShort ? withoutTrailing(tail, ".") : "";
    const fields: Field[] = [
      { label: "", part: /\d/.test(value) ? "value" : "aside", value },
      { label: "", part: "group", value: this.#group() },
    ];
    this.#open = { line, name: name.replaceAll("\t", " "), fields, prose: isShort || tail === "" ? [] : [tail] };
    this.records.push(this.#open);
    checkRowCount(this.records.length);
  }
}

function withoutRepeats(records: readonly TextRecord[], remarks: Remark[]): TextRecord[] {
  const seen = new Set<string>();
  const kept: TextRecord[] = [];
  for (const record of records) {
    const { line, name, fields, prose } = record;
    const key = JSON.stringify([folded(name), name.match(/[-+−]?\d+/g), fields, prose]);
    if (folded(name) === "") remarks.push(ignored("QUATUOR.importText.stray", line, name));
    else if (seen.has(key)) remarks.push(ignored("QUATUOR.importText.repeat", line, name));
    else kept.push(record);
    seen.add(key);
  }
  return kept;
}

/** One name may end like a choice by chance, but not all of them. */
function withChoicesApart(lines: readonly Line[], labels: Labels, remarks: Remark[]): readonly Line[] {
  const texts = lines.map(({ text }) => withChoiceInBrackets(text, labels));
  if (lines.length < 2 || shareOf(texts, Boolean) < 0.7) return lines;
  remarks.push(guessed("QUATUOR.importText.spaces", lines[0]?.line ?? 1));
  return lines.map((line, index) => ({ ...line, text: texts[index] ?? line.text }));
}

export function readList(written: readonly Line[], labels: Labels, remarks: Remark[]): Grid {
  const lines = withChoicesApart(written, labels, remarks);
  const reader = new ListReader(lines, labels, remarks);
  lines.forEach((line, index) => reader.read(line, index));
  return gridOf("list", withoutRepeats(reader.records, remarks), labels, remarks);
}
