import { checkInput, type Control, numberInput } from "../../../core/engine/index.ts";

export function difficultyInput(extras: Pick<Control, "hint" | "options">): Control {
  return numberInput("difficulty", "NADIR.field.difficulty", extras);
}

export const modifierInput = numberInput("modifier", "NADIR.field.modifier");
export const capInput = numberInput("cap", "NADIR.field.cap", { min: 0, nullable: true });
export const damageInput = numberInput("damage", "NADIR.field.damage", { min: 0 });
export const overlapInput = checkInput("overlap", "NADIR.field.overlap", { rare: true });

/** What the GM may correct on a test or an attack. */
export function rollCorrections(): Control[] {
  return [
    difficultyInput({ hint: "NADIR.hint.difficulty" }),
    modifierInput,
    numberInput("penalty", "NADIR.wounds.penalty", { min: 0 }),
    capInput,
  ];
}
