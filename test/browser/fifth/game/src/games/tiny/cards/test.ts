import { cardKind, hasMove, moveOffer, plainDice, t } from "../../../core/engine/index.ts";
import { phrase, sum } from "../../../core/rules/index.ts";
import { PUSH_BONUS } from "../rules/index.ts";
import { change } from "./actor.ts";
import { PUSH, TEST } from "./types.ts";

/** A d6 plus Grit against a difficulty; one Health buys a bonus after the roll. */
export const testCard = cardKind(TEST, {
  dice: ({ grit }) => ({ count: 1, sides: 6, bonus: grit }),
  view(card) {
    const total = sum(card.faces) + card.data.grit + (hasMove(card, PUSH) ? PUSH_BONUS : 0);
    const tone = total >= card.data.difficulty ? "success" : "failure";
    return { title: t("TINY.grit"), dice: plainDice(card.faces, 6), total, verdict: { tone, text: t(`TINY.${tone}`) } };
  },
  offers(card) {
    if (hasMove(card, PUSH)) return [];
    return [moveOffer(PUSH, { label: phrase("TINY.push"), veiled: "spend" })];
  },
  effects(card) {
    if (!hasMove(card, PUSH)) return [];
    return [{ key: "push", label: "TINY.push", changes: [change.spend("health.value", 1)], paid: true }];
  },
});
