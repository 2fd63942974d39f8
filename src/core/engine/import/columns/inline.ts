/** Values written beside a name: "Esquive 4", "Escalade (CORPS + Effort)", "Dague (dégâts 1d6, Mêlée)". */
import { t } from "../../text.ts";
import { isDice, isNumeric, splitList } from "./cell-values.ts";
import { type Column, type Draft, type Format, isGiven, newDraft, refusalOf } from "./column.ts";
import { knownItems } from "./known-items.ts";

/** A label or a value of more words than this is prose. */
const MOST_WORDS = 12;

type Reading = [column: Column, value: string];

function labelled({ byName }: Format, piece: string): Reading | undefined {
  const words = piece.split(/[\s:=]+/).filter(Boolean);
  for (let length = Math.min(words.length, MOST_WORDS); length > 0; length -= 1) {
    const column = byName.named(words.slice(0, length).join(" ")).find(({ paths }) => paths.length > 0);
    // A label alone ticks its box: "Arc (à distance)".
    if (column) return [column, words.slice(length).join(" ") || t("QUATUOR.columns.yes")];
  }
  return undefined;
}

function readingsOf(format: Format, piece: string, taken: readonly Column[]): Reading[] | undefined {
  const { columns, main } = format;
  const isFree = (column: Column): boolean => !taken.includes(column);
  if (isNumeric(piece) || isDice(piece)) return main && isFree(main) ? [[main, piece]] : undefined;
  const holder = columns.find((column) => isFree(column) && column.holds?.(piece));
  const reading: Reading | undefined = holder ? [holder, piece] : labelled(format, piece);
  return reading && [reading];
}

/** Reads every value of this text into the draft, or none. */
export function readValues(text: string, draft: Draft, format: Format): boolean {
  const readings: Reading[] = [];
  const given = format.columns.filter((column) => isGiven(draft.source, column));
  const take = (piece: string): boolean => {
    const found = readingsOf(format, piece.trim(), [...given, ...readings.map(([column]) => column)]);
    readings.push(...(found ?? []));
    return found !== undefined;
  };
  if (!take(text) && !splitList(text).every((piece) => take(piece) || piece.split(/[+/]/).every(take))) return false;
  const trial = newDraft(format.type);
  if (readings.some(([column, value]) => refusalOf(() => column.read(value, trial, "")))) return false;
  for (const [column, value] of readings) column.read(value, draft, "");
  return readings.length > 0;
}

/** Reads the values that end a text, and gives back the name that is left. A number needs `takesNumbers`. */
export function readName(text: string, draft: Draft, format: Format, takesNumbers: boolean): string {
  const name = text.trim();
  if (knownItems(format.context, format.type).named(name) && !/[-−–+]\s*\d+$/.test(name)) return name;

  const bracket = /\(([^()]*)\)$/.exec(name);
  if (bracket) {
    const isRead = readValues(bracket[1] ?? "", draft, format);
    return isRead ? readName(name.slice(0, bracket.index), draft, format, takesNumbers) : name;
  }
  const { main } = format;
  if (!main || !takesNumbers || isGiven(draft.source, main)) return name;
  const starts = [...name.matchAll(/^|[\s:=]+|(?<=\p{L})(?=[+−])/gu)].slice(-MOST_WORDS);
  for (const { index, 0: gap } of starts) {
    const value = name.slice(index + gap.length);
    if (!isNumeric(value) && !isDice(value) && !main.holds?.(value)) continue;
    main.read(value, draft, "");
    return readName(name.slice(0, index), draft, format, false);
  }
  return name;
}
