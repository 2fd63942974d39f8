import { plainDice } from "../../../core/cards/queries.ts";
import type { CardKind } from "../../../core/cards/types.ts";
import { mark, requireInitiativeDue } from "../../../core/combat/fight.ts";
import { parts } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { withBonus } from "../../../core/roll.ts";
import { type Part, sum, sumOf } from "../../../core/rules/sum.ts";

/** The optional d10, rolled once a combat and added to the rank of action. */
export const initiativeCard: CardKind<{ rank: Part[] }> = {
  type: "nadirInitiative",
  schema: () => ({ rank: parts() }),
  roll: ({ rank }) => new Roll(withBonus("1d10", sumOf(rank))),
  check: requireInitiativeDue,
  view: ({ data, faces }) => ({
    title: t("TYPES.ChatMessage.nadirInitiative"),
    subtitle: t("NADIR.card.lowestFirst"),
    dice: plainDice(faces, 10),
    parts: data.rank,
    total: sum(faces) + sumOf(data.rank),
  }),
  effects: (card) => [
    { key: "die", label: "NADIR.sheet.rank", changes: mark({ ...card, round: 0 }, "initiative", sum(card.faces)) },
  ],
};
