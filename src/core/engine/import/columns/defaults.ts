/** What a new document gets where its text is silent, and what must be said of it. */
import { isObject, type Json, type JsonObject, setValueAt, valueAt } from "../../../rules/json.ts";
import { t } from "../../text.ts";
import { wholeSystem } from "../context.ts";
import type { DocumentSource, ItemSource, Remark } from "../shapes.ts";
import { withoutBrackets } from "./cell-values.ts";
import { type Column, type Format, isGiven, remark, spelling } from "./column.ts";
import { knownItems } from "./known-items.ts";
import { wordsOf } from "./name-index.ts";

export function merged(base: JsonObject, over: JsonObject): JsonObject {
  const result = structuredClone(base);
  for (const [key, value] of Object.entries(over)) {
    const under = result[key];
    result[key] = isObject(under) && isObject(value) ? merged(under, value) : structuredClone(value);
  }
  return result;
}

export function nested(byPath: JsonObject): JsonObject {
  const system = {};
  for (const [path, value] of Object.entries(byPath)) setValueAt(system, path, value);
  return system;
}

export function whole({ context }: Format, source: DocumentSource): DocumentSource {
  const items = (source.items ?? []).map((item) => ({ ...item, system: wholeSystem(context, item) }));
  return { ...source, system: wholeSystem(context, source), items };
}

/** The known item that a new one takes after: its namesake, "Épée" for "Épée longue", "Jeu" for "Jeu (dés)". */
export function modelFor({ context, type, isActor }: Format, name: string): ItemSource | undefined {
  if (isActor) return undefined;
  const known = knownItems(context, type);
  const isWeapon = type === `${context.gameId}Weapon`;
  return known.named(name) ?? known.named(isWeapon ? (wordsOf(name)[0] ?? "") : withoutBrackets(name));
}

/** The columns that would change a roll, and that the text left out. */
export function missingEssentials(format: Format, given: DocumentSource, defaults: JsonObject): Column[] {
  const system = wholeSystem(format.context, { ...given, system: merged(defaults, given.system) });
  const essentials = (format.vocabulary.essentials?.(system) ?? []).flatMap((id) => format.byId.get(id) ?? []);
  const missing = essentials.filter((column) => !isGiven(given, column));
  // A compound speaks for its own fields.
  return missing.filter(({ id }) => !missing.some((other) => other.id !== id && other.paths.includes(id)));
}

/** The model's values in these columns, and what follows from them: a weapon that takes after a bow shoots. */
export function valuesOf({ vocabulary }: Format, model: ItemSource, columns: readonly Column[]): JsonObject {
  const values = columns.flatMap(({ paths }) => paths).map((path) => [path, valueAt(model.system, path)] as const);
  const system = nested(Object.fromEntries(values.filter((entry): entry is [string, Json] => entry[1] !== undefined)));
  vocabulary.settle?.(system);
  return system;
}

export function startingValues(format: Format, source: DocumentSource): JsonObject {
  return nested(format.vocabulary.starting?.(whole(format, source)) ?? {});
}

/** Says what stands in for these columns. `source` has its defaults. */
export function defaultsRemarks(
  format: Format,
  source: DocumentSource,
  missing: Column[],
  model?: ItemSource,
): Remark[] {
  if (missing.length === 0) return [];
  const full = whole(format, source);
  const values = missing
    .map((column) =>
      t("QUATUOR.columns.value", { column: withoutBrackets(column.label), value: spelling(column, full) || "—" }),
    )
    .join(" · ");
  const words = { name: source.name, values };
  if (!model) return [remark("guessed", "QUATUOR.columns.byDefault", words)];
  if (model.name === source.name) return [remark("guessed", "QUATUOR.columns.afterNamesake", words)];
  return [remark("guessed", "QUATUOR.columns.afterModel", { ...words, model: model.name })];
}
