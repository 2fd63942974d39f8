/** Makes one of an actor's items from a few words: "Esquive 4", "Épée longue (2d6)", "3 torches". */
import { folded, parseText } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { t } from "../../text.ts";
import { typeIn, typeLabel } from "../context.ts";
import type { ItemSource } from "../shapes.ts";
import { shortText } from "./cell-values.ts";
import { type Draft, type Format, newDraft, noteDoubt, remark } from "./column.ts";
import { defaultsRemarks, merged, missingEssentials, modelFor, nested, startingValues, valuesOf } from "./defaults.ts";
import { readName } from "./inline.ts";
import { knownItems } from "./known-items.ts";

const QUANTITY = /^(\d+) ?[x×]? (?=\p{L}{3})| \(?[x×] ?(\d+)\)?$/iu;

/** "Armes de mêlée (sabre)" is a known item and, in a game that has one, its specialisation. */
function takeAside(draft: Draft, { context, type, byId, vocabulary }: Format): void {
  const [, name = "", aside = ""] = /^([^()]+)\(([^()]+)\)$/.exec(draft.source.name) ?? [];
  const column = byId.get(vocabulary.aside ?? "");
  const known = knownItems(context, type);
  if (!column || known.named(draft.source.name) || !known.named(name)) return;
  column.read(aside, draft, "");
  draft.source.name = name.trim();
}

/** The name and the values in an entry of a list. The name is blank when it is only a number. */
export function readListed(text: string, format: Format): Draft {
  const draft = newDraft(format.type);
  const entry = shortText(text).replace(/^[-–—*]\s+(?=\p{L})|\.$/gu, "");
  const [counted = "", before, after] = QUANTITY.exec(entry) ?? [];
  const quantity = format.byId.get("quantity");
  // In "Épée FOR x 2", what multiplies is the damage.
  const isCount = quantity && counted !== "" && !format.main?.holds?.(entry.split(" ").slice(-3).join(" "));
  if (isCount) quantity.read(before ?? after ?? "", draft, "");
  const name = readName(isCount ? entry.replace(QUANTITY, "") : entry, draft, format, true);
  draft.source.name = parseText("QUATUOR.field.name", name, LIMITS.name);
  takeAside(draft, format);
  format.vocabulary.settle?.(draft.source.system);
  return draft;
}

function copyOf({ type, name, img, system, effects }: ItemSource): ItemSource {
  return structuredClone({ type, name, system, ...(img && { img }), ...(effects?.length && { effects }) });
}

function knownTwin({ context, type }: Format, { source, remarks }: Draft): ItemSource | undefined {
  const known = knownItems(context, type);
  const named = known.named(source.name);
  if (named || type !== context.skillType) return named;
  const near = known.abbreviated(source.name);
  if (near) remarks.push(remark("guessed", "QUATUOR.columns.readAs", { value: source.name, name: near.name }));
  return near;
}

function newItem(format: Format, { source, remarks }: Draft): ItemSource {
  const { context, type } = format;
  const label = typeLabel(context, type);
  if (source.name !== "") remarks.push(remark("guessed", "QUATUOR.columns.made", { name: source.name, type: label }));
  const model = modelFor(format, source.name);
  const starting = startingValues(format, source);
  const missing = missingEssentials(format, source, starting);
  const system = merged(merged(starting, model ? valuesOf(format, model, missing) : {}), source.system);
  const item = { type, name: source.name || t(label), img: model?.img ?? typeIn(context, type).img, system };
  remarks.push(...defaultsRemarks(format, item, missing, model));
  return item;
}

/** A copy of the known item of that name with the values given, or else a new one. Its remarks go to the draft. */
export function ownedItem(format: Format, listed: Draft): ItemSource {
  const twin = knownTwin(format, listed);
  const item = twin ? copyOf(twin) : newItem(format, listed);
  const owned = merged(item.system, nested(format.vocabulary.whenOwned ?? {}));
  return { ...item, system: merged(owned, listed.source.system) };
}

/** Makes the items of a row's lists. A skill named twice, and an item that an export kept, only take the values. */
export function addListedItems({ source, listed, remarks }: Draft): void {
  if (listed.length === 0) return;
  const items = (source.items ??= []);
  const keyOf = ({ type, name }: ItemSource): string => `${type}/${folded(name)}`;
  const owned = new Map(items.map((item) => [keyOf(item), item]));
  for (const { draft, format } of listed) {
    const item = owned.get(keyOf(draft.source)) ?? ownedItem(format, draft);
    const own = owned.get(keyOf(item));
    if (own) own.system = merged(own.system, draft.source.system);
    else items.push(item);
    if (!own && item.type === format.context.skillType) owned.set(keyOf(item), item);
    noteDoubt(draft, format);
    remarks.push(...draft.remarks);
  }
}
