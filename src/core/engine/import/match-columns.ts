/** Which column of a sub-type each column of a grid is: by its header, or else by what it holds. */
import { t } from "../text.ts";
import { isBlank, isDice, isNumeric, LONGEST_VALUE, withoutBrackets } from "./columns/cell-values.ts";
import { type Column, type Format, quoted, remark } from "./columns/column.ts";
import { SKILL_COLUMN } from "./columns/list-columns.ts";
import { DETAILS_COLUMN } from "./format.ts";
import type { Grid, Part, Remark } from "./shapes.ts";

/** A column's id for each column of the grid. Blank for one that is ignored. */
export type Mapping = string[];

/** How a column came to be matched. */
export type Evidence = "chosen" | "repeated" | "header" | "abbreviation" | "content" | "place" | "layout";

export interface Match {
  mapping: Mapping;
  remarks: Remark[];
  evidence: (Evidence | undefined)[];
}

const SAMPLED_CELLS = 40;
/** A column with a few misspelt values is still that column, and those values are then reported. */
const SHARE_HELD = 0.6;
const SHORTEST_PROSE = 25;

interface Slot {
  header: string;
  part: Part | undefined;
  /** Its first cells that are not blank. */
  sample: string[];
  column?: Column | undefined;
  evidence?: Evidence;
}

function slotsOf({ header, rows, parts }: Grid): Slot[] {
  return header.map((label, index) => {
    const sample: string[] = [];
    for (const { cells } of rows) {
      if (sample.length === SAMPLED_CELLS) break;
      const cell = cells[index] ?? "";
      if (!isBlank(cell)) sample.push(cell.trim());
    }
    return { header: label.trim().slice(0, LONGEST_VALUE), part: parts?.[index], sample };
  });
}

function mostly({ sample }: Slot, test: (cell: string) => boolean | undefined): boolean {
  return sample.length > 0 && sample.filter(test).length >= SHARE_HELD * sample.length;
}

class Matcher {
  constructor(
    readonly slots: Slot[],
    readonly format: Format,
  ) {}

  get open(): Slot[] {
    return this.slots.filter(({ evidence }) => !evidence);
  }

  isFree = (column: Column | undefined): column is Column =>
    column !== undefined && (column.repeats === true || !this.slots.some((slot) => slot.column === column));

