import { type Control, holdsValue } from "../../../src/core/engine/forms/controls.ts";
import type { FormState } from "../../../src/core/engine/forms/form-state.ts";
import type { Chance } from "./chance.ts";

/** A value near the present one, so that most declarations stay within what the rules allow. */
function numberFor({ min = -Infinity, max = Infinity }: Control, present: unknown, chance: Chance): number {
  const near = Number(present ?? 0) + chance.pick([-3, -1, 1, 1, 2, 3]);
  return Math.min(Math.max(near, min), max);
}

/** What a hurried player types in a number. */
const SLIPS = ["", "99", "-7", "x"];

function valueFor(control: Control, present: unknown, chance: Chance): unknown {
  const choices = (control.options ?? []).filter(({ disabled }) => !disabled).map(({ value }) => value);
  switch (control.kind) {
    case "number":
      if (chance.happens(0.08)) return chance.pick(SLIPS);
      return choices.length > 0 && chance.happens(0.5) ? chance.pick(choices) : numberFor(control, present, chance);
    case "check":
      return !present;
    case "select":
    case "pips":
      return chance.pick(choices);
    case "ticks":
      return choices.filter(() => chance.happens(1.5 / choices.length));
    default:
      return "Some words";
  }
}

/** Changes a few of a dialog's inputs, whatever they are. */
export function typeAtRandom(state: FormState<any>, chance: Chance) {
  for (let left = chance.pick([0, 0, 1, 1, 2, 3]); left > 0; left -= 1) {
    // One input can add or remove others, so they are listed anew each time.
    const control = chance.pick(state.inputs.filter((input) => holdsValue(input) && !input.blocked));
    if (!control) break;
    // Secret rolls are chosen apart: this input would make too many of them.
    if (control.name !== "mode") state.enter(control.name, valueFor(control, state.valueAt(control.name), chance));
  }
}

/** Types at random, then presses one of the dialog's buttons or closes it. */
export function fillAtRandom(state: FormState<any>, chance: Chance) {
  if (chance.happens(0.02)) return null;
  typeAtRandom(state, chance);
  const alternative = chance.happens(0.15)
    ? chance.pick(state.alternatives.filter(({ blocked }) => !blocked))
    : undefined;
  return state.result(alternative?.id);
}
