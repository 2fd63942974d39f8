/** From the texts that the GM gave to rows, through whichever reader suits each. */
import { type GameModels, skillTypeOf } from "../../data/game.ts";
import { loadImportContext } from "../../data/import/context.ts";
import { readExportedFile } from "../../data/import/exported-file.ts";
import { readGrid } from "../../data/import/read-grid.ts";
import { listedSkills } from "../../data/starters.ts";
import type { ImportContext } from "../../engine/import/context.ts";
import { looksLikeJson } from "../../engine/import/files/json-text.ts";
import { type Format, formatOf } from "../../engine/import/format.ts";
import { guessType } from "../../engine/import/guess-type.ts";
import { checkRowCount } from "../../engine/import/limits.ts";
import { type Mapping, matchColumns } from "../../engine/import/match-columns.ts";
import { type Pause, ROWS_BETWEEN_PAUSES } from "../../engine/import/pause.ts";
import { readEntries, withDefaults } from "../../engine/import/read-entries.ts";
import type { Grid, ItemSource, Remark } from "../../engine/import/shapes.ts";
import { isReadable, type Row } from "../../engine/import/write/plan.ts";
import { type Phrase, phrase, Refusal } from "../../rules/refusal.ts";

/** A paste or a file, with what the GM has said of it. */
export interface Source {
  /** Blank for the paste. */
  file: string;
  text: string;
  /** Blank to have it guessed. */
  type: string;
  /** The GM's own choice of a field, by column. */
  chosen: Record<number, string>;
}

export interface Reading {
  source: Source;
  /** It is JSON, which names its own sub-types and has no columns. */
  isExport: boolean;
  /** What it was read as. Blank when that could not be guessed. */
  type: string;
  table?: { grid: Grid; mapping: Mapping; format: Format };
  rows: Row[];
  /** About the whole text, or about lines that are not rows. */
  remarks: Remark[];
  refusal?: Phrase;
}

const HEAD_CHARACTERS = 20_000;

/** Items and NPCs. Characters come from exported files. */
export function tableTypes({ items, actors }: GameModels): string[] {
  return [...Object.keys(items), ...Object.keys(actors).filter((type) => !type.endsWith("Character"))];
}

function knowing(context: ImportContext, items: readonly ItemSource[]): ImportContext {
  return items.length > 0 ? { ...context, known: [...context.known, ...items] } : context;
}

export async function contextOf(played: GameModels): Promise<ImportContext> {
  return knowing(await loadImportContext(played), listedSkills(played));
}

function guessedType(played: GameModels, context: ImportContext, text: string): string {
  const head = text.slice(0, text.lastIndexOf("\n", HEAD_CHARACTERS) + 1);
  const guessFrom = (sample: string): string =>
    guessType(context, (labels) => readGrid(sample, labels), tableTypes(played)) ?? "";
  if (text.length <= HEAD_CHARACTERS || head === "") return guessFrom(text);
  try {
    return guessFrom(head);
  } catch (error) {
    // The cut may have fallen inside a quoted cell.
    if (error instanceof Refusal) return guessFrom(text);
    throw error;
  }
}

async function noting(reading: Reading, read: () => Promise<void>): Promise<void> {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reading.refusal = error;
  }
}

async function identify(played: GameModels, context: ImportContext, reading: Reading): Promise<void> {
  const { file, text, type } = reading.source;
  reading.isExport = looksLikeJson(text);
  const entries = await readExportedFile(text);
  if (entries) {
    reading.rows = entries.map((entry) => ({ ...entry, file, isWhole: true, columns: [] }));
    return;
  }
  reading.type = type || guessedType(played, context, text);
  if (!reading.type) reading.refusal = phrase("QUATUOR.importWindow.pickType");
}

async function readTable(context: ImportContext, reading: Reading, pause: Pause | undefined): Promise<void> {
  const { file, text, chosen } = reading.source;
  const format = formatOf(context, reading.type);
  await pause?.();
  const grid = readGrid(text, format.labels);
  await pause?.();
  const { mapping, remarks } = matchColumns(grid, format, chosen);
  const columns = mapping.filter((id) => id !== "");
  reading.table = { grid, mapping, format };
  for (let start = 0; start < grid.rows.length; start += ROWS_BETWEEN_PAUSES) {
    await pause?.();
    const rows = grid.rows.slice(start, start + ROWS_BETWEEN_PAUSES);
    const entries = readEntries({ ...grid, rows }, mapping, format);
    reading.rows.push(...entries.map((entry) => ({ ...entry, file, isWhole: false, columns })));
  }
  const rowsByLine = new Map(reading.rows.toReversed().map((row) => [row.line, row]));
  for (const remark of [...remarks, ...grid.remarks]) {
    const row = rowsByLine.get(remark.line ?? 0);
    if (row && !remarks.includes(remark)) row.remarks = [...row.remarks, remark];
    else reading.remarks.push(remark);
  }
}

/** Skills are read first and NPCs last, so that one file may name what another brings. Throws past the limit of rows. */
export async function readSources(
  played: GameModels,
  world: ImportContext,
  sources: readonly Source[],
  pause?: Pause,
): Promise<Reading[]> {
  let context = world;
  const readings = sources.map((source): Reading => ({ source, isExport: false, type: "", rows: [], remarks: [] }));
  for (const reading of readings) await noting(reading, () => identify(played, context, reading));

  function rankOf({ type }: Reading): number {
    if (type === skillTypeOf(played)) return 0;
    return type in played.items ? 1 : 2;
  }
  const tables = readings.filter(({ type }) => type !== "").sort((first, second) => rankOf(first) - rankOf(second));
  for (const reading of tables) {
    await noting(reading, () => readTable(context, reading, pause));
    const isNeededLater = reading !== tables.at(-1) && reading.type in played.items;
    if (isNeededLater) context = knowing(context, reading.rows.filter(isReadable).map(withDefaults));
  }
  checkRowCount(readings.reduce((count, { rows }) => count + rows.length, 0));
  return readings;
}
