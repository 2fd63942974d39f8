/** Reads stat blocks: each has a name, labelled values that may run over several lines, and prose. */
import { folded } from "../../../rules/input.ts";
import { phrase } from "../../../rules/refusal.ts";
import { t } from "../../text.ts";
import { checkColumnCount, checkRowCount } from "../limits.ts";
import type { Grid, Labels, Remark } from "../shapes.ts";
import { type BlockLine, isSection } from "./block-lines.ts";
import { type Block, blocksOf, isNameLabel } from "./block-starts.ts";
import { keyOf } from "./labels.ts";
import { bareName, isSentence, type Named, splitName } from "./list-line.ts";
import { addProse, type Field, gridOf, type TextRecord } from "./records.ts";
import { excerpt, guessed, ignored } from "./remarks.ts";
import { endsSentence, isCapitalised, isNumber, outsideBrackets, withoutTrailing, wordCount } from "./words.ts";

/** Where prose takes over from a value on the same line: "RÉS 5. Un homme rude." */
const END_OF_VALUE = /(?<=[\d)])(?:\. | [–—] )(?=\p{Lu}\p{Ll}*[ '’]\p{Ll})/u;
const LIST_END = /[\d)]\.?$/;

/** The field that the next line may go on with. */
interface OpenField {
  field: Field;
  /** The last piece of its value. */
  end: string;
  isProse: boolean;
  /** Its value is a list with an entry on each line. */
  isColumn: boolean;
}

function isProse(value: string): boolean {
  return wordCount(value) > 4 && !LIST_END.test(value) && (isSentence(value) || !/[,;\d]/.test(value));
}

/** "RÉS 5." loses its full stop, and a sentence keeps it. */
function tidied({ label, value }: Field): Field {
  const isWorded =
    isProse(value) || (wordCount(value) > 2 && /^\P{Lu}*$|^[^\d,;]+$/u.test(value) && !LIST_END.test(value));
  return { label, value: isWorded ? value : withoutTrailing(value, " .,;") };
}

/** "Taille : 2 m", where "Morsure : il mord quiconque approche." is prose. */
function isLabelAndValue({ name, tail }: Named): boolean {
  return wordCount(name) <= 3 && tail !== "" && !isProse(tail) && !isSentence(tail);
}

class BlockReader {
  readonly records: TextRecord[] = [];
  readonly #labels: Labels;
  readonly #remarks: Remark[];
  readonly #unreadable = new Set<TextRecord>();
  #record: TextRecord = { line: 1, name: "", fields: [], prose: [] };
  #open: OpenField | undefined;

  constructor(labels: Labels, remarks: Remark[]) {
    this.#labels = labels;
    this.#remarks = remarks;
  }

  readable(): TextRecord[] {
    return this.records
      .filter((record) => !this.#unreadable.has(record))
      .map((record) => ({ ...record, fields: record.fields.map(tidied) }));
  }

  read({ titles, named, isNameUnsure, lines }: Block): void {
    for (const { line, text } of titles) this.#remarks.push(ignored("QUATUOR.importText.title", line, text));
    const { name = named?.lead ?? "", tail = "" } = splitName(named?.lead ?? "") ?? {};
    this.#start(lines[0]?.line ?? 1, name);
    if (tail !== "") this.#record.prose.push(tail);
    if (isNameUnsure) this.#guess("QUATUOR.importText.blockName", this.#record.line, name);
    for (const line of lines) {
      const isOwnSubject = line !== named && line.lead.endsWith(":") && !isSection(line.lead) && line.fields.length < 3;
      // In "Morsure : dégâts 2d6", the values are the bite's and not the block's.
      if (isOwnSubject && line.fields.length > 0) this.#readPlain(line, line.text);
      else this.#readLine(line, line === named);
    }
  }

  #guess(key: string, line: number, text: string): void {
    this.#remarks.push(guessed(key, line, { text: excerpt(text), name: excerpt(this.#record.name) }));
  }

  #start(line: number, name: string): void {
    this.#record = { line, name: withoutTrailing(name, " \t:,.;|–—-").replaceAll("\t", " "), fields: [], prose: [] };
    this.#open = undefined;
    this.records.push(this.#record);
    checkRowCount(this.records.length);
  }

  #readLine(line: BlockLine, isNamed: boolean): void {
    if (line.lead !== "" && !isNamed) this.#readPlain(line, line.lead);
    for (const field of line.fields) this.#readField(line, field);
    if (!line.uneven) return;
    const { labels, values } = line.uneven;
    const words = { name: excerpt(this.#record.name), labels: labels.length, values: values.length };
    this.#remarks.push({ kind: "unreadable", why: phrase("QUATUOR.importText.uneven", words), line: line.line });
    this.#unreadable.add(this.#record);
  }

  /** The next block has no line of its own for a name: it may end the last value, as in "RÉS 5 Garde FOR 7". */
  #startUnnamed(line: number): void {
    const last = this.#record.fields.at(-1);
    const [, value, name] = /^([-+−]?\d\S*) (\p{L}.*)$/u.exec(last?.value ?? "") ?? [];
    if (last && value !== undefined) last.value = value;
    this.#start(line, name ?? "");
    if (name !== undefined) this.#guess("QUATUOR.importText.blockName", line, name);
  }

  #readField(line: BlockLine, { label, value }: Field): void {
    if (isNameLabel(label) && value !== "") {
      if (this.#record.name === "" && this.#record.prose.length === 0) this.#record.name = withoutTrailing(value, ".");
      else this.#start(line.line, value);
      return;
    }
    const first = this.#record.fields[0];
    const isFirstAgain = first !== undefined && keyOf(first.label, this.#labels) === keyOf(label, this.#labels);
    if (isFirstAgain && this.#record.fields.length > 1) this.#startUnnamed(line.line);
    const end = END_OF_VALUE.exec(outsideBrackets(value));
    const isCut =
      end !== null &&
      !isProse(value.slice(0, end.index + 1)) &&
      (endsSentence(value) || isSentence(value.slice(end.index + 2)));
    this.#add({ label, value: isCut ? value.slice(0, end.index) : value });
    if (isCut) this.#addProse({ ...line, isBulleted: false }, value.slice(end.index + end[0].length));
  }

  #add(field: Field, isColumn = field.value === ""): void {
    this.#record.fields.push(field);
    checkColumnCount(this.#record.fields.length, this.#record.line);
    this.#open = { field, end: field.value, isProse: isProse(field.value), isColumn };
  }

  #addProse(line: BlockLine, text: string, isNewParagraph = this.#open !== undefined): void {
    addProse(this.#record, { ...line, text, isAfterBlank: line.isAfterBlank || isNewParagraph });
    this.#open = undefined;
  }

  /** What joins this text to the open value, if it goes on with it. */
  #glueFor(line: BlockLine, text: string): string | undefined {
    if (!this.#open) return undefined;
    const { end, isProse: isOpenProse, isColumn } = this.#open;
    if (end === "") return "";
    if (line.isAfterBlank) return undefined;
    if (isOpenProse) return isCapitalised(text) && endsSentence(end) && splitName(text) ? undefined : " ";
    if (line.isBulleted) return isColumn ? ", " : undefined;
    if (endsSentence(end)) return undefined;
    if (!isCapitalised(text)) return isNumber(end) && isSentence(text) ? undefined : " ";
    const named = splitName(text);
    if (isNumber(end) || isSentence(text) || (named && !(isColumn && isNumber(named.tail)))) return undefined;
    if (isColumn) return ", ";
    if (!LIST_END.test(text) || !/[,;]/.test(end)) return undefined;
    return LIST_END.test(end) ? ", " : " ";
  }

  #readPlain(line: BlockLine, text: string): void {
    if (isSection(text)) {
      this.#remarks.push(ignored("QUATUOR.importText.heading", line.line, withoutTrailing(text, " :")));
      this.#open = undefined;
      return;
    }
    const glue = this.#glueFor(line, text);
    if (this.#open && glue !== undefined) {
      const piece = glue === ", " ? withoutTrailing(text, ",;") : text;
      this.#open.field.value += glue + piece;
      this.#open.isProse ||= glue === "" && isProse(text);
      this.#open.end = piece;
    } else {
      this.#readUnlabelled(line, text);
    }
  }

  /** Skills, a short value under a label that we do not know, or prose. */
  #readUnlabelled(line: BlockLine, text: string): void {
    const [firstItem = ""] = text.split(/[,;]/, 1);
    const named = splitName(text);
    const isInProse = this.#open === undefined && this.#record.prose.length > 0 && !line.isAfterBlank;
    const [, label, number] = /^(\p{Lu}[^\d,.:]{1,30}) ([-+−]?\d+)$/u.exec(text) ?? [];
    if (/\d\)?\.?$/.test(firstItem) && this.#labels.isSkill(bareName(firstItem))) {
      this.#addSkills(text);
    } else if (named && isCapitalised(text) && isLabelAndValue(named)) {
      this.#add({ label: named.name, value: named.tail });
    } else if (label !== undefined && number !== undefined && !isInProse && wordCount(label) <= 3) {
      this.#add({ label, value: number });
    } else {
      const isDoubtful = !isInProse && !isSentence(text) && !named;
      if (isDoubtful) this.#guess("QUATUOR.importText.prose", line.line, text);
      this.#addProse(line, text, this.#open !== undefined || (named !== undefined && isCapitalised(text)));
    }
  }

  #addSkills(text: string): void {
    const label = t("QUATUOR.importText.skillsLabel");
    const field = this.#record.fields.find((other) => folded(other.label) === folded(label));
    if (field) {
      field.value += `, ${text}`;
      this.#open = { field, end: text, isProse: false, isColumn: true };
    } else {
      this.#add({ label, value: text }, true);
    }
  }
}

export function readBlocks(lines: readonly BlockLine[], labels: Labels, remarks: Remark[]): Grid {
  const reader = new BlockReader(labels, remarks);
  for (const block of blocksOf(lines, labels)) reader.read(block);
  return gridOf("blocks", reader.readable(), labels, remarks);
}
