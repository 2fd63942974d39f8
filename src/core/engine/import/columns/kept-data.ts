/** An export's last column: as JSON, all that its other cells cannot spell, such as effects and an actor's items. */
import { initialValue, validData } from "../../../rules/field-values.ts";
import { type AnyField, leafFields } from "../../../rules/fields.ts";
import { isObject, isSameJson, type JsonObject, setValueAt, valueAt } from "../../../rules/json.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { t } from "../../text.ts";
import { type ImportContext, typeIn, wholeSystem } from "../context.ts";
import type { DocumentSource, ItemSource } from "../shapes.ts";
import type { Column } from "./column.ts";

export const KEPT_COLUMN = "keptData";

/** What is kept of a document beside its `system` and its items. */
const ENVELOPE: Record<string, (value: unknown) => boolean> = {
  name: (value) => typeof value === "string",
  img: (value) => typeof value === "string",
  effects: (value) => Array.isArray(value) && value.every(isObject),
  flags: isObject,
  prototypeToken: isObject,
};

/** An actor's items keep their ids, which links and the order of the sheet use. */
const OWNED_ENVELOPE: typeof ENVELOPE = {
  ...ENVELOPE,
  _id: (value) => typeof value === "string",
  sort: (value) => typeof value === "number",
};

/** As in any copy, the log stays behind. */
const HISTORY = new Set(["receipts", "log", "lastCardWrite", "marks"]);

function isEmpty(value: unknown): boolean {
  return typeof value === "object" ? Object.keys(value ?? {}).length === 0 : value === undefined;
}

function envelopeOf(source: object, keys: typeof ENVELOPE): object {
  return Object.fromEntries(
    Object.entries(source).filter(([key, value]) => Object.hasOwn(keys, key) && !isEmpty(value)),
  );
}

export function storedLeaves(context: ImportContext, type: string): [string, AnyField][] {
  return leafFields({ kind: "group", fields: typeIn(context, type).fields }).filter(([path]) => !HISTORY.has(path));
}

function systemAt(system: JsonObject, paths: readonly string[]): JsonObject {
  const kept = {};
  for (const path of ["format", ...paths]) setValueAt(kept, path, valueAt(system, path));
  return kept;
}

function keptItem(context: ImportContext, item: ItemSource): object {
  const system = wholeSystem(context, item);
  const changed = storedLeaves(context, item.type).filter(
    ([path, field]) => !isSameJson(valueAt(system, path), initialValue(field)),
  );
  const paths = changed.map(([path]) => path);
  return { type: item.type, ...envelopeOf(item, OWNED_ENVELOPE), system: systemAt(system, paths) };
}

/** Tells whether a cell was edited, in whatever language it was written, without repeating it. */
export function fingerprint(cell: string): number {
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const character of cell.normalize("NFC")) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return hash;
}

/** `paths` are the fields to keep, and `cells` the cells that only show them, by column id. */
export function keptCell(
  context: ImportContext,
  source: DocumentSource,
  paths: readonly string[],
  cells: ReadonlyMap<string, string>,
): string {
  const items = (source.items ?? []).filter(({ type }) => Object.hasOwn(context.types, type));
  return JSON.stringify({
    type: source.type,
    ...envelopeOf(cells.has("name") ? source : { ...source, name: undefined }, ENVELOPE),
    system: systemAt(source.system, paths),
    ...(items.length > 0 && { items: items.map((item) => keptItem(context, item)) }),
    ...(cells.size > 0 && { cells: Object.fromEntries([...cells].map(([id, cell]) => [id, fingerprint(cell)])) }),
  });
}

function damaged(): Refusal {
  return new Refusal("QUATUOR.columns.fix.keptData");
}

function readKept(context: ImportContext, data: unknown, keys: typeof ENVELOPE): ItemSource {
  if (!isObject(data) || !isObject(data.system)) throw damaged();
  const { type } = data;
  if (typeof type !== "string" || !Object.hasOwn(context.types, type)) throw damaged();
  if (Object.entries(keys).some(([key, fits]) => key in data && !fits(data[key]))) throw damaged();
  const { fields, migrate } = typeIn(context, type);
  const latest = fields.format && initialValue(fields.format);
  if (Number(data.system.format) > Number(latest)) throw new Refusal("QUATUOR.migration.newerDocument");
  const system = migrate(data.system as JsonObject);
  validData(fields, system);
  return { type, name: "", ...envelopeOf(data, keys), system };
}

function parsed(cell: string): unknown {
  try {
    return JSON.parse(cell);
  } catch {
    throw damaged();
  }
}

export function keptColumn(context: ImportContext, type: string): Column {
  const { isActor } = typeIn(context, type);
  return {
    id: KEPT_COLUMN,
    label: t("QUATUOR.columns.keptData"),
    names: context.textsOf("QUATUOR.columns.keptData"),
    paths: [],
    isUsual: false,
    read(cell, draft) {
      const data = parsed(cell);
      const source = readKept(context, data, ENVELOPE);
      if (source.type !== type) {
        const kind = typeIn(context, source.type).isActor ? "Actor" : "Item";
        throw new Refusal("QUATUOR.columns.fix.otherType", { type: `TYPES.${kind}.${source.type}` });
      }
      const listed = valueAt(data, "items") ?? [];
      if (!Array.isArray(listed)) throw damaged();
      const items = listed.map((item) => readKept(context, item, OWNED_ENVELOPE));
      if (items.some((item) => item.name === "" || typeIn(context, item.type).isActor)) throw damaged();
      draft.source = isActor ? { ...source, items } : source;
      draft.isExact = true;
      if (isObject(data) && isObject(data.cells)) draft.keptCells = data.cells;
    },
    holds: (cell) => cell.startsWith(`{"type":"${type}"`),
  };
}
