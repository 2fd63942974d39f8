/** The columns of a sub-type, from its schema and its game's vocabulary. */
import { fieldAt } from "../../rules/fields.ts";
import { parseText } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { t } from "../text.ts";
import { withoutBrackets } from "./columns/cell-values.ts";
import { coinColumn } from "./columns/coin-column.ts";
import type { Column, Format } from "./columns/column.ts";
import { ACTOR_NAMES, COMMON_NAMES, KIND_NAMES, LIST_VALUE_NAMES } from "./columns/common-names.ts";
import { compoundColumn } from "./columns/compound-columns.ts";
import { fieldColumns } from "./columns/field-columns.ts";
import { readValues } from "./columns/inline.ts";
import { keptColumn } from "./columns/kept-data.ts";
import { knownItems } from "./columns/known-items.ts";
import { listColumn, skillColumn } from "./columns/list-columns.ts";
import { NameIndex } from "./columns/name-index.ts";
import { type ImportContext, typeIn, typeLabel } from "./context.ts";
import type { TypeVocabulary } from "./game-import.ts";
import type { Labels } from "./shapes.ts";

export type { Column, Format } from "./columns/column.ts";

export const DETAILS_COLUMN = "details";

const COIN_LABELS = { price: "QUATUOR.columns.price", purse: "QUATUOR.purse.title" };
/** Books shorten a score to its first letters: "FOR", "Agi". */
const SCORE_LETTERS = 3;
const IMAGE = /\.(?:svg|png|webp|jpe?g|gif|avif)(?:\?.*)?$/i;

function kindOf({ gameId }: ImportContext, type: string): string {
  return type.slice(gameId.length);
}

function nameColumn(context: ImportContext, type: string): Column {
  const others = typeIn(context, type).isActor ? ACTOR_NAMES : (KIND_NAMES[kindOf(context, type)] ?? []);
  const kinds = [...context.textsOf(typeLabel(context, type)).flatMap((text) => text.split(/ o[ur] /)), ...others];
  return {
    id: "name",
    label: t("QUATUOR.field.name"),
    names: kinds.flatMap((kind) => [
      kind,
      ...["nom du", "nom de la", "nom de l’"].map((of) => `${of} ${kind}`),
      `${kind} name`,
    ]),
    paths: [],
    isUsual: true,
    read(cell, { source }) {
      source.name = parseText("QUATUOR.field.name", cell.replace(/[\s\p{Cc}]+/gu, " "), LIMITS.name);
    },
    write: ({ name }) => name,
  };
}

function imageColumn(): Column {
  return {
    id: "img",
    label: t("QUATUOR.columns.image"),
    names: [],
    paths: [],
    isUsual: false,
    read(cell, { source }) {
      if (!IMAGE.test(cell)) throw new Refusal("QUATUOR.columns.fix.image");
      source.img = cell;
    },
    holds: (cell) => IMAGE.test(cell),
  };
}

/** What a list gives in brackets. If it holds no value, it is part of the name: "Connaissance (dragons)". */
function detailsColumn(context: ImportContext, type: string): Column {
  return {
    id: DETAILS_COLUMN,
    label: t("QUATUOR.columns.details"),
    names: [],
    paths: [],
    isUsual: false,
    repeats: true,
    read(cell, draft) {
      if (readValues(cell, draft, formatOf(context, type))) return;
      draft.source.name = parseText("QUATUOR.field.name", `${draft.source.name} (${cell})`, LIMITS.name);
    },
  };
}

function listColumns(context: ImportContext): Column[] {
  const types = Object.keys(context.types).filter((type) => !typeIn(context, type).isActor);
  const formats = types.map((type) => formatOf(context, type));
  return formats.flatMap((format) => {
    const kind = kindOf(context, format.type);
    const list = listColumn(format, formats);
    list.names.push(...(KIND_NAMES[kind] ?? []), ...(LIST_VALUE_NAMES[kind] ?? []));
    return format.type === context.skillType && format.main ? [list, skillColumn(format, format.main)] : [list];
  });
}

function coinPaths(context: ImportContext, type: string): [path: string, label: string][] {
  return Object.entries(COIN_LABELS).filter(([path]) => path in typeIn(context, type).fields);
}

function hasCoins({ coins }: ImportContext): boolean {
  return coins.some(({ isRemoved }) => !isRemoved);
}

function isNumber(context: ImportContext, type: string, id: string): boolean {
  return fieldAt({ kind: "group", fields: typeIn(context, type).fields }, id)?.kind === "number";
}

