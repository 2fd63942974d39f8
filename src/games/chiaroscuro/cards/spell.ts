import type { CardKind } from "../../../core/cards/types.ts";
import { choice, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { setTo } from "../../../core/rules/changes.ts";
import { type Degree, DEGREES } from "../rules/magic.ts";
import { degreeKey } from "../words.ts";
import { aspectEffects } from "./aspect.ts";
import { outcomeOf, testCard, type TestData, testSchema, testView } from "./test.ts";

export interface SpellData extends TestData {
  degree: Degree;
  effect: string;
  /** The name of the Séraphin called, or of the item that takes the Glyphe. */
  subject: string;
  /** That item's id, and the words written on it. */
  item: string;
  glyph: string;
}

export const spellCard: CardKind<SpellData> = {
  ...testCard,
  type: "chiaroscuroSpell",
  schema: () => ({
    ...testSchema(),
    degree: choice(DEGREES),
    effect: text(),
    subject: text(),
    item: text(),
    glyph: text(),
  }),
  view(card) {
    const { degree, effect, subject, item } = card.data;
    const view = testView(card);
    const upshot = subject && t(item ? "CHIAROSCURO.spell.inscribed" : "CHIAROSCURO.spell.summoned", { name: subject });
    const wrought = outcomeOf(card).success ? [label(effect), upshot].filter(Boolean) : [];
    return { ...view, declared: [t(degreeKey(degree))], outcome: [...wrought, ...(view.outcome ?? [])] };
  },
  effects(card) {
    const { item, glyph, title } = card.data;
    const changes = item && outcomeOf(card).success ? [{ ...setTo("glyph", glyph, item), loose: true }] : [];
    return [...aspectEffects(card), { key: "glyph", label: title, changes }];
  },
};
