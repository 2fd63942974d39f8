import {
  type AnswerOffer,
  type Card,
  cardKind,
  dialogCall,
  hasMove,
  movesOf,
  OFFER_SPEND,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase, Refusal } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { needsNoRoll } from "../rules/passive.ts";
import {
  baseTestCorrections,
  baseTestEffects,
  baseTestOffers,
  baseTestStaleMoves,
  baseTestView,
  checkBaseTest,
  levelsOn,
  resistanceTo,
  targetView,
  testOf,
} from "./base-test.ts";
import { testDice } from "./dice.ts";
import { helpEffects, helpNotes, helpOffers } from "./help.ts";
import { HELP } from "./moves.ts";
import { RESISTANCE_DIALOG, RESISTANCE_SLOT, TEST, type TestData } from "./types.ts";

export function canSkipRoll(world: World, data: TestData): boolean {
  const isDifficultyKnown = !data.unknown && data.difficulty !== null;
  return isDifficultyKnown && needsNoRoll(testOf(data), world.house(HOUSE));
}

/** A success with no roll has no die for Maîtrise, help or Tendances to act on. */
function requireAutomaticSuccess(world: World, data: TestData): void {
  const isAided = data.mastery > 0 || data.help > 0 || data.tendencies;
  if (isAided || !canSkipRoll(world, data)) throw new Refusal("PROPHECY.refuse.mustRoll");
}

/** A test has a target only in a passive opposition. The target's player never sees the card, so the GM answers. */
function resistOffers(card: Card<TestData>): AnswerOffer[] {
  const [target] = card.targets;
  if (!target || card.data.difficulty !== null || resistanceTo(card)) return [];
  return [
    {
      id: RESISTANCE_SLOT,
      by: target.uuid,
      icon: "fa-user-secret",
      label: phrase("PROPHECY.passive.resist"),
      veiled: "always",
      gmOnly: true,
      awaited: "answer",
      needsToAct: false,
      answer: dialogCall(RESISTANCE_DIALOG, {}),
    },
  ];
}

/** Against a passive resistance, Chance is open only if the GM has offered it before revealing the outcome. */
function allowsLuck(card: Card): boolean {
  return card.targets.length === 0 || card.veil !== "" || hasMove(card, OFFER_SPEND);
}

export const testCard = cardKind(TEST, {
  dice: (data) => (data.automatic ? undefined : testDice(testOf(data), data)),
  check(card, world) {
    checkBaseTest(card, world);
    if (card.data.automatic) requireAutomaticSuccess(world, card.data);
  },
  hidesFromTargets: () => true,
  view(card, world, viewer) {
    const { data } = card;
    const view = baseTestView(card, world, viewer, helpNotes(card));
    if (data.automatic) {
      const verdict = { tone: "success", text: t("PROPHECY.verdict.automatic") } as const;
      return { ...view, target: targetView(data, data.difficulty ?? 0), verdict, outcome: [] };
    }
    const [target] = card.targets;
    return { ...view, subtitle: target && t("PROPHECY.passive.against", { name: target.name }) };
  },
  offers: (card, world) => [
    ...baseTestOffers(card, world, allowsLuck(card)),
    ...resistOffers(card),
    ...helpOffers(world, card, levelsOn(card)),
  ],
  effects: (card) => [...baseTestEffects(card), ...helpEffects(card)],
  corrections: (card) => (card.data.automatic ? [] : baseTestCorrections(card)),
  staleMoves(card) {
    const helpBeyondLevels = movesOf(card, HELP).slice(levelsOn(card));
    return [...baseTestStaleMoves(card), ...helpBeyondLevels];
  },
});