  /** A guess never doubles a field that a compound fills, nor the other way round. */
  #isUnfilled(column: Column | undefined): column is Column {
    const filled = this.slots.flatMap((slot) => slot.column?.paths ?? []);
    return this.isFree(column) && !column.paths.some((path) => filled.includes(path));
  }

  take(slot: Slot, column: Column | undefined, evidence: Evidence): void {
    if (this.isFree(column)) Object.assign(slot, { column, evidence });
  }

  /** "Portée (m)" and "Arme 2" are read as "Portée" and "Arme". */
  candidates({ header }: Slot): Column[] {
    const spellings = [header, withoutBrackets(header), header.replace(/ (?:en|in) .*|\d+$/i, "")];
    return spellings.map((text) => this.format.byName.named(text)).find((found) => found.length > 0) ?? [];
  }

  /** "INT" may be two scores: with no other column to settle it, the GM must say which. */
  rivals(slot: Slot): Column[] {
    const candidates = this.candidates(slot);
    const free = candidates.filter(this.isFree);
    const isShort = free.every(({ label }) => label.length > slot.header.length + 1);
    return this.format.isActor && isShort && free.length > 1 && free.every(({ isUsual }) => isUsual) ? free : [];
  }

  byHeader(slot: Slot): void {
    const { isActor, labels, byId, context } = this.format;
    const candidates = this.candidates(slot);
    const namesSkill = isActor && labels.isSkill(withoutBrackets(slot.header));
    const isList = candidates.every(({ id }) => id in context.types);
    if (namesSkill && isList && (candidates.length === 0 || mostly(slot, isNumeric))) {
      this.take(slot, byId.get(SKILL_COLUMN), "header");
    } else if (this.rivals(slot).length === 0) this.take(slot, candidates.find(this.isFree), "header");
  }

  byPart(slot: Slot): void {
    const { byId, main } = this.format;
    const isMain = slot.part === "value" && slot.sample.every((cell) => isNumeric(cell) || isDice(cell));
    if (slot.part === "name") this.take(slot, byId.get("name"), "layout");
    else if (isMain) this.take(slot, main, "layout");
    else if (slot.part === "value" || slot.part === "aside") this.take(slot, byId.get(DETAILS_COLUMN), "layout");
  }

  holder(slot: Slot): Column | undefined {
    const holds = (column: Column): boolean =>
      slot.part === "group"
        ? slot.sample.every((cell) => column.holds?.(cell))
        : mostly(slot, (cell) => column.holds?.(cell));
    const isListed = ({ isUsual }: Column): boolean => isUsual || !this.format.isActor;
    return this.format.columns.find((column) => this.#isUnfilled(column) && isListed(column) && holds(column));
  }

  /** The first column of words, unless it repeats a category. */
  byNames(): void {
    const worded = this.open.filter((slot) => mostly(slot, (cell) => /\p{L}/u.test(cell) && !isDice(cell)));
    const isCategory = (slot: Slot): boolean => new Set(slot.sample).size < slot.sample.length && !!this.holder(slot);
    const slot = worded.find((each) => !isCategory(each)) ?? worded[0];
    if (slot) this.take(slot, this.format.byId.get("name"), this.slots.length === 1 ? "layout" : "place");
  }

  byContent(slot: Slot): void {
    if (slot.sample.length === 0 || this.format.unread.named(slot.header).length > 0) return;
    this.take(slot, this.holder(slot), "content");
  }

  byAbbreviation(slot: Slot): void {
    const { byName, unread } = this.format;
    if (this.candidates(slot).length > 0 || unread.named(slot.header).length > 0) return;
    const column = byName.abbreviated(slot.header);
    if (column?.isUsual && this.#isUnfilled(column)) this.take(slot, column, "abbreviation");
  }

  /** With no header, a number is the sub-type's main one, and sentences are its description. */
  byPlace(slot: Slot): void {
    const { main, prose } = this.format;
    if (slot.header !== "") return;
    if (mostly(slot, isNumeric)) this.take(slot, this.#isUnfilled(main) ? main : undefined, "place");
    else if (!slot.part && mostly(slot, (cell) => cell.length >= SHORTEST_PROSE)) this.take(slot, prose, "place");
  }
}

function remarkOn(slot: Slot, index: number, matcher: Matcher): Remark[] {
  const { header, sample, column, evidence } = slot;
  if (sample.length === 0 || evidence === "chosen" || evidence === "header" || evidence === "layout") return [];
  const title = quoted(header) || t("QUATUOR.columns.unnamed", { rank: index + 1, example: quoted(sample[0] ?? "") });
  if (column) return [remark("guessed", "QUATUOR.columns.guessed", { header: title, column: column.label })];
  const rivals = matcher.rivals(slot).map(({ label }) => label);
  if (rivals.length > 0)
    return [remark("ignored", "QUATUOR.columns.rivals", { header: title, columns: rivals.join(" · ") })];
  const isRepeated = evidence === "repeated" || matcher.candidates(slot).length > 0;
  const unknown = isRepeated ? "QUATUOR.columns.repeated" : "QUATUOR.columns.ignored";
  return [remark("ignored", matcher.format.unread.named(header)[0] ?? unknown, { header: title })];
}

/** `chosen` is what the GM picked, by the index of the grid's column. The others are matched around it. */
export function matchColumns(grid: Grid, format: Format, chosen: Readonly<Record<number, string>> = {}): Match {
  const slots = slotsOf(grid);
  const matcher = new Matcher(slots, format);
  for (const [index, slot] of slots.entries()) {
    const id = chosen[index];
    if (id === undefined) continue;
    const column = format.byId.get(id);
    matcher.take(slot, column, "chosen");
    slot.evidence ??= column ? "repeated" : "chosen";
  }
  for (const slot of matcher.open) matcher.byPart(slot);
  // "Nom" is the name before "Armure" is, and a header spelt out settles one that is shortened.
  for (const slot of matcher.open.filter(({ header }) => /^(?:nom|name)$/i.test(header))) matcher.byHeader(slot);
  for (const slot of matcher.open) matcher.byHeader(slot);
  for (const slot of matcher.open) matcher.byHeader(slot);
  for (const slot of matcher.open) matcher.byAbbreviation(slot);
  matcher.byNames();
  for (const slot of matcher.open) matcher.byContent(slot);
  for (const slot of matcher.open) matcher.byPlace(slot);
  return {
    mapping: slots.map(({ column }) => column?.id ?? ""),
    remarks: slots.flatMap((slot, index) => remarkOn(slot, index, matcher)),
    evidence: slots.map(({ evidence }) => evidence),
  };
}
