import {
  applyOffers,
  type Card,
  cardKind,
  displayText,
  draftOf,
  type HazardRules,
  movesOf,
  numberInput,
  plainDice,
  t,
} from "../../../../core/engine/index.ts";
import { sum } from "../../../../core/rules/index.ts";
import { APPLY } from "../moves.ts";
import { HAZARD, type HazardData } from "../types.ts";
import { armourOf, fallOf, vitalityLosses, vitalityRows } from "./damage.ts";

const AMOUNT_LABEL = "CHIAROSCURO.hazard.amount";

function damageOf({ faces, data }: Card<HazardData>, armour = 0): number {
  return Math.max(sum(faces) + data.amount - armour, 0);
}

export const hazardCard = cardKind(HAZARD, {
  canRetarget: true,
  dice: ({ dice, amount }) => (dice > 0 ? { count: dice, sides: 6, bonus: amount } : undefined),
  view: (card, _world, viewer) => ({
    title: t("QUATUOR.damage.title"),
    subtitle: displayText(card.data.name),
    declared: card.data.ignoresArmour ? [t("CHIAROSCURO.hazard.ignoresArmour")] : [],
    dice: plainDice(card.faces, 6),
    parts: [{ label: AMOUNT_LABEL, value: card.data.amount }],
    total: damageOf(card),
    rows: vitalityRows(card, viewer),
  }),
  offers: (card, world) =>
    applyOffers(world, card, APPLY, (target) => {
      const armour = card.data.ignoresArmour ? 0 : armourOf(target);
      const amount = damageOf(card, armour);
      return { amount, data: { armour, fall: fallOf(target, amount) } };
    }),
  effects: vitalityLosses,
  corrections: () => [numberInput("amount", AMOUNT_LABEL, { min: 0 })],
  staleMoves: (card) => movesOf(card, APPLY).filter(({ value, data }) => value !== damageOf(card, data.armour)),
});

export const hazard: HazardRules = {
  sides: 6,
  amountLabel: AMOUNT_LABEL,
  draft: (_world, { targets, ...data }) => draftOf(HAZARD, data, { targets }),
};
