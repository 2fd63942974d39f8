import { type Card, cardKind, changesTo, t, type World } from "../../../core/engine/index.ts";
import { LIMITS, Refusal, requireInteger } from "../../../core/rules/index.ts";
import { aspectEffects } from "./aspect.ts";
import { findItem, LORE, type LoreData } from "./items.ts";
import { outcomeOf, TEST_RULES, testView } from "./test.ts";
import { LEARNING, type LearningData } from "./types.ts";

export const LEAST_LEARNING_DIFFICULTY = 1;

/** Bought, and not learnt yet. */
function isStudied(world: World, card: Card<LearningData>): boolean {
  const actor = world.actor(card.actor);
  const lore = actor && findItem(actor, LORE, card.data.item);
  return lore !== undefined && lore.bought && !lore.learnt;
}

export const learningCard = cardKind(LEARNING, {
  ...TEST_RULES,
  check(card, world) {
    if (!isStudied(world, card)) throw new Refusal("CHIAROSCURO.refuse.notStudied");
    requireInteger("CHIAROSCURO.difficulty.title", card.data.difficulty, LEAST_LEARNING_DIFFICULTY, LIMITS.score);
  },
  view(card, _world, viewer) {
    const view = testView(card, viewer);
    const { verdict } = view;
    const text = t(verdict?.tone === "success" ? "CHIAROSCURO.learning.learnt" : "CHIAROSCURO.learning.again");
    return {
      ...view,
      title: t("CHIAROSCURO.learning.of", { name: view.title }),
      declared: [t("CHIAROSCURO.learning.taught", { name: card.data.teacher })],
      verdict: verdict && { ...verdict, text },
    };
  },
  // Once the purchase is refunded or the lore learnt, a point spent here could buy nothing.
  offers: (card, world) => (isStudied(world, card) ? TEST_RULES.offers(card, world) : []),
  effects(card) {
    const changes = outcomeOf(card).success ? [changesTo<LoreData>(card.data.item).set("learnt", true)] : [];
    return [...aspectEffects(card), { key: "learnt", label: "TYPES.ChatMessage.chiaroscuroLearning", changes }];
  },
});
