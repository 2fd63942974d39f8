import { plainDice } from "../../../core/cards/queries.ts";
import type { Card, CardKind } from "../../../core/cards/types.ts";
import { mark, requireInitiativeDue } from "../../../core/combat/fight.ts";
import { integer, parts } from "../../../core/foundry/fields.ts";
import { numeral, t } from "../../../core/foundry/i18n.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { SIDES } from "../rules/dice.ts";
import { initiative, MARKS } from "../rules/turns.ts";
import { modifierInput } from "./effort.ts";

export interface InitiativeData {
  actions: number;
  wounds: number;
  /** The weapon in hand, if any. */
  weapon: Part[];
  modifier: number;
}

export function initiativeParts({ wounds, weapon, modifier }: InitiativeData): Part[] {
  const others = [
    { label: "PROPHECY.sheet.wounds", value: -wounds },
    { label: "PROPHECY.initiative.modifier", value: modifier },
  ];
  return [...weapon, ...others].filter(({ value }) => value !== 0);
}

function ranksOf({ data, faces }: Card<InitiativeData>): number[] {
  return initiative(faces, data.wounds, sumOf(data.weapon) + data.modifier);
}

/** P16. */
export const initiativeCard: CardKind<InitiativeData> = {
  type: "prophecyInitiative",
  schema: () => ({ actions: integer(1, 1, LIMITS.dice), wounds: integer(), weapon: parts(), modifier: integer() }),
  roll: ({ actions }) => new Roll(`${actions}d${SIDES}`),
  check: requireInitiativeDue,
  view: (card) => ({
    title: t("PROPHECY.initiative.title"),
    dice: plainDice(card.faces, SIDES),
    parts: initiativeParts(card.data),
    verdict: {
      tone: "neutral",
      text: t("PROPHECY.initiative.ranks", { ranks: ranksOf(card).map(numeral).join(", ") }),
    },
  }),
  effects(card) {
    const changes = ranksOf(card).flatMap((rank) => mark(card, MARKS.initiative, rank));
    return [{ key: "ranks", label: "PROPHECY.initiative.title", changes, paid: true }];
  },
  corrections: () => [modifierInput()],
};
