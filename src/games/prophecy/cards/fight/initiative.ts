import { type Card, initiativeKind, numeral, t, usedUp } from "../../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../../core/rules/index.ts";
import { SIDES } from "../../rules/dice.ts";
import { initiative, isLost, LOSES_LATE_ACTIONS } from "../../rules/turns.ts";
import { modifierInput } from "../inputs.ts";
import { INITIATIVE, type InitiativeData } from "../types.ts";

export function initiativeParts({ wounds, weapon, bonuses, modifier }: InitiativeData): Part[] {
  return [
    ...weapon,
    ...bonuses.parts,
    { label: "PROPHECY.sheet.wounds", value: -wounds },
    { label: "PROPHECY.initiative.modifier", value: modifier },
  ].filter(({ value }) => value !== 0);
}

function ranksOf({ data, faces }: Card<InitiativeData>): number[] {
  return initiative(faces, data.wounds, sumOf([...data.weapon, ...data.bonuses.parts]) + data.modifier);
}

function markNote({ data }: Card<InitiativeData>): string {
  return data.losesLateActions ? LOSES_LATE_ACTIONS : "";
}

/** Each round, one d10 for each action. */
export const initiativeCard = initiativeKind(INITIATIVE, {
  dice: ({ actions }) => ({ count: actions, sides: SIDES }),
  ranks: ranksOf,
  markNote,
  lasts: "round",
  markEffect: { key: "ranks", label: "PROPHECY.initiative.title", paid: true },
  view(card) {
    const kept = ranksOf(card).filter((value) => !isLost({ value, note: markNote(card) }));
    const lostCount = card.faces.length - kept.length;
    const ranks = kept.map(numeral).join(", ");
    const text = ranks ? t("PROPHECY.initiative.ranks", { ranks }) : t("PROPHECY.initiative.none");
    return {
      title: t("PROPHECY.initiative.title"),
      parts: initiativeParts(card.data),
      verdict: { tone: "neutral", text },
      outcome: lostCount > 0 ? [t("PROPHECY.initiative.lost", { count: lostCount })] : [],
    };
  },
  effects: ({ data }) => [usedUp(data.bonuses)],
  corrections: () => [modifierInput()],
});
