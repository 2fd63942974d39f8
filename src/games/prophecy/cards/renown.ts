import { cardKind, plainDice, t, usedUp } from "../../../core/engine/index.ts";
import { clamp, type Part, sumOf } from "../../../core/rules/index.ts";
import { SIDES } from "../rules/dice.ts";
import { isRecognised, MAX_RENOWN } from "../rules/standing.ts";
import { modifierInput } from "./inputs.ts";
import { RENOWN, type RenownData } from "./types.ts";

export const RENOWN_LABEL = "PROPHECY.field.renown";

/** The highest face on which the actor is recognised, and where it comes from. */
export function renownTarget({ renown, modifier }: RenownData): { label: string; value: number; parts: Part[] } {
  const parts = modifier === 0 ? renown : [...renown, { label: "PROPHECY.initiative.modifier", value: modifier }];
  const value = clamp(sumOf(parts), 0, MAX_RENOWN);
  return { label: t("PROPHECY.renown.atMost"), value, parts: parts.length > 1 ? parts : [] };
}

/** It is no test: nothing is spent on it, and nothing regained. */
export const renownCard = cardKind(RENOWN, {
  dice: () => ({ count: 1, sides: SIDES }),
  view({ actor, data, faces }) {
    const target = renownTarget(data);
    return {
      title: t(RENOWN_LABEL),
      dice: plainDice(faces, SIDES),
      total: faces[0],
      target: { ...target, private: actor },
      verdict: isRecognised(target.value, faces)
        ? { tone: "success", text: t("PROPHECY.renown.recognised") }
        : { tone: "neutral", text: t("PROPHECY.renown.unknown") },
    };
  },
  effects: ({ data }) => [usedUp(data.bonuses)],
  corrections: () => [modifierInput()],
});
