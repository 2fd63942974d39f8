import { childIn, moveNamed, movesNamed } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Offer } from "../../../core/cards/types.ts";
import { flag } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { phrase, Refusal } from "../../../core/rules/refusal.ts";
import { house } from "../house.ts";
import { needsNoRoll } from "../rules/passive.ts";
import { declareResistance } from "../ui/opposition-dialogs.ts";
import { helpEffects, helpNotes, helpOffers } from "./help.ts";
import { resistanceCard } from "./resistance.ts";
import {
  checkTrial,
  outcomeOf,
  targetView,
  testOf,
  trialCorrections,
  type TrialData,
  trialEffects,
  trialOffers,
  trialRoll,
  trialSchema,
  trialStale,
  trialView,
} from "./trial.ts";

export interface TestData extends TrialData {
  /** P4: a success with no roll. */
  automatic: boolean;
}

export function canSkipRoll(data: TrialData): boolean {
  return !data.unknown && needsNoRoll(testOf(data), house.current());
}

const levelsOn = (card: Card<TestData>): number => outcomeOf(card)?.levels ?? 0;

/** A test has a target only in a passive opposition. The target's player never sees the card, so the GM answers. */
function resistOffers(card: Card<TestData>): Offer[] {
  const [target] = card.targets;
  if (!target || card.data.difficulty !== null || childIn(card, "resist", resistanceCard)) return [];
  const label = phrase("PROPHECY.passive.resist");
  return [
    {
      id: "resist",
      by: target.uuid,
      icon: "fa-user-secret",
      label,
      veiled: "always",
      answer: resistanceCard,
      draft: declareResistance,
    },
  ];
}

export const testCard: CardKind<TestData> = {
  type: "prophecyTest",
  schema: () => ({ ...trialSchema(), automatic: flag() }),
  roll: (data) => (data.automatic ? undefined : trialRoll(data)),
  check(card) {
    checkTrial(card);
    if (card.data.automatic && !canSkipRoll(card.data)) throw new Refusal("PROPHECY.refuse.mustRoll");
  },
  view(card) {
    const { data, targets } = card;
    const view = trialView(card, helpNotes(card));
    if (data.automatic) {
      const verdict = { tone: "success", text: t("PROPHECY.verdict.automatic") } as const;
      return { ...view, target: targetView(data, data.difficulty ?? 0), verdict, outcome: [] };
    }
    return { ...view, subtitle: targets[0] && t("PROPHECY.passive.against", { name: targets[0].name }) };
  },
  offers(card) {
    // Against a passive resistance, Chance is open only if the GM has offered it before revealing the outcome.
    const allowsLuck = card.targets.length === 0 || card.veil !== "" || moveNamed(card, "offerSpend") !== undefined;
    return [...trialOffers(card, allowsLuck), ...resistOffers(card), ...helpOffers(card, levelsOn(card))];
  },
  effects: (card) => [...trialEffects(card), ...helpEffects(card)],
  corrections: (card) => (card.data.automatic ? [] : trialCorrections(card)),
  stale: (card) => [...trialStale(card), ...movesNamed(card, "help").slice(levelsOn(card))],
};
