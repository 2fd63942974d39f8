import { type Card, initiativeKind, t, usedUp } from "../../../../core/engine/index.ts";
import { type Part, requireFaces, sum, sumOf } from "../../../../core/rules/index.ts";
import { INITIATIVE, type InitiativeData } from "../types.ts";

const TITLE = "LOSS.sheet.initiative";

export function initiativeParts({ parts, bonuses }: InitiativeData): Part[] {
  return [...parts, ...bonuses.parts];
}

function totalOf({ data, faces }: Card<InitiativeData>): number {
  return sum(requireFaces(faces, 10, 1)) + sumOf(initiativeParts(data));
}

export const initiativeCard = initiativeKind(INITIATIVE, {
  dice: (data) => ({ count: 1, sides: 10, bonus: sumOf(initiativeParts(data)) }),
  view: (card) => ({ title: t(TITLE), parts: initiativeParts(card.data), total: totalOf(card) }),
  effects: ({ data }) => [usedUp(data.bonuses)],
  ranks: (card) => [totalOf(card)],
  lasts: "round",
  // The tracker cannot run without it, so it counts even when the roll is blind.
  markEffect: { key: "initiative", label: TITLE, paid: true },
});
