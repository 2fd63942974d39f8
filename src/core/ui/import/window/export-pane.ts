/** The window's second tab: a table of what is there, or a blank one. */
import type { GameModels } from "../../../data/game.ts";
import { tableText } from "../../../data/import/table-text.ts";
import type { ImportContext } from "../../../engine/import/context.ts";
import { blankRows, exportRows } from "../../../engine/import/export-table.ts";
import { formatOf } from "../../../engine/import/format.ts";
import type { DocumentSource } from "../../../engine/import/shapes.ts";
import { t } from "../../../engine/text.ts";
import { type Destination, destinationsOf, worldDestination } from "../destinations.ts";
import { placeMenu, typeMenu } from "./menus.ts";
import { contextOf } from "../reading.ts";
import { shortened, typeLabel } from "./row-views.ts";

export interface ExportChoice {
  type: string;
  place: string;
}

const SAMPLE_ROWS = 12;
const SAMPLE_COLUMNS = 7;
const SAMPLE_LENGTH = 24;

function placesFor(played: GameModels, type: string): Destination[] {
  return destinationsOf(played).filter((destination) => destination.storeFor(type));
}

function placeOf(played: GameModels, { type, place }: ExportChoice): Destination {
  return placesFor(played, type).find(({ id }) => id === place) ?? worldDestination(played);
}

/** In the order in which they are stored, which is how an import pairs namesakes. */
async function documentsOf(played: GameModels, choice: ExportChoice): Promise<DocumentSource[]> {
  const stored = (await placeOf(played, choice).storeFor(choice.type)?.read()) ?? [];
  return stored.filter(({ type }) => type === choice.type);
}

function save(rows: string[][], name: string): void {
  foundry.utils.saveDataToFile(tableText(rows, "file"), "text/csv", `${name}.csv`);
}

export async function saveTable(played: GameModels, choice: ExportChoice): Promise<void> {
  const context = await contextOf(played);
  const rows = exportRows(await documentsOf(played, choice), formatOf(context, choice.type));
  save(rows, `${typeLabel(context, choice.type)} - ${placeOf(played, choice).label}`);
}

export async function copyTable(played: GameModels, choice: ExportChoice): Promise<void> {
  const rows = exportRows(await documentsOf(played, choice), formatOf(await contextOf(played), choice.type));
  await game.clipboard.copyPlainText(tableText(rows, "clipboard"));
}

export async function saveBlankTable(played: GameModels, type: string): Promise<void> {
  const context = await contextOf(played);
  save(blankRows(formatOf(context, type)), typeLabel(context, type));
}

export async function exportView(played: GameModels, context: ImportContext, choice: ExportChoice): Promise<object> {
  const { type } = choice;
  const documents = await documentsOf(played, choice);
  const sample = documents.slice(0, SAMPLE_ROWS);
  const table = sample.length > 0 ? exportRows(sample, formatOf(context, type)) : blankRows(formatOf(context, type));
  const [header, ...rows] = table.map((cells) =>
    cells.slice(0, SAMPLE_COLUMNS).map((cell) => shortened(cell, SAMPLE_LENGTH)),
  );
  const otherColumns = (table[0]?.length ?? 0) - SAMPLE_COLUMNS;
  const hidden = documents.length - sample.length;
  return {
    typeMenu: typeMenu(played, context, type),
    placeMenu: placeMenu(placesFor(played, type), placeOf(played, choice).id),
    count: t("QUATUOR.importWindow.rows", { count: documents.length }),
    isEmpty: documents.length === 0,
    header,
    otherColumns: otherColumns > 0 ? t("QUATUOR.importWindow.export.otherColumns", { count: otherColumns }) : "",
    rows,
    more: hidden > 0 ? t("QUATUOR.importWindow.andMore", { count: hidden }) : "",
  };
}
