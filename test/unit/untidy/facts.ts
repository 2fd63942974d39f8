import { entryFor } from "../../support/per-game.ts";
import type { OpenDialog } from "../support/dialog.ts";

/** Right values for the hero of `cards/facts.ts`. A reading is a dialog's dice, then the number to beat if it shows one. */
export interface UntidyFacts {
  /** The hero's skill test: as it opens, and once `edit` has changed its score. */
  test: { before: string; edit: Record<string, number>; after: string; untrained: string };
  /** The skill of the hero's weapon, and the attack with and without it. */
  weaponSkill: { slug: string; en: string; fr: string; trained: string; untrained: string };
  /** Wounds that kill the hero. */
  fatalWounds: Record<string, number>;
  /** What leaves the hero alive and unable to act, in a game that has such a state. */
  helpless?: { edit?: Record<string, number>; status?: string };
  /** A reserve of the hero's, its maximum, and the score that sets it. */
  reserve?: { path: string; score: string; max: number };
  /** The clock button that refills that reserve. */
  refill?: string;
  /** A hazard that ignores armour, and the hero's pools that it changes. */
  hazard: { amount: number; leaves: Record<string, number> };
}

const FACTS: Record<string, UntidyFacts> = {
  chiaroscuro: {
    test: {
      before: "4d6 + 5 / 10",
      edit: { "characteristics.agilite": 3 },
      after: "4d6 + 3 / 10",
      untrained: "1d6 + 5 / 10",
    },
    weaponSkill: { slug: "melee", en: "Melee", fr: "Mêlée", trained: "2d6 + 5", untrained: "1d6 + 5" },
    fatalWounds: { "health.value": -99 },
    helpless: { edit: { "health.value": 0 } },
    reserve: { path: "health.value", score: "vitality", max: 25 },
    hazard: { amount: 7, leaves: { "health.value": 18 } },
  },
  nadir: {
    test: { before: "3d12 / 17", edit: { "traits.presence": 9 }, after: "3d12 / 19", untrained: "d20 / 12" },
    weaponSkill: { slug: "swords", en: "Swords", fr: "Épées", trained: "3d12 / 16", untrained: "3d12 / 22" },
    fatalWounds: { "wounds.open": 30 },
    hazard: { amount: 2, leaves: { "wounds.open": 2 } },
  },
  prophecy: {
    test: {
      before: "1d10 + 9 / 15",
      edit: { "attributes.physical": 4 },
      after: "1d10 + 6 / 15",
      untrained: "1d10 + 7 / 20",
    },
    weaponSkill: {
      slug: "edgedWeapons",
      en: "Edged weapons",
      fr: "Armes tranchantes",
      trained: "1d10 + 14 / 15",
      untrained: "1d10 + 7 / 20",
    },
    fatalWounds: { "wounds.death": 1 },
    reserve: { path: "mastery.value", score: "mastery.max", max: 4 },
    refill: "night",
    hazard: { amount: 15, leaves: { "wounds.light": 1 } },
  },
  loss: {
    test: {
      before: "1d10 + 12 / 15",
      edit: { "traits.strength": 5 },
      after: "1d10 + 9 / 15",
      untrained: "1d10 + 8 / 15",
    },
    weaponSkill: {
      slug: "melee",
      en: "Melee weapons",
      fr: "Armes de mêlée",
      trained: "1d10 + 20 / 15",
      untrained: "1d10 + 8 / 15",
    },
    fatalWounds: { wounds: 40 },
    helpless: { status: "unconscious" },
    reserve: { path: "inspirations.courage", score: "virtues.courage", max: 7 },
    refill: "episode",
    hazard: { amount: 7, leaves: { wounds: 7 } },
  },
};

export function untidyFactsOf(id: string): UntidyFacts {
  return entryFor(id, FACTS, "test/unit/untidy/facts.ts");
}

export function readingOf({ view }: OpenDialog): string {
  if (view.refusal) return view.refusal;
  const { formula, target } = view.preview;
  return [formula, target?.value].filter(Boolean).join(" / ").replace(/\s/g, " ");
}
