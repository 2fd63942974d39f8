import { type Card, initiativeKind, t } from "../../../core/engine/index.ts";
import { requireFaces, sum, sumOf } from "../../../core/rules/index.ts";
import { INITIATIVE, type InitiativeData } from "./types.ts";

const TITLE = "LOSS.sheet.initiative";

function totalOf({ data, faces }: Card<InitiativeData>): number {
  return sum(requireFaces(faces, 10, 1)) + sumOf(data.parts);
}

export const initiativeCard = initiativeKind(INITIATIVE, {
  dice: (data) => ({ count: 1, sides: 10, bonus: sumOf(data.parts) }),
  view: (card) => ({ title: t(TITLE), parts: card.data.parts, total: totalOf(card) }),
  ranks: (card) => [totalOf(card)],
  lasts: "round",
  // The tracker cannot run without it, so it counts even when the roll is blind.
  markEffect: { key: "initiative", label: TITLE, paid: true },
});