/** With no word from the game, every field is usual, and a number with no label goes to the first that takes one. */
function vocabularyOf(context: ImportContext, type: string): TypeVocabulary {
  const own = context.vocabulary.types[type];
  if (own) return own;
  const ids = fieldColumns(context, type, { usual: [] }).map(({ id }) => id);
  const usual = ids.filter((id) => !["description", "notes", "natural"].includes(id));
  const main = usual.find((id) => isNumber(context, type, id));
  return main && !typeIn(context, type).isActor ? { usual: [...usual, "price"], main } : { usual };
}

function columnsOf(context: ImportContext, type: string, vocabulary: TypeVocabulary): Column[] {
  const { isActor } = typeIn(context, type);
  const compounds = (vocabulary.compounds ?? []).map((compound) => compoundColumn(context, type, compound));
  const all = [
    nameColumn(context, type),
    ...compounds,
    ...fieldColumns(context, type, vocabulary).filter(({ id }) => !compounds.some((compound) => compound.id === id)),
    ...(hasCoins(context) ? coinPaths(context, type).map(([path, label]) => coinColumn(context, path, label)) : []),
    ...(isActor ? listColumns(context) : []),
    detailsColumn(context, type),
    imageColumn(),
    keptColumn(context, type),
  ];
  const usual = ["name", ...vocabulary.usual, isActor ? "notes" : "description"];
  const rankOf = ({ id }: Column): number => (usual.includes(id) ? usual.indexOf(id) : usual.length);
  return all
    .toSorted((first, second) => rankOf(first) - rankOf(second))
    .map((column) => {
      const { id, label, names } = column;
      const isUsual = usual.includes(id);
      const isScore = isActor && isUsual && isNumber(context, type, id);
      const letters = isScore
        ? names.filter((name) => /^\p{L}+$/u.test(name)).map((name) => name.slice(0, SCORE_LETTERS))
        : [];
      const others = [...(vocabulary.names?.[id] ?? []), ...(COMMON_NAMES[id] ?? [])];
      return { ...column, isUsual, names: [...names, label, ...others, ...letters] };
    });
}

function unreadHeaders(context: ImportContext, type: string, { derived = [] }: TypeVocabulary): NameIndex<string> {
  const prices = hasCoins(context) ? [] : coinPaths(context, type).flatMap(([path]) => COMMON_NAMES[path] ?? []);
  return new NameIndex([
    ...derived.map((name) => [name, "QUATUOR.columns.derived"] as const),
    ...prices.map((name) => [name, "QUATUOR.columns.noCoins"] as const),
  ]);
}

function labelsOf({ context, isActor, columns, byName, unread }: Omit<Format, "labels">): Labels {
  const skills = context.skillType === undefined ? undefined : knownItems(context, context.skillType);
  const isSkill = (text: string): boolean => skills?.named(text) !== undefined;
  const isNamed = (text: string): boolean => byName.named(text).length > 0 || unread.named(text).length > 0;
  return {
    isSkill,
    isLabel: (text) => (isNamed(text) || isNamed(withoutBrackets(text))) && !(isActor && isSkill(text)),
    fieldNamed(label) {
      const [column, ...others] = byName.named(label);
      return others.length === 0 && !column?.repeats ? column?.id : undefined;
    },
    fieldsHolding: (text) => columns.filter((column) => !column.repeats && column.holds?.(text)).map(({ id }) => id),
  };
}

function newFormat(context: ImportContext, type: string): Format {
  const { isActor } = typeIn(context, type);
  const vocabulary = vocabularyOf(context, type);
  const columns = columnsOf(context, type, vocabulary);
  const byId = new Map(columns.map((column) => [column.id, column]));
  const format = {
    context,
    type,
    isActor,
    vocabulary,
    columns,
    byId,
    byName: new NameIndex(columns.flatMap((column) => column.names.map((name) => [name, column] as const))),
    unread: unreadHeaders(context, type, vocabulary),
    prose: byId.get(isActor ? "notes" : "description"),
    main: byId.get(vocabulary.main ?? ""),
  };
  return { ...format, labels: labelsOf(format) };
}

const formats = new WeakMap<ImportContext, Map<string, Format>>();

export function formatOf(context: ImportContext, type: string): Format {
  const byType = formats.get(context) ?? new Map<string, Format>();
  formats.set(context, byType);
  const format = byType.get(type) ?? newFormat(context, type);
  byType.set(type, format);
  return format;
}
