import { seesScores } from "../../../core/cards/queries.ts";
import type { Card, CardKind, CardView, Move, MoveOffer } from "../../../core/cards/types.ts";
import { type Control, numberInput } from "../../../core/forms/controls.ts";
import {
  choice,
  count,
  group,
  integer,
  list,
  optional,
  parts,
  type Schema,
  text,
} from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { requireBeing } from "../data/actor.ts";
import { ChiaroscuroRoll } from "../roll.ts";
import { aspectVerdict } from "../rules/aspect.ts";
import { type Characteristic, CHARACTERISTICS, sideOf } from "../rules/characteristics.ts";
import { type Outcome, resolve, type Test, TOP_RANK } from "../rules/test.ts";
import { characteristicKey, rankKey } from "../words.ts";
import { allParts, aspectEffects, aspectMove, aspectNotes, aspectOffers } from "./aspect.ts";

export interface TestData {
  title: string;
  /** Blank on a Chance roll. */
  characteristic: Characteristic | "";
  score: number;
  rank: number;
  /** All that is added to the dice but the modifier; the score is among them. */
  parts: Part[];
  modifier: number;
  difficulty: number | null;
  aspectReturn: number;
  mysteres: { name: string; use: string }[];
}

export const testSchema = (): Schema<TestData> => ({
  title: text(),
  characteristic: choice(["", ...CHARACTERISTICS]),
  score: count(),
  rank: count(0, TOP_RANK),
  parts: parts(),
  modifier: integer(),
  difficulty: optional(),
  aspectReturn: count(),
  mysteres: list(group({ name: text(), use: text() })),
});

export function testOf(data: TestData, aspect = false): Test {
  const { score, rank, difficulty } = data;
  return { characteristic: score, rank, difficulty, aspect, modifier: sumOf(data.parts) - score + data.modifier };
}

export function outcomeOf(card: Card<TestData>, difficulty = card.data.difficulty): Outcome {
  return resolve({ ...testOf(card.data, aspectMove(card) !== undefined), difficulty }, card.faces);
}

export function testView(card: Card<TestData>, difficulty = card.data.difficulty): CardView {
  const { title, characteristic, rank, mysteres } = card.data;
  const { counted, total, success } = outcomeOf(card, difficulty);
  const isSecret = card.npc && !seesScores(card.actor);
  const look = characteristic ? sideOf(characteristic) : undefined;
  const facts = characteristic ? [characteristicKey(characteristic), rankKey(rank)] : [];
  return {
    title: label(title),
    subtitle: (isSecret ? facts.slice(0, 1) : facts)
      .filter((key) => key !== title)
      .map(label)
      .join(" · "),
    dice: card.faces.map((face, index) => ({ face, sides: 6, counted: counted[index], look })),
    parts: allParts(card),
    total,
    target: difficulty === null ? undefined : { label: t("CHIAROSCURO.difficulty.title"), value: difficulty },
    verdict:
      success === null
        ? undefined
        : { tone: success ? "success" : "failure", text: t(success ? "CHIAROSCURO.success" : "CHIAROSCURO.failure") },
    outcome: [...aspectNotes(card), ...(isSecret ? [] : mysteres.map((known) => t("CHIAROSCURO.recall", known)))],
  };
}

/** The point of Aspect on a test that must reach `goal`. */
export function testOffers(card: Card<TestData>, goal: number | null | "early"): MoveOffer[] {
  const { characteristic, score } = card.data;
  if (!characteristic) return [];
  const verdict = goal === "early" ? goal : aspectVerdict(outcomeOf(card).total, score, goal);
  return aspectOffers(card, sideOf(characteristic), score, verdict);
}

/** The point spent, when it does not turn the roll against `goal`. */
export function staleAspect(card: Card<TestData>, goal: number | null): Move[] {
  const move = aspectMove(card);
  if (!move || goal === null) return [];
  return aspectVerdict(outcomeOf(card).total - move.value, move.value, goal) === "turns" ? [] : [move];
}

export const modifierInput = (): Control => numberInput("modifier", "CHIAROSCURO.modifier");

/** Every other card that rolls a skill builds on this one. */
export const testCard = {
  type: "chiaroscuroTest",
  schema: testSchema,
  roll: (data) => ChiaroscuroRoll.of(testOf(data)),
  check(card) {
    if (card.data.characteristic) requireBeing(card.actor).requireAwake();
  },
  view: (card) => testView(card),
  offers: (card) => testOffers(card, card.data.difficulty),
  effects: (card) => aspectEffects(card),
  corrections: () => [numberInput("difficulty", "CHIAROSCURO.difficulty.title", { nullable: true }), modifierInput()],
  stale: (card) => staleAspect(card, card.data.difficulty),
} satisfies CardKind<TestData>;
