/** The context of the window's first tab. */
import type { ImportContext } from "../../../engine/import/context.ts";
import { type Fate, FATES } from "../../../engine/import/write/plan.ts";
import { phraseText, t } from "../../../engine/text.ts";
import { destinationsOf, NEW_PACK } from "../destinations.ts";
import type { ImportDraft } from "./draft.ts";
import { columnMenu, placeMenu, typeMenu } from "./menus.ts";
import type { Reading } from "../reading.ts";
import { remarkText } from "../remarks.ts";
import { problemsFirst, remarkView, rowView, shortened, typeLabel } from "./row-views.ts";

/** How much of a long preview is drawn. */
export interface Shown {
  fate: Fate | "";
  rows: number;
}

export const ROWS_AT_A_TIME = 50;
const REMARKS_UNFOLDED = 4;
const MOST_REMARKS = 200;
const SAMPLE_ROWS = 20;
const SAMPLE_LENGTH = 28;

function columnViews({ table }: Reading): object[] {
  if (!table) return [];
  const { grid, mapping, format } = table;
  const firstRows = grid.rows.slice(0, SAMPLE_ROWS);
  return grid.header.map((header, index) => {
    const title = shortened(header, SAMPLE_LENGTH) || t("QUATUOR.importWindow.column", { number: index + 1 });
    const samples = firstRows.map(({ cells }) => cells[index] ?? "").filter((cell) => cell !== "");
    return {
      index,
      title,
      sample: shortened(samples.join(" · "), SAMPLE_LENGTH),
      isIgnored: !mapping[index],
      menu: columnMenu(format, mapping[index] ?? ""),
    };
  });
}

function sourceView(draft: ImportDraft, context: ImportContext, reading: Reading, index: number): object {
  const { source, type, isExport, remarks, refusal, rows } = reading;
  const isGuessed = source.type === "" && type !== "";
  const guess = isGuessed
    ? t("QUATUOR.importWindow.guessedType", { type: typeLabel(context, type) })
    : t("QUATUOR.importWindow.guessType");
  const remarkViews = remarks.slice(0, MOST_REMARKS).map((remark) => remarkView(remark, remarkText(remark)));
  const folded = remarks.length - REMARKS_UNFOLDED;
  return {
    index,
    file: source.file,
    title: source.file || t("QUATUOR.importWindow.pasted"),
    count: t("QUATUOR.importWindow.rows", { count: rows.length }),
    removeLabel: t("QUATUOR.importWindow.remove", { name: source.file }),
    typeMenu: !isExport && typeMenu(draft.played, context, source.type, { value: "", label: guess }),
    columns: columnViews(reading),
    refusal: refusal && phraseText(refusal),
    remarks: remarkViews.slice(0, REMARKS_UNFOLDED),
    moreRemarks: remarkViews.slice(REMARKS_UNFOLDED),
    moreLabel: folded > 0 ? t("QUATUOR.importWindow.andMore", { count: folded }) : "",
  };
}

function previewView({ preview, readings }: ImportDraft, context: ImportContext, shown: Shown): object {
  const all = preview?.plan.rows ?? [];
  const counts = FATES.map((fate) => ({ fate, count: all.filter((row) => row.fate === fate).length }));
  const present = counts.filter(({ count }) => count > 0);
  const filter = present.find(({ fate }) => fate === shown.fate)?.fate;
  const rows = problemsFirst(filter ? all.filter(({ fate }) => fate === filter) : all);
  const showsOrigin = readings.length > 1 || readings.some(({ isExport }) => isExport);
  const hidden = rows.length - shown.rows;
  return {
    fates: present.map(({ fate, count }) => ({
      fate,
      label: t(`QUATUOR.importWindow.count.${fate}`, { count }),
      isPressed: fate === filter,
    })),
    rows: rows.slice(0, shown.rows).map((row) => rowView(context, row, showsOrigin)),
    more: hidden > 0 ? t("QUATUOR.importWindow.showMore", { count: hidden }) : "",
  };
}

export function importView(draft: ImportDraft, context: ImportContext, shown: Shown): object {
  const { played, place, preview, readings } = draft;
  const newPack = { value: NEW_PACK, label: t("QUATUOR.importWindow.place.newPack") };
  const obstacle = draft.refusal ?? preview?.obstacle;
  return {
    sources: readings.map((reading, index) => sourceView(draft, context, reading, index)),
    placeMenu: placeMenu(destinationsOf(played), place, newPack),
    placeHint: t(`QUATUOR.importWindow.placeHint.${preview?.destination.kind ?? "world"}`),
    asksPackLabel: place === NEW_PACK,
    packLabel: draft.packLabel,
    obstacle: obstacle && phraseText(obstacle),
    ...previewView(draft, context, shown),
  };
}
