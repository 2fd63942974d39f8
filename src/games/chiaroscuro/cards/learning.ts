import type { CardKind } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { setTo } from "../../../core/rules/changes.ts";
import { Refusal } from "../../../core/rules/refusal.ts";
import { Being } from "../data/actor.ts";
import { Lore } from "../data/lore.ts";
import { aspectEffects } from "./aspect.ts";
import { outcomeOf, testCard, type TestData, testSchema, testView } from "./test.ts";

export interface LearningData extends TestData {
  item: string;
  teacher: string;
}

function isStudied(uuid: string, item: string): boolean {
  const known = modelAt(uuid, Being)?.itemsOf(Lore) ?? [];
  return known.some(({ id, bought, learnt }) => id === item && bought && !learnt);
}

export const learningCard: CardKind<LearningData> = {
  ...testCard,
  type: "chiaroscuroLearning",
  schema: () => ({ ...testSchema(), item: text(), teacher: text() }),
  check(card) {
    testCard.check(card);
    if (!isStudied(card.actor, card.data.item)) throw new Refusal("CHIAROSCURO.refuse.notStudied");
  },
  view(card) {
    const view = testView(card);
    const { verdict } = view;
    const words = verdict?.tone === "success" ? "CHIAROSCURO.learning.learnt" : "CHIAROSCURO.learning.again";
    return {
      ...view,
      title: t("CHIAROSCURO.learning.of", { name: view.title }),
      declared: [t("CHIAROSCURO.learning.taught", { name: card.data.teacher })],
      verdict: verdict && { ...verdict, text: t(words) },
    };
  },
  // Once the purchase is refunded or the lore learnt, a point spent here could buy nothing.
  offers: (card) => (isStudied(card.actor, card.data.item) ? testCard.offers(card) : []),
  effects(card) {
    const changes = outcomeOf(card).success ? [setTo("learnt", true, card.data.item)] : [];
    return [...aspectEffects(card), { key: "learnt", label: "TYPES.ChatMessage.chiaroscuroLearning", changes }];
  },
};
