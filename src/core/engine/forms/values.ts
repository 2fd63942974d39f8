import { parseInteger, parseText, withoutSides } from "../../rules/input.ts";
import { type Json, type JsonObject, setValueAt, valueAt } from "../../rules/json.ts";
import { LIMITS } from "../../rules/limits.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Control, holdsValue } from "./controls.ts";

const LONGEST_AREA = LIMITS.text * 5;

/** Any value as a user would have typed it. */
export function asTyped(raw: unknown): string {
  if (Array.isArray(raw)) return raw.map(asTyped).join(";");
  if (typeof raw === "string" || typeof raw === "number") return String(raw);
  return raw === null || raw === undefined ? "" : JSON.stringify(raw);
}

function readNumber(control: Control, typed: string): Json {
  const { label, sides, nullable, min = -LIMITS.score, max = LIMITS.score } = control;
  try {
    const number = parseInteger(label, sides ? withoutSides(label, typed, sides) : typed, min, max);
    if (number === null && control.required) throw new Refusal("QUATUOR.refuse.required", { name: label });
    if (number !== null || nullable) return number;
    // A blank counts as 0, which must be within the bounds too.
    return parseInteger(label, "0", min, max);
  } catch (error) {
    const isOutOfBounds = error instanceof Refusal && error.key === "QUATUOR.refuse.range";
    throw isOutOfBounds && control.refusal ? new Refusal(control.refusal, error.words) : error;
  }
}

function readChoice(control: Control, typed: string): string | number {
  const option = control.options?.find(({ value }) => String(value) === typed);
  if (!option || option.disabled) throw new Refusal("QUATUOR.refuse.choice", { name: control.label });
  return option.value;
}

function readTicks({ options = [] }: Control, raw: unknown): Json {
  const ticked = Array.isArray(raw) ? raw.map(asTyped) : [];
  return options.map(({ value }) => value).filter((value) => ticked.includes(String(value)));
}

/** The one place where input becomes a value, whether it was typed, sent by a macro or relayed. */
export function readValue(control: Control, raw: unknown): Json {
  switch (control.kind) {
    case "number":
      return readNumber(control, asTyped(raw));
    case "check":
      return raw === true;
    case "select":
    case "pips":
      return readChoice(control, asTyped(raw));
    case "ticks":
      return readTicks(control, raw);
    case "area":
      return parseText(control.label, asTyped(raw), control.max ?? LONGEST_AREA);
    default:
      return parseText(control.label, asTyped(raw), control.max ?? LIMITS.name);
  }
}

/** Reads the values that these controls name, and nothing else. */
export function readValues(controls: readonly Control[], values: object): JsonObject {
  const read: JsonObject = {};
  for (const control of controls) {
    const raw = valueAt(values, control.name);
    if (holdsValue(control) && raw !== undefined) setValueAt(read, control.name, readValue(control, raw));
  }
  return read;
}
