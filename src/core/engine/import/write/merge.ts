/** What a stored document becomes once an imported one is laid over it. */
import { type AnyField, type AnySchema, childField } from "../../../rules/fields.ts";
import { isObject, type Json, type JsonObject } from "../../../rules/json.ts";
import type { DocumentSource, ItemSource } from "../shapes.ts";
import { Namesakes } from "./namesakes.ts";
import { holds, isAlike, type StoredDocument, type StoredItem } from "./store.ts";

export interface MergeRules {
  types: Record<string, { isActor: boolean; fields: AnySchema; img: string }>;
  skillType: string | undefined;
  /** The numbers of a skill that go down as it improves. */
  lowerIsBetter: readonly string[];
  /** The server rewrites the markup that it stores. */
  isSameHtml(first: string, second: string): boolean;
  newId(): string;
}

function withoutBlanks(values: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== 0));
}

function mergedSystem(rules: MergeRules, type: string, storedSystem: JsonObject, givenSystem: JsonObject): JsonObject {
  const { isActor = false, fields = {} } = rules.types[type] ?? {};

  function merged(field: AnyField | undefined, stored: Json | undefined, given: Json): Json {
    if (field?.kind === "html" && typeof stored === "string" && typeof given === "string") {
      return stored === given || rules.isSameHtml(stored, given) ? stored : given;
    }
    if (!isObject(stored) || !isObject(given)) return given;
    // A price is one value, though it is stored coin by coin.
    if (field?.kind === "keyed" && !isActor)
      return isAlike(withoutBlanks(stored), withoutBlanks(given)) ? stored : given;
    const entries = Object.entries(given).map(([key, value]): [string, Json] => {
      return [key, merged(childField(field, key), stored[key], value)];
    });
    return { ...stored, ...Object.fromEntries(entries) };
  }

  return merged({ kind: "group", fields }, storedSystem, givenSystem) as JsonObject;
}

function isSetback(stored: Json | undefined, given: Json, isLowerBetter: boolean): boolean {
  if (typeof stored === "number" && typeof given === "number") return isLowerBetter ? given > stored : given < stored;
  return (stored === true && given === false) || (typeof stored === "string" && stored !== "" && given === "");
}

/** What a character has of a skill and the import would take away: a better level, a ticked box, a specialisation. */
export function earnedValues(rules: MergeRules, stored: ItemSource, given: ItemSource): JsonObject {
  if (stored.type !== rules.skillType) return {};
  const earned = Object.entries(stored.system).filter(([key, value]) => {
    const imported = given.system[key];
    return imported !== undefined && isSetback(value, imported, rules.lowerIsBetter.includes(key));
  });
  return Object.fromEntries(earned);
}

export function sparingEarned<Given extends ItemSource>(rules: MergeRules, stored: ItemSource, given: Given): Given {
  return { ...given, system: { ...given.system, ...earnedValues(rules, stored, given) } };
}

/** The stored name stays as it was written. */
function mergedItem<Stored extends ItemSource>(rules: MergeRules, stored: Stored, given: ItemSource): Stored {
  const hasOtherEffects = given.effects && !holds(stored.effects ?? [], given.effects, ["_id", "_stats", "sort"]);
  return {
    ...stored,
    ...(given.img && { img: given.img }),
    ...(hasOtherEffects && { effects: given.effects }),
    system: mergedSystem(rules, stored.type, stored.system, given.system),
  };
}

/** Items that can go beside `others`. Each keeps its own id if that is free, since links may use it. */
function withIds(rules: MergeRules, items: readonly ItemSource[], others: readonly StoredItem[] = []): StoredItem[] {
  const taken = new Set(others.map(({ _id }) => _id));
  return items.map((item: ItemSource & { _id?: string }) => {
    const id = item._id && !taken.has(item._id) ? item._id : rules.newId();
    taken.add(id);
    return { ...item, _id: id };
  });
}

export function newDocument(rules: MergeRules, { items, ...source }: DocumentSource, id: string): StoredDocument {
  const img = source.img ?? rules.types[source.type]?.img ?? "";
  return { ...source, _id: id, img, ...(items && { items: withIds(rules, items) }) };
}

function isCharacter({ type }: ItemSource): boolean {
  return type.endsWith("Character");
}

/** An actor keeps the items that the import does not name. */
export function mergedDocument(rules: MergeRules, stored: StoredDocument, given: DocumentSource): StoredDocument {
  const merged = mergedItem(rules, stored, given);
  if (!given.items) return merged;
  const held = stored.items ?? [];
  const namesakes = new Namesakes(held, rules.skillType);
  const updated = new Map<StoredItem, StoredItem>();
  const added: ItemSource[] = [];
  for (const item of given.items) {
    const twin = namesakes.take(item);
    if (!twin) added.push(item);
    else updated.set(twin, mergedItem(rules, twin, isCharacter(stored) ? sparingEarned(rules, twin, item) : item));
  }
  return { ...merged, items: [...held.map((item) => updated.get(item) ?? item), ...withIds(rules, added, held)] };
}

/** An actor that comes whole, from a file, takes the place of the stored one. A character keeps its earned skills. */
export function replacedActor(rules: MergeRules, stored: StoredDocument, given: DocumentSource): StoredDocument {
  const skills = isCharacter(stored) ? (stored.items ?? []).filter(({ type }) => type === rules.skillType) : [];
  const namesakes = new Namesakes(skills, rules.skillType);
  const unnamed = new Set(skills);
  const items: ItemSource[] = [];
  for (const item of given.items ?? []) {
    const twin = namesakes.take(item);
    if (twin) unnamed.delete(twin);
    items.push(twin ? sparingEarned(rules, twin, item) : item);
  }
  return { ...stored, ...given, _id: stored._id, name: stored.name, items: withIds(rules, [...items, ...unnamed]) };
}
