/** Finds where each stat block starts, and which line names it. */
import { folded } from "../../../rules/input.ts";
import { checkRowCount } from "../limits.ts";
import type { Labels } from "../shapes.ts";
import { type BlockLine, isSection } from "./block-lines.ts";
import { keyOf } from "./labels.ts";
import { bareName, splitName } from "./list-line.ts";
import { endsSentence, isCapitalised, isTitle, outsideBrackets, withoutTrailing, wordCount } from "./words.ts";

const NAME_LABELS = ["nom", "name"];

/** The plain lines before some labelled ones, and those. */
interface Passage {
  plain: BlockLine[];
  labelled: BlockLine[];
  /** The lines in a row, among the plain ones, that could be a name. */
  names: BlockLine[];
}

export interface Block {
  /** The lines above its name that belong to no block. */
  titles: BlockLine[];
  /** The line whose lead is its name, if one is. */
  named?: BlockLine;
  /** Whether a line beside that one could have been its name. */
  isNameUnsure: boolean;
  lines: BlockLine[];
}

export function isNameLabel(label: string): boolean {
  return NAME_LABELS.includes(folded(label));
}

function couldBeName(line: BlockLine, above: BlockLine | undefined, labels: Labels): boolean {
  const isSetApart = !above || line.isAfterBlank;
  const named = splitName(line.lead);
  const name = outsideBrackets(named?.name ?? withoutTrailing(line.lead, " :,–—-"));
  if (!isCapitalised(name) || wordCount(name) > 8 || isSection(name)) return false;
  if (isSetApart) return !endsSentence(name) || wordCount(name) <= (line.fields.length > 0 ? 4 : 1);
  // The first of a list, under a label that waits for it.
  if (!above.uneven && above.fields.at(-1)?.value === "") return false;
  const isRanked = /\d/.test(name) && (name.includes(",") || labels.isSkill(bareName(name)));
  return !named?.tail && !isRanked && (!endsSentence(name) || (line.fields.length > 1 && wordCount(name) <= 4));
}

/** The last run of lines that could be a name. */
function namesAmong(plain: readonly BlockLine[], isName: ReadonlySet<BlockLine>): BlockLine[] {
  const last = plain.findLastIndex((line) => isName.has(line));
  let first = last;
  for (let above = plain[first - 1]; above && isName.has(above); above = plain[first - 1]) {
    if (plain[first]?.isAfterBlank) break;
    first -= 1;
  }
  return last < 0 ? [] : plain.slice(first, last + 1);
}

function passagesOf(lines: readonly BlockLine[], labels: Labels): Passage[] {
  const isAllLowercase = !lines.some(({ lead }) => isCapitalised(lead));
  const isName = new Set(
    lines.filter((line, index) => {
      const next = lines[index + 1];
      const isWrapped = next?.fields.length === 0 && /^\p{Ll}/u.test(next.text) && wordCount(line.lead) > 4;
      const isLowercaseName = isAllLowercase && line.fields.length === 0 && Boolean(next?.fields.length);
      if (isLowercaseName) return wordCount(line.lead) <= 4 && !/[\d,.:]/.test(line.lead) && !isSection(line.lead);
      return !isWrapped && couldBeName(line, lines[index - 1], labels);
    }),
  );
  const passages: Passage[] = [];
  let plain: BlockLine[] = [];
  for (const line of lines) {
    if (line.fields.length === 0) {
      plain.push(line);
      continue;
    }
    const names = isName.has(line) ? [line] : namesAmong(plain, isName);
    const open = passages.at(-1);
    if (open && names.length === 0) for (const other of [...plain, line]) open.labelled.push(other);
    else passages.push({ plain, labelled: [line], names });
    plain = [];
  }
  for (const line of plain) passages.at(-1)?.labelled.push(line);
  return passages;
}

function labelsIn(lines: readonly BlockLine[], labels: Labels): string[] {
  return lines.flatMap(({ fields }) => fields.map(({ label }) => keyOf(label, labels)));
}

/** A name starts a block after a gap, or if the labels under it have been seen already. */
function startsBlock(
  { names: [name], labelled }: Passage,
  open: Block,
  seen: ReadonlySet<string>,
  labels: Labels,
): boolean {
  if (!name) return false;
  const isLikeLast = name.fields.length > 0 && open.lines.at(-1) === open.named;
  return name.isAfterBlank || isLikeLast || labelsIn(labelled, labels).some((label) => seen.has(label));
}

/** Of several lines, the name is as far above the labels as in the other blocks; else the first that is no title. */
function nameAmong(names: readonly BlockLine[], usualCount: number | undefined): BlockLine | undefined {
  if (usualCount !== undefined) return names.at(-usualCount) ?? names[0];
  return names.find(({ lead }) => !isTitle(lead)) ?? names.at(-1);
}

/** None when a label gives the name. With no likely name, the first line that is no section's heading will do. */
function namingLineOf({ plain, labelled, names }: Passage, usualCount: number | undefined): BlockLine | undefined {
  const [first] = labelled;
  if (isNameLabel(first?.fields[0]?.label ?? "")) return undefined;
  if (names.length > 0) return nameAmong(names, usualCount);
  return first?.lead && !isSection(first.lead) ? first : plain.find(({ lead }) => !isSection(lead));
}

export function blocksOf(lines: readonly BlockLine[], labels: Labels): Block[] {
  const passages = passagesOf(lines, labels);
  const counts = passages.map(({ names }) => names.length).filter((count) => count > 0);
  const usualCount = counts.length > 1 ? counts.reduce((least, count) => Math.min(least, count)) : undefined;
  const blocks: Block[] = [];
  let seen = new Set<string>();
  for (const passage of passages) {
    const { plain, labelled, names } = passage;
    const open = blocks.at(-1);
    const all = [...plain, ...labelled];
    if (open && !startsBlock(passage, open, seen, labels)) {
      for (const line of all) open.lines.push(line);
    } else {
      const named = namingLineOf(passage, usualCount);
      const start = named ? all.indexOf(named) : plain.length;
      const above = all.slice(0, start);
      // What comes before a name ends the block above, but for a heading set apart from it.
      const heading = open
        ? above.findIndex((line) => line.isAfterBlank && !endsSentence(line.text) && wordCount(line.text) <= 4)
        : 0;
      const titles = heading < 0 ? [] : above.slice(heading);
      for (const line of above.slice(0, above.length - titles.length)) open?.lines.push(line);
      const isNameUnsure = named !== undefined && names.length !== 1;
      blocks.push({ titles, named, isNameUnsure, lines: all.slice(start) });
      checkRowCount(blocks.length);
      seen = new Set();
    }
    for (const label of labelsIn(labelled, labels)) seen.add(label);
  }
  return blocks;
}
