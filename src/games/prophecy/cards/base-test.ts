/** What tests, attacks and dodges share: an effort against an ND. */
import {
  type Card,
  type CardEffect,
  type CardView,
  childIn,
  concedeOffer,
  type Control,
  displayText,
  hasConceded,
  isOfferOf,
  type MoveOffer,
  t,
  type Viewer,
  type World,
} from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import { type Outcome, resolve, rollOf, type Test, validateTest } from "../rules/test.ts";
import { announcement } from "./circles.ts";
import { diceViews, keepOffers, rolledEffort } from "./dice.ts";
import { bonusParts, checkEffort, costEffects, effortOf, malusParts } from "./effort.ts";
import { difficultyInput, modifierInput } from "./inputs.ts";
import { poolLabel } from "./labels.ts";
import { LUCK } from "./moves.ts";
import {
  luckOffer,
  luckSpent,
  poolEffects,
  regainNotes,
  type RollResult,
  staleLuck,
  voidOffers,
  whyNoLuck,
} from "./pools.ts";
import { difficultySetBy } from "./resistance.ts";
import {
  type AimedTestData,
  type BaseTestData,
  type EffortData,
  RESISTANCE,
  RESISTANCE_SLOT,
  type ResistanceData,
} from "./types.ts";

export function testOf(data: BaseTestData): Test {
  const test = { ...effortOf(data), difficulty: data.difficulty ?? 0 };
  return data.unknown ? { ...test, unknown: true } : test;
}

export function checkBaseTest({ actor, data }: Pick<Card<BaseTestData>, "actor" | "data">, world: World): void {
  validateTest(testOf(data));
  checkEffort(world, actor, data);
}

export function resistanceTo(card: Card): Card<ResistanceData> | undefined {
  return childIn(card, RESISTANCE_SLOT, RESISTANCE);
}

function difficultyOf(card: Card<BaseTestData>): number | null {
  const resistance = resistanceTo(card);
  return resistance ? difficultySetBy(resistance.data, resistance.faces) : card.data.difficulty;
}

/** Undefined while the ND or the kept Tendance is missing. */
export function outcomeOf(card: Card<BaseTestData>): (Outcome & RollResult) | undefined {
  const effort = rolledEffort(card);
  const difficulty = difficultyOf(card);
  if (!effort || difficulty === null) return undefined;
  const { shortfall } = resolve({ ...effort, difficulty }, effort.faces, card.data);
  const luck = luckSpent(card, card.actor, shortfall);
  const outcome = resolve({ ...effort, difficulty, luck }, effort.faces, card.data);
  return { ...outcome, luck, rollCard: card, final: true };
}

/** The NR that the card has earned so far. */
export function levelsOn(card: Card<BaseTestData>): number {
  return outcomeOf(card)?.levels ?? 0;
}

export function targetView(data: EffortData, difficulty: number): NonNullable<CardView["target"]> {
  const maluses = malusParts(data);
  const parts = maluses.length > 0 ? [{ label: "PROPHECY.roll.base", value: difficulty }, ...maluses] : [];
  return { label: t("PROPHECY.field.difficulty"), value: difficulty + sumOf(maluses), parts };
}

/** The shortfall would give a secret ND away. */
function verdictOf(outcome: Outcome, isDifficultySecret: boolean): CardView["verdict"] {
  const { success, levels, critical, target, total } = outcome;
  if (success) {
    return {
      tone: "success",
      text: t(levels > 0 ? "PROPHECY.verdict.levels" : "PROPHECY.verdict.success", { levels }),
    };
  }
  if (critical === "failure") return { tone: "failure", text: t("PROPHECY.verdict.fumble") };
  if (isDifficultySecret) return { tone: "failure", text: t("PROPHECY.verdict.failed") };
  return { tone: "failure", text: t("PROPHECY.verdict.failure", { short: target - total }) };
}

/** The ND that someone set unawares is the GM's. Only an NPC whose scores are on show gives it away. */
function keepsDifficultyFrom(card: Card, viewer: Viewer): boolean {
  const resistance = resistanceTo(card);
  if (!resistance || viewer.user.isGM) return false;
  return !resistance.npc || !viewer.seesScores(resistance.actor);
}

/** `notes` are what the kind of card has to say of the outcome, before the regain. `declared` give none of it away. */
export function baseTestView(
  card: Card<BaseTestData>,
  world: World,
  viewer: Viewer,
  notes: string[],
  declared: string[] = [],
): CardView {
  const { data } = card;
  const effort = rolledEffort(card);
  const roll = effort && rollOf(effort, effort.faces);
  const outcome = outcomeOf(card);
  const difficulty = difficultyOf(card);
  const isDifficultySecret = keepsDifficultyFrom(card, viewer);
  const view: CardView = {
    title: displayText(data.name),
    declared: [...declared, ...announcement(data)],
    dice: diceViews(card),
    parts: [...bonusParts(data, roll?.critical), { label: poolLabel("luck"), value: outcome?.luck ?? 0 }],
    total: (outcome ?? roll)?.total,
    target: difficulty === null || isDifficultySecret ? undefined : targetView(data, difficulty),
  };
  if (!outcome) return { ...view, outcome: [t(effort ? "PROPHECY.roll.noDifficulty" : "PROPHECY.roll.keepOne")] };
  const regains = card.veil ? [] : regainNotes(world, card, outcome, viewer);
  return { ...view, verdict: verdictOf(outcome, isDifficultySecret), outcome: [...notes, ...regains] };
}

/** Whether the roll has failed by no more than its Chance could make up. */
export function canBeSavedByLuck(world: World, card: Card<BaseTestData>): boolean {
  const outcome = outcomeOf(card);
  return outcome?.success === false && !whyNoLuck(world, card, outcome);
}

/** Whether the table waits to see if Chance turns a miss. */
export function awaitsLuck(world: World, card: Card<AimedTestData>): boolean {
  const shortfall = outcomeOf(card)?.shortfall ?? 0;
  return shortfall <= card.data.luckInHand && !hasConceded(card, card.actor) && canBeSavedByLuck(world, card);
}

/** A failed roll's offers when the table waits for its Chance: spend it, or accept the result. */
export function awaitedLuckOffers(card: Card<BaseTestData>, world: World): MoveOffer[] {
  const offers = baseTestOffers(card, world).map((offer): MoveOffer =>
    isOfferOf(offer, LUCK) ? { ...offer, awaited: "spend" } : offer,
  );
  return [...offers, concedeOffer(card.actor)];
}

export function baseTestOffers(card: Card<BaseTestData>, world: World, allowsLuck = true): MoveOffer[] {
  const outcome = outcomeOf(card);
  if (!outcome) return keepOffers(card, world);
  const needsLuck = card.data.pools && !outcome.success && outcome.shortfall > 0;
  const spends = allowsLuck && needsLuck ? [luckOffer(world, card, outcome)] : [];
  return [...spends, ...voidOffers(world, card, [outcome])];
}

export function baseTestEffects(card: Card<BaseTestData>, actionMark?: string): CardEffect[] {
  const outcome = outcomeOf(card);
  return [...costEffects(card, actionMark), ...(outcome ? poolEffects(card, outcome) : [])];
}

export function baseTestCorrections(card: Card<BaseTestData>): Control[] {
  if (resistanceTo(card)) return [modifierInput()];
  return [difficultyInput({ nullable: card.data.unknown }), modifierInput()];
}

export function baseTestStaleMoves(card: Card<BaseTestData>): { id: string }[] {
  const outcome = outcomeOf(card);
  return staleLuck(card, outcome ? [outcome] : []);
}
