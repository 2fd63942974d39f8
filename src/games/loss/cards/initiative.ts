import { plainDice } from "../../../core/cards/queries.ts";
import type { Card, CardKind } from "../../../core/cards/types.ts";
import { mark, requireInitiativeDue } from "../../../core/combat/fight.ts";
import { parts } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { withBonus } from "../../../core/roll.ts";
import { requireFaces } from "../../../core/rules/checks.ts";
import { type Part, sum, sumOf } from "../../../core/rules/sum.ts";

interface InitiativeData {
  parts: Part[];
}

const TITLE = "LOSS.sheet.initiative";

function totalOf({ data, faces }: Card<InitiativeData>): number {
  return sum(requireFaces(faces, 10, 1)) + sumOf(data.parts);
}

export const initiativeCard: CardKind<InitiativeData> = {
  type: "lossInitiative",
  schema: () => ({ parts: parts() }),
  roll: (data) => new Roll(withBonus("1d10", sumOf(data.parts))),
  check: requireInitiativeDue,
  view: (card) => ({ title: t(TITLE), dice: plainDice(card.faces, 10), parts: card.data.parts, total: totalOf(card) }),
  // The tracker cannot run without it, so it counts even when the roll is blind.
  effects: (card) => [
    { key: "initiative", label: TITLE, changes: mark(card, "initiative", totalOf(card)), paid: true },
  ],
};
