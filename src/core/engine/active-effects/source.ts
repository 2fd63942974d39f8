/**
 * An effect as Foundry stores it. What it does is kept in a flag, since v13 and v14 store `changes` differently and
 * a receipt or a compendium must serve both. Its conditions are Foundry's own `statuses`.
 */
import { cleanData } from "../../rules/field-values.ts";
import { isObject, type JsonObject, setValueAt, valueAt } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { DocumentSource } from "../actors/changes.ts";
import { iconPath, SYSTEM } from "../system.ts";
import { EFFECT_SCHEMA, type EffectSpec, givenAt, type Modifier } from "./spec.ts";

/** Toggling a status deletes the effects that have it alone. With this one beside it, ours are left be. */
const COMPANION_STATUS = "quatuorEffect";
const SPEC_FLAG = `flags.${SYSTEM}.effect`;
const GIVEN_FLAG = `flags.${SYSTEM}.given`;
/** In the order of v13's numbers. */
const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** One of Foundry's own changes, which Foundry applies: a macro's, a module's, or one made in release 1.0. */
export interface NativeChange {
  key: string;
  type: string;
  value: string;
}

/** `itemName` is for an effect that has no name of its own. */
export function effectSource(id: string, spec: EffectSpec, itemName = ""): DocumentSource {
  const conditions = spec.modifiers.filter(({ kind }) => kind === "condition").map(({ ref }) => ref);
  const { name, modifiers, ...settings } = spec;
  const others = modifiers.filter(({ kind }) => kind !== "condition").map((modifier) => ({ ...modifier }));
  return {
    _id: id,
    name: name || itemName,
    img: iconPath("icon:aura"),
    transfer: spec.occasion !== "given",
    statuses: conditions.length > 0 ? [...new Set(conditions), COMPANION_STATUS] : [],
    flags: { [SYSTEM]: { effect: { ...settings, modifiers: others, isUnnamed: name === "" } } },
  };
}

/** The effect that a power or a potion leaves on an actor. */
export function givenSource(id: string, spec: EffectSpec, level: number): DocumentSource {
  const source = effectSource(id, givenAt(spec, level));
  setValueAt(source, GIVEN_FLAG, true);
  return source;
}

/** Such an effect bears the name of what gave it, in the language of whoever used that. */
export function wasGiven(source: object): boolean {
  return valueAt(source, GIVEN_FLAG) === true;
}

/** A macro can write anything in a flag: nonsense counts as an effect that does nothing. */
function storedSpec(source: object): EffectSpec {
  const stored = valueAt(source, SPEC_FLAG);
  try {
    return cleanData(EFFECT_SCHEMA, isObject(stored) ? stored : {});
  } catch (error) {
    if (error instanceof Refusal) return cleanData(EFFECT_SCHEMA, {});
    throw error;
  }
}

function statusesIn(source: object): string[] {
  const statuses = valueAt(source, "statuses");
  return Array.isArray(statuses) ? statuses.map(String) : [];
}

export function specIn(source: object): EffectSpec {
  const spec = storedSpec(source);
  const conditions = statusesIn(source)
    .filter((status) => status !== COMPANION_STATUS)
    .map((ref): Modifier => ({ kind: "condition", ref, amount: 0, more: 0 }));
  return {
    ...spec,
    name: valueAt(source, `${SPEC_FLAG}.isUnnamed`) === true ? "" : String(valueAt(source, "name")),
    modifiers: [...spec.modifiers, ...conditions],
    occasion: valueAt(source, "transfer") === false && spec.occasion === "always" ? "given" : spec.occasion,
  };
}

function nativeChange({ key, type, mode, value }: JsonObject): NativeChange {
  const named = typeof type === "string" ? type : CHANGE_TYPES[Number(mode ?? 2)];
  return {
    key: typeof key === "string" ? key : "",
    type: named ?? "custom",
    value: typeof value === "string" ? value : JSON.stringify(value ?? ""),
  };
}

export function nativeChangesIn(source: object): NativeChange[] {
  const changes = valueAt(source, "system.changes") ?? valueAt(source, "changes");
  return Array.isArray(changes) ? (changes as JsonObject[]).map(nativeChange) : [];
}

/** The status that an effect is, when it is nothing more: what the token's menu toggles. */
export function plainStatusIn(source: object): string | undefined {
  const [status, ...others] = statusesIn(source);
  return others.length === 0 && valueAt(source, SPEC_FLAG) === undefined ? status : undefined;
}
