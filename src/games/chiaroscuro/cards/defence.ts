import { hasConceded } from "../../../core/cards/contest.ts";
import type { Card, CardKind } from "../../../core/cards/types.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { type Attack, isOver, toDefend } from "./contest.ts";
import { modifierInput, staleAspect, testCard, type TestData, testOffers, testView } from "./test.ts";

export const ATTACK = "chiaroscuroAttack";

/** It follows the attack's present total. The stored difficulty serves when that card is gone. */
function goalOf({ parent, data }: Card<TestData>): number | null {
  return parent?.kind.type === ATTACK ? toDefend(parent as Attack) : data.difficulty;
}

export const defenceCard: CardKind<TestData> = {
  ...testCard,
  type: "chiaroscuroDefence",
  view(card) {
    const view = testView(card, card.parent?.readable === false ? null : goalOf(card));
    const { verdict, target } = view;
    const text = t(verdict?.tone === "success" ? "CHIAROSCURO.attack.stopped" : "CHIAROSCURO.attack.hit");
    return {
      ...view,
      title: t("CHIAROSCURO.attack.defenceWith", { name: view.title }),
      target: target && { ...target, label: t("CHIAROSCURO.attack.toReach") },
      verdict: verdict && { ...verdict, text },
    };
  },
  offers(card) {
    const { parent } = card;
    if (parent && (isOver(parent) || hasConceded(parent, card.actor))) return [];
    return testOffers(card, goalOf(card));
  },
  corrections: () => [modifierInput()],
  stale: (card) => staleAspect(card, goalOf(card)),
};
