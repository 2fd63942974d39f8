import { type Control, numberInput } from "../../../core/engine/index.ts";
import { DIFFICULTIES } from "../rules/test.ts";

export function modifierInput(): Control {
  return numberInput("modifier", "CHIAROSCURO.modifier");
}

/** It offers the named difficulties, and may be left blank. */
export function difficultyInput(extras: Partial<Control> = {}): Control {
  const options = Object.entries(DIFFICULTIES).map(([id, value]) => ({ value, label: `CHIAROSCURO.difficulty.${id}` }));
  return numberInput("difficulty", "CHIAROSCURO.difficulty.title", { options, nullable: true, ...extras });
}
