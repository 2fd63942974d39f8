import {
  type Card,
  type CardEffect,
  cardKind,
  type CardRules,
  type CastPower,
  changesTo,
  concedeOffer,
  displayText,
  hasConceded,
  reachesAnyone,
  t,
  withPower,
} from "../../../core/engine/index.ts";
import { Refusal } from "../../../core/rules/index.ts";
import { awaitedSpends } from "./aspect.ts";
import { canTurn } from "./fight/contest.ts";
import { bestowedFacts, powers } from "./effects.ts";
import { inscribe } from "./glyphs.ts";
import { callSeraphin, presenceFacts } from "./invocation.ts";
import type { EquipmentData } from "./items.ts";
import { degreeLabel, NO_HEALING } from "./labels.ts";
import { outcomeOf, TEST_RULES, testView } from "./test.ts";
import { actedEffect } from "./fight/turns.ts";
import { SPELL, type SpellData } from "./types.ts";

function heals({ working, effects }: CastPower): boolean {
  return (
    working.impact === "healing" || effects.some(({ modifiers }) => modifiers.some(({ kind }) => kind === "healing"))
  );
}

/** A power's sheet offers no healing, but a macro or an import may have written some. */
export function requireNoHealing({ power, bestowed }: SpellData): void {
  if ([...power, ...bestowed].some(heals)) throw new Refusal(NO_HEALING);
}

/** What a Glyphe or an invocation does. */
export function subjectFacts(data: SpellData): string[] {
  return data.seraphin ? presenceFacts(data) : bestowedFacts(data.bestowed);
}

function successNotes(data: SpellData): string[] {
  const { effect, subject, item, archetype } = data;
  const notes = effect ? [displayText(effect)] : [];
  if (!subject) return notes;
  const name = archetype ? `${subject} (${archetype})` : subject;
  const result = t(item ? "CHIAROSCURO.spell.inscribed" : "CHIAROSCURO.spell.summoned", { name });
  return [...notes, result, ...subjectFacts(data)];
}

function successEffects(card: Card<SpellData>): CardEffect[] {
  const { item, glyph, title: label, seraphin, bestowed } = card.data;
  if (seraphin) return [{ key: "seraphin", label, changes: callSeraphin(card) }];
  if (!item) return [];
  const [written] = bestowed;
  const changes = written
    ? inscribe(item, { id: card.id, name: written.name, words: glyph, effects: written.effects })
    : [{ ...changesTo<EquipmentData>(item).set("glyph", glyph), loose: true }];
  return [{ key: "glyph", label, changes }];
}

const SPELL_RULES: CardRules<SpellData> = {
  ...TEST_RULES,
  check: ({ data }) => requireNoHealing(data),
  view(card, _world, viewer) {
    const view = testView(card, viewer);
    const notes = outcomeOf(card).success ? successNotes(card.data) : [];
    return {
      ...view,
      declared: [t(degreeLabel(card.data.degree))],
      outcome: [...notes, ...(view.outcome ?? [])],
      description: card.data.bestowed[0]?.description ?? "",
    };
  },
  offers(card, world) {
    if (hasConceded(card, card.actor)) return [];
    const { difficulty, power } = card.data;
    const spends = TEST_RULES.offers(card, world);
    // As with an attack, the table waits for a point that would make it reach its targets.
    const isAsked = !card.veil && power.some(reachesAnyone) && difficulty !== null && canTurn(world, card, difficulty);
    return isAsked ? [...awaitedSpends(spends), concedeOffer(card.actor)] : spends;
  },
  effects: (card) => [
    ...TEST_RULES.effects(card),
    actedEffect(card),
    ...(outcomeOf(card).success ? successEffects(card) : []),
  ],
};

export const spellCard = cardKind(
  SPELL,
  withPower(SPELL_RULES, {
    rulesOf: () => powers,
    levelOf: (card) => (outcomeOf(card).success ? 0 : undefined),
    difficultyOf: ({ data }) => data.difficulty ?? powers.difficulty,
  }),
);
