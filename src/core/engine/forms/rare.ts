import { Refusal } from "../../rules/refusal.ts";
import { type Control, holdsValue, withParts } from "./controls.ts";
import type { FormState } from "./form-state.ts";
import { readValue } from "./values.ts";

function holdsRefusedValue(control: Control, value: unknown): boolean {
  if (!holdsValue(control) || control.blocked || value === undefined) return false;
  try {
    readValue(control, value);
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

/** Whether an input may stay out of sight: it is rare, holds its usual value, and is not what `refusal` is about. */
export function canFold<Values extends object>(state: FormState<Values>, control: Control, refusal?: Refusal): boolean {
  if (!control.rare) return false;
  return withParts(control).every((part) => {
    if (!state.isLeftAlone(part.name) || refusal?.words.name === part.label) return false;
    return !holdsRefusedValue(part, state.valueAt(part.name));
  });
}
