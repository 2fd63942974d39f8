import { asCard, type Card, cardKind, hasConceded, t } from "../../../../core/engine/index.ts";
import { awaitedSpends } from "../aspect.ts";
import { awaitsSpend, hasSecretDefence, isOver, totalToDefend } from "./contest.ts";
import { modifierInput } from "../inputs.ts";
import { staleAspect, TEST_RULES, testOffers, testView } from "../test.ts";
import { ATTACK, DEFENCE, type TestData } from "../types.ts";

/** It follows the attack's present total. The stored difficulty serves when that card is gone. */
function goalOf(defence: Card<TestData>): number | null {
  const attack = asCard(defence.parent, ATTACK);
  return attack ? totalToDefend(attack) : defence.data.difficulty;
}

export const defenceCard = cardKind(DEFENCE, {
  ...TEST_RULES,
  view(card, _world, viewer) {
    const isAttackSecret = card.parent !== undefined && !viewer.knowsOutcome(card.parent);
    const view = testView(card, viewer, isAttackSecret ? null : goalOf(card));
    const { verdict, target } = view;
    const text = t(verdict?.tone === "success" ? "CHIAROSCURO.attack.stopped" : "CHIAROSCURO.attack.hit");
    return {
      ...view,
      title: t("CHIAROSCURO.attack.defenceWith", { name: view.title }),
      target: target && { ...target, label: t("CHIAROSCURO.attack.toReach") },
      verdict: verdict && { ...verdict, text },
    };
  },
  offers(card, world) {
    const attack = asCard(card.parent, ATTACK);
    if (attack && (isOver(attack) || hasConceded(attack, card.actor))) return [];
    const spends = testOffers(world, card, goalOf(card));
    // Being asked would tell how a secret roll went.
    const isAsked = attack && !attack.veil && !hasSecretDefence(attack) && awaitsSpend(world, attack, card.actor);
    return isAsked ? awaitedSpends(spends) : spends;
  },
  corrections: () => [modifierInput()],
  staleMoves: (card) => staleAspect(card, goalOf(card)),
});
