/** Values written beside a name: "Esquive 4", "Escalade (CORPS + Effort)", "Dague (dégâts 1d6, Mêlée)". */
import { Refusal } from "../../../rules/refusal.ts";
import { t } from "../../text.ts";
import { isDice, isNumeric, shortText, splitList } from "./cell-values.ts";
import { type Column, type Draft, type Format, isGiven, newDraft, quoted, refusalOf, remark } from "./column.ts";
import { knownItems } from "./known-items.ts";

/** A label or a value of more words than this is prose. */
const MOST_WORDS = 12;

type Reading = [column: Column, value: string];

function labelled({ byName, prose, type }: Format, piece: string): Reading | undefined {
  const words = piece.split(/[\s:=]+/).filter(Boolean);
  for (let length = Math.min(words.length, MOST_WORDS); length > 0; length -= 1) {
    const column = byName
      .named(words.slice(0, length).join(" "))
      .find((each) => each !== prose && each.paths.length > 0);
    if (!column) continue;
    // A label alone ticks its box: "Arc (à distance)".
    const value = words.slice(length).join(" ") || (column.isFlag ? t("QUATUOR.columns.yes") : "");
    return value === "" || refusalOf(() => column.read(value, newDraft(type), "")) ? undefined : [column, value];
  }
  return undefined;
}

function readingOf(format: Format, piece: string, taken: readonly Column[]): Reading | undefined {
  const { columns, main } = format;
  if (isNumeric(piece) || isDice(piece)) return main && !taken.includes(main) ? [main, piece] : undefined;
  const holder = columns.find((column) => !taken.includes(column) && column.holds?.(piece));
  return holder ? [holder, piece] : labelled(format, piece);
}

/** One value, or several that a sign parts: "Physique / Combat". Nothing unless all are understood. */
function readingsOf(format: Format, piece: string, taken: readonly Column[]): Reading[] {
  const whole = readingOf(format, piece, taken);
  if (whole) return [whole];
  const readings: Reading[] = [];
  for (const term of piece.split(/[+/]/)) {
    const reading = readingOf(format, term.trim(), [...taken, ...readings.map(([column]) => column)]);
    if (!reading || isNumeric(term)) return [];
    readings.push(reading);
  }
  return readings;
}

/** A number after a weapon could as well be the skill of whoever wields it. */
function read([column, value]: Reading, draft: Draft, { context, type, main }: Format): void {
  column.read(value, draft, "");
  if (type === `${context.gameId}Weapon` && column === main && isNumeric(value)) {
    draft.remarks.push(remark("guessed", "QUATUOR.columns.readAs", { value, name: column.label }));
  }
}

/** A sum that cannot be read is a slip, and no part of a name. The formula's own column says what it expects. */
function refuseSum(text: string, { type, vocabulary, byId }: Format): never {
  const column = byId.get(vocabulary.compounds?.[0]?.id ?? vocabulary.main ?? "");
  throw refusalOf(() => column?.read(text, newDraft(type), "")) ?? new Refusal("QUATUOR.columns.fix.details");
}

/** Reads the values of this text into the draft, and tells whether it held any. `name` is whose they are. */
export function readValues(cell: string, draft: Draft, format: Format, name = draft.source.name): boolean {
  const text = shortText(cell);
  const taken = format.columns.filter((column) => isGiven(draft.source, column));
  const pieces = format.columns.some((column) => column.holds?.(text)) ? [text] : splitList(text);
  const leftOut: string[] = [];
  const readings: Reading[] = [];
  for (const piece of pieces) {
    const found = readingsOf(format, piece, [...taken, ...readings.map(([column]) => column)]);
    if (found.length === 0) leftOut.push(piece);
    readings.push(...found);
  }
  if (readings.length === 0 && /\S ?\+/.test(text)) refuseSum(text, format);
  if (readings.length === 0) return false;
  for (const reading of readings) read(reading, draft, format);
  for (const piece of leftOut) {
    draft.remarks.push(remark("ignored", "QUATUOR.columns.leftOut", { value: quoted(piece), name: quoted(name) }));
  }
  return true;
}

/** Reads the values that end a text, and gives back the name that is left. A number needs `takesNumbers`. */
export function readName(text: string, draft: Draft, format: Format, takesNumbers: boolean): string {
  const name = text.trim();
  if (knownItems(format.context, format.type).named(name) && !/[-−–+] ?\d+$/.test(name)) return name;

  const bracket = /\(([^()]*)\)$/.exec(name);
  if (bracket) {
    const before = name.slice(0, bracket.index).trim();
    const isRead = readValues(bracket[1] ?? "", draft, format, before);
    const rest = readName(before, draft, format, takesNumbers);
    return isRead ? rest : `${rest} ${bracket[0]}`.trim();
  }
  const { main } = format;
  if (!main || !takesNumbers || isGiven(draft.source, main)) return name;
  const starts = [...name.matchAll(/^|[\s:=]+|(?<=\p{L})(?=[+−])/gu)].slice(-MOST_WORDS);
  for (const { index, 0: gap } of starts) {
    const value = name.slice(index + gap.length);
    if (!isNumeric(value) && !isDice(value) && !main.holds?.(value)) continue;
    read([main, value], draft, format);
    return readName(name.slice(0, index), draft, format, false);
  }
  return name;
}
