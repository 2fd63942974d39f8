import { Refusal } from "../../rules/refusal.ts";
import type { Control } from "./controls.ts";
import type { FormState } from "./form-state.ts";
import { readValue } from "./values.ts";

function holdsRefusedValue(control: Control, value: unknown): boolean {
  if (control.kind === "heading" || control.blocked || value === undefined) return false;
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
  if (!control.rare || !state.isLeftAlone(control.name)) return false;
  return refusal?.words.name !== control.label && !holdsRefusedValue(control, state.valueAt(control.name));
}
