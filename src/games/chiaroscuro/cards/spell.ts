import { cardKind, changesTo, displayText, t } from "../../../core/engine/index.ts";
import { aspectEffects } from "./aspect.ts";
import type { EquipmentData } from "./items.ts";
import { degreeLabel } from "./labels.ts";
import { outcomeOf, TEST_RULES, testView } from "./test.ts";
import { actedEffect } from "./turns.ts";
import { SPELL, type SpellData } from "./types.ts";

function successNotes({ effect, subject, item }: SpellData): string[] {
  const notes = effect ? [displayText(effect)] : [];
  if (subject) notes.push(t(item ? "CHIAROSCURO.spell.inscribed" : "CHIAROSCURO.spell.summoned", { name: subject }));
  return notes;
}

export const spellCard = cardKind(SPELL, {
  ...TEST_RULES,
  view(card, _world, viewer) {
    const view = testView(card, viewer);
    const notes = outcomeOf(card).success ? successNotes(card.data) : [];
    return { ...view, declared: [t(degreeLabel(card.data.degree))], outcome: [...notes, ...(view.outcome ?? [])] };
  },
  effects(card) {
    const { item, glyph, title } = card.data;
    const effects = [...aspectEffects(card), actedEffect(card)];
    if (!item || !outcomeOf(card).success) return effects;
    // The spell can still be cast when its item has left the sheet.
    const inscription = { ...changesTo<EquipmentData>(item).set("glyph", glyph), loose: true };
    return [...effects, { key: "glyph", label: title, changes: [inscription] }];
  },
});
