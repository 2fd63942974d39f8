import { type Control, numberInput } from "../../../core/engine/index.ts";
import { LIMITS } from "../../../core/rules/index.ts";

export function modifierInput(label = "PROPHECY.roll.modifier"): Control {
  return numberInput("modifier", label, { min: -LIMITS.score, max: LIMITS.score });
}

export function difficultyInput(extras: Pick<Control, "nullable" | "options"> = {}): Control {
  return numberInput("difficulty", "PROPHECY.field.difficulty", {
    min: 0,
    max: LIMITS.score,
    required: !extras.nullable,
    ...extras,
  });
}
