import { compareNames, type Control, displayText, numberInput, type Option } from "../../../core/engine/index.ts";
import { LIMITS } from "../../../core/rules/index.ts";

/** In the order of the user's language, although some labels are keys of `lang/`. */
export function sortedByLabel(options: readonly Option[]): Option[] {
  const named = options.map((option) => ({ option, name: displayText(option.label) }));
  return named.sort((first, second) => compareNames(first.name, second.name)).map(({ option }) => option);
}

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
