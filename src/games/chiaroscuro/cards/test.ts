import {
  type Card,
  cardKind,
  type CardRules,
  type CardView,
  displayText,
  hasMove,
  lastMove,
  type MoveOffer,
  numberInput,
  t,
  type Tone,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { aspectVerdict } from "../rules/aspect.ts";
import { sideOf } from "../rules/characteristics.ts";
import { diceCount, type Outcome, resolve, type Test } from "../rules/test.ts";
import { allParts, aspectNotes, aspectOffers, aspectSummary, declaredSum, rollEffects } from "./aspect.ts";
import { modifierInput } from "./inputs.ts";
import { characteristicLabel, rankLabel } from "./labels.ts";
import { ASPECT } from "./moves.ts";
import { TEST, type TestData } from "./types.ts";

export function testOf(data: TestData, aspect = false): Test {
  const { score, rank, difficulty } = data;
  return { characteristic: score, rank, difficulty, aspect, modifier: declaredSum(data) - score };
}

export function outcomeOf(card: Card<TestData>, difficulty = card.data.difficulty): Outcome {
  const test = testOf(card.data, hasMove(card, ASPECT));
  return resolve({ ...test, difficulty }, card.faces);
}

export function verdictOf(success: boolean): { tone: Tone; text: string } {
  if (success) return { tone: "success", text: t("CHIAROSCURO.success") };
  return { tone: "failure", text: t("CHIAROSCURO.failure") };
}

function subtitleOf({ title, characteristic, rank }: TestData, showsRank: boolean): string {
  if (!characteristic) return "";
  const labels = [characteristicLabel(characteristic)];
  if (showsRank) labels.push(rankLabel(rank));
  return labels
    .filter((label) => label !== title)
    .map(displayText)
    .join(" · ");
}

export function testView(card: Card<TestData>, viewer: Viewer, difficulty = card.data.difficulty): CardView {
  const { title, characteristic, mysteres } = card.data;
  const { counted, total, success } = outcomeOf(card, difficulty);
  const showsScores = !card.npc || viewer.seesScores(card.actor);
  const look = characteristic ? sideOf(characteristic) : undefined;
  const reminders = showsScores ? mysteres.map((mystere) => t("CHIAROSCURO.recall", mystere)) : [];
  return {
    title: displayText(title),
    subtitle: subtitleOf(card.data, showsScores),
    dice: card.faces.map((face, index) => ({ face, sides: 6, counted: counted[index], look })),
    parts: allParts(card),
    total,
    target: difficulty === null ? undefined : { label: t("CHIAROSCURO.difficulty.title"), value: difficulty },
    verdict: success === null ? undefined : verdictOf(success),
    outcome: [...aspectNotes(card), ...reminders],
    summary: aspectSummary(card),
  };
}

/** The point of Aspect on a test that must reach `goal`: null when it has none, "early" while it is not known. */
export function testOffers(world: World, card: Card<TestData>, goal: number | null | "early"): MoveOffer[] {
  const { characteristic, score } = card.data;
  if (!characteristic) return [];
  const verdict = goal === "early" ? goal : aspectVerdict(outcomeOf(card).total, score, goal);
  return aspectOffers(world, card, { side: sideOf(characteristic), gain: score, verdict });
}

/** The point spent, when it does not turn the roll against `goal`. */
export function staleAspect(card: Card<TestData>, goal: number | null): { id: string }[] {
  const spent = lastMove(card, ASPECT);
  if (!spent || goal === null) return [];
  const totalBefore = outcomeOf(card).total - spent.value;
  return aspectVerdict(totalBefore, spent.value, goal) === "turns" ? [] : [spent];
}

/** Every card that rolls a skill builds on these. */
export const TEST_RULES = {
  dice: (data) => ({ count: diceCount(data.rank), sides: 6, test: testOf(data) }),
  view: (card, _world, viewer) => testView(card, viewer),
  offers: (card, world) => testOffers(world, card, card.data.difficulty),
  effects: rollEffects,
  corrections: () => [numberInput("difficulty", "CHIAROSCURO.difficulty.title", { nullable: true }), modifierInput()],
  staleMoves: (card) => staleAspect(card, card.data.difficulty),
} satisfies CardRules<TestData>;

export const testCard = cardKind(TEST, {
  ...TEST_RULES,
  // Chance needs no action, so even the unconscious roll it.
  allowsHelpless: (card) => card.data.characteristic === "",
});
