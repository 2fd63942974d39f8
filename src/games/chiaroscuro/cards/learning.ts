import { type Card, type CardEffect, cardKind, changesTo, t, type World } from "../../../core/engine/index.ts";
import { LIMITS, Refusal, refuseIf, requireInteger } from "../../../core/rules/index.ts";
import { rollEffects } from "./aspect.ts";
import { findItem, LORE, type Lore, type LoreData } from "./items.ts";
import { outcomeOf, TEST_RULES, testView } from "./test.ts";
import { LEARNING, type LearningData } from "./types.ts";
import { startLearningWait, whyCannotLearn } from "./waits.ts";

export const LEAST_LEARNING_DIFFICULTY = 1;

/** The card's lore, while it is bought and not learnt yet. */
function studiedLore(world: World, card: Card<LearningData>): Lore | undefined {
  const actor = world.actor(card.actor);
  const lore = actor && findItem(actor, LORE, card.data.item);
  return lore?.bought && !lore.learnt ? lore : undefined;
}

/** The same whether it succeeds or fails, so that it gives no blind roll away. */
function tryEffect({ item, takesTime }: LearningData): CardEffect {
  const wait = takesTime ? startLearningWait(item) : [];
  const changes = [changesTo<LoreData>(item).relyOn("bought"), ...wait];
  return { key: "try", label: "CHIAROSCURO.learning.roll", paid: true, changes };
}

export const learningCard = cardKind(LEARNING, {
  ...TEST_RULES,
  check(card, world) {
    const lore = studiedLore(world, card);
    if (!lore) throw new Refusal("CHIAROSCURO.refuse.notStudied");
    refuseIf(whyCannotLearn(world, lore));
    requireInteger("CHIAROSCURO.difficulty.title", card.data.difficulty, LEAST_LEARNING_DIFFICULTY, LIMITS.score);
  },
  view(card, _world, viewer) {
    const view = testView(card, viewer);
    const { verdict } = view;
    const text = t(verdict?.tone === "success" ? "CHIAROSCURO.learning.learnt" : "CHIAROSCURO.learning.again");
    const wait = card.data.takesTime && verdict?.tone === "failure" ? [t("CHIAROSCURO.wait.learning")] : [];
    return {
      ...view,
      outcome: [...(view.outcome ?? []), ...wait],
      title: t("CHIAROSCURO.learning.of", { name: view.title }),
      declared: [t("CHIAROSCURO.learning.taught", { name: card.data.teacher })],
      verdict: verdict && { ...verdict, text },
    };
  },
  // Once the purchase is refunded or the lore learnt, a point spent here could buy nothing.
  offers: (card, world) => (studiedLore(world, card) ? TEST_RULES.offers(card, world) : []),
  effects(card) {
    const changes = outcomeOf(card).success ? [changesTo<LoreData>(card.data.item).set("learnt", true)] : [];
    return [
      tryEffect(card.data),
      ...rollEffects(card),
      { key: "learnt", label: "TYPES.ChatMessage.chiaroscuroLearning", changes },
    ];
  },
});
