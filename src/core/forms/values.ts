import type { RollOptions } from "../game.ts";
import type { Bag, Json } from "../rules/changes.ts";
import { parseInteger, parseIntegers, parseText, withoutSides } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Control } from "./controls.ts";

function asTyped(raw: unknown): string {
  if (Array.isArray(raw)) return raw.map(asTyped).join(";");
  if (typeof raw === "string" || typeof raw === "number") return String(raw);
  return raw === null || raw === undefined ? "" : JSON.stringify(raw);
}

function chosen(control: Control, raw: unknown): string | number {
  const option = control.options?.find(({ value }) => String(value) === asTyped(raw));
  if (!option || option.disabled) throw new Refusal("QUATUOR.refuse.choice", { name: control.label });
  return option.value;
}

/** The one place where input becomes a value, whether it was typed, sent by a macro or relayed. */
export function readValue(control: Control, raw: unknown): Json {
  const { label: name, min = -LIMITS.score, max = LIMITS.score } = control;
  switch (control.kind) {
    case "number": {
      const typed = control.sides ? withoutSides(name, asTyped(raw), control.sides) : asTyped(raw);
      return parseInteger(name, typed, min, max) ?? (control.nullable ? null : parseInteger(name, "0", min, max));
    }
    case "numbers":
      return parseIntegers(name, asTyped(raw), min, max);
    case "check":
      return raw === true;
    case "select":
    case "pips":
      return chosen(control, raw);
    case "ticks": {
      const ticked = Array.isArray(raw) ? raw.map(asTyped) : [];
      return (control.options ?? []).map(({ value }) => value).filter((value) => ticked.includes(String(value)));
    }
    default:
      return parseText(name, asTyped(raw), control.max ?? (control.kind === "area" ? LIMITS.text * 5 : LIMITS.name));
  }
}

/** Reads the values that these controls name, and nothing else. */
export function readValues(controls: readonly Control[], values: object): Bag {
  const read: Bag = {};
  for (const control of controls) {
    const raw: unknown = foundry.utils.getProperty(values, control.name);
    if (control.kind === "heading" || raw === undefined) continue;
    foundry.utils.setProperty(read, control.name, readValue(control, raw));
  }
  return read;
}

/** A macro may hand over its numbers as they were typed in a prompt. */
export function readOptions(options: RollOptions): RollOptions {
  const read = (key: "difficulty" | "modifier"): number | undefined =>
    parseInteger(key, asTyped(options[key]), -LIMITS.score, LIMITS.score) ?? undefined;
  return { ...options, difficulty: read("difficulty"), modifier: read("modifier") };
}

/** What an input element holds, before it is read. */
export function rawValue(control: Control, input: HTMLInputElement): unknown {
  if (control.kind === "check") return input.checked;
  if (control.kind !== "ticks") return input.value;
  const boxes = input.closest("fieldset")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
  return [...boxes].map((box) => box.value);
}
