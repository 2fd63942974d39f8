/** From the rows of a grid to the documents that they describe. */
import { folded } from "../../rules/input.ts";
import { phraseText, t } from "../text.ts";
import { isBlank } from "./columns/cell-values.ts";
import {
  type Column,
  type Draft,
  type Format,
  newDraft,
  noteDoubt,
  quoted,
  refusalOf,
  remark,
} from "./columns/column.ts";
import { defaultsRemarks, merged, missingEssentials, modelFor, startingValues, valuesOf } from "./columns/defaults.ts";
import { unguarded } from "./columns/formula-guard.ts";
import { readName } from "./columns/inline.ts";
import { fingerprint, KEPT_COLUMN } from "./columns/kept-data.ts";
import { knownItems } from "./columns/known-items.ts";
import { addListedItems } from "./columns/owned-items.ts";
import { equip, lackingItems } from "./columns/playable.ts";
import { DETAILS_COLUMN, formatOf } from "./format.ts";
import type { Mapping } from "./match-columns.ts";
import type { Defaults, DocumentSource, Entry, Grid, GridRow } from "./shapes.ts";

interface Step {
  index: number;
  column: Column;
  header: string;
}

/** The kept data lie under the other cells. Details come last, to fill only what no column has. */
function stepsOf({ header }: Grid, mapping: Mapping, { byId }: Format): Step[] {
  const steps = mapping.flatMap((id, index) => {
    const column = byId.get(id);
    return column ? [{ index, column, header: header[index] ?? "" }] : [];
  });
  const rankOf = ({ column }: Step): number => Number(column.id === DETAILS_COLUMN) - Number(column.id === KEPT_COLUMN);
  return steps.sort((first, second) => rankOf(first) - rankOf(second));
}

function attempt(draft: Draft, column: string, value: string, read: () => void): void {
  const refusal = refusalOf(read);
  if (!refusal) return;
  const words = { column, value: quoted(value), fix: phraseText(refusal) };
  draft.remarks.push(remark("unreadable", "QUATUOR.columns.unreadable", words));
}

function readCells({ cells }: GridRow, steps: readonly Step[], format: Format): Draft {
  const draft = newDraft(format.type);
  for (const { index, column, header } of steps) {
    const typed = (cells[index] ?? "").trim();
    const cell = unguarded(typed);
    const isKept = draft.isExact && draft.keptCells[column.id] === fingerprint(cell);
    if (isBlank(typed) || isKept) continue;
    attempt(draft, quoted(header) || column.label, cell, () => column.read(cell, draft, header));
  }
  addListedItems(draft);
  return draft;
}

/** A skill's name may end with its value, and so may arms in a list. "Potion 2" and "Épée +1" are names. */
function mayEndWithValue(name: string, { type, context }: Format, layout: Grid["layout"]): boolean {
  if (type === context.skillType) return true;
  const isArms = [`${context.gameId}Weapon`, `${context.gameId}Armour`].includes(type);
  return isArms && layout === "list" && /(?:\p{L} \d+|\dd\d+)$/iu.test(name);
}

function takeValuesFromName(draft: Draft, format: Format, layout: Grid["layout"]): void {
  const { source, remarks } = draft;
  const { name } = source;
  if (format.isActor) return;
  attempt(draft, t("QUATUOR.field.name"), name, () => {
    const read = newDraft(format.type);
    read.source.system = structuredClone(source.system);
    const rest = readName(name, read, format, mayEndWithValue(name, format, layout));
    if (rest === "" || folded(rest) === folded(name)) return;
    Object.assign(source, { name: rest, system: read.source.system });
    remarks.push(...read.remarks);
  });
}

/** A skill is the known one of its name. Another item takes from its model only what a roll needs. */
function itemDefaults({ source, remarks }: Draft, format: Format): Defaults {
  const model = modelFor(format, source.name);
  const isSkill = format.type === format.context.skillType;
  const isNamesake = knownItems(format.context, format.type).named(source.name) !== undefined;
  const known = model && isSkill && isNamesake ? { ...model.system, description: "", formerNames: [] } : {};
  const starting = merged(startingValues(format, source), known);
  const missing = missingEssentials(format, source, starting);
  const system = merged(starting, model ? valuesOf(format, model, missing) : {});
  remarks.push(...defaultsRemarks(format, { ...source, system: merged(system, source.system) }, missing, model));
  return { system, ...(model?.img && { img: model.img }) };
}

function actorDefaults(draft: Draft, format: Format): Defaults {
  const { source, remarks } = draft;
  const { context } = format;
  const system = startingValues(format, source);
  remarks.push(...defaultsRemarks(format, source, missingEssentials(format, source, system)));
  equip(format, source.items ?? []);
  const skills = context.skillType === undefined ? undefined : formatOf(context, context.skillType);
  const weaponType = `${context.gameId}Weapon`;
  return {
    system,
    items: weaponType in context.types ? lackingItems(formatOf(context, weaponType), skills, draft) : [],
  };
}

function readEntry(row: GridRow, steps: readonly Step[], format: Format, layout: Grid["layout"]): Entry {
  const { line } = row;
  const draft = readCells(row, steps, format);
  const { source, remarks, isExact } = draft;
  const isSound = (): boolean => remarks.every(({ kind }) => kind !== "unreadable");
  if (source.name === "" && isSound()) remarks.push(remark("unreadable", "QUATUOR.columns.noName"));
  if (!isExact) takeValuesFromName(draft, format, layout);
  if (!isExact) format.vocabulary.settle?.(source.system);
  if (!isExact) noteDoubt(draft, format);
  const ofText = remarks.length;
  const defaults =
    !isExact && isSound() && (format.isActor ? actorDefaults(draft, format) : itemDefaults(draft, format));
  for (const each of remarks.slice(ofText)) each.isOfDefaults = true;
  return { line, source, remarks: remarks.map((each) => ({ ...each, line })), ...(defaults && { defaults }) };
}

/** An entry for each row that holds something to read. */
export function readEntries(grid: Grid, mapping: Mapping, format: Format): Entry[] {
  const steps = stepsOf(grid, mapping, format);
  return grid.rows
    .filter(({ cells }) => !cells.every(isBlank))
    .map((row) => readEntry(row, steps, format, grid.layout));
}

/** The document to create. An update takes the entry's `source` alone. */
export function withDefaults({ source, defaults }: Entry): DocumentSource {
  if (!defaults) return source;
  const { system, items, ...others } = defaults;
  const owned = items && { items: [...(source.items ?? []), ...items] };
  return { ...others, ...source, system: merged(system, source.system), ...owned };
}
