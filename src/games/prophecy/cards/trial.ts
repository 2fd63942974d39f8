import { childIn, seesScores } from "../../../core/cards/queries.ts";
import type { Card, CardView, Effect, Move, MoveOffer } from "../../../core/cards/types.ts";
import { type Control, numberInput } from "../../../core/forms/controls.ts";
import { flag, optional, type Schema } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { sumOf } from "../../../core/rules/sum.ts";
import { poolLabel } from "../data/actor.ts";
import { ProphecyRoll } from "../roll.ts";
import { type Outcome, resolve, rollOf, targetOf, type Test } from "../rules/test.ts";
import {
  bonusParts,
  checkEffort,
  costEffects,
  diceOf,
  type EffortData,
  effortOf,
  effortSchema,
  keepOffers,
  malusParts,
  modifierInput,
  rolled,
} from "./effort.ts";
import { type Ending, luckOffer, luckSpent, poolEffects, regainNotes, staleLuck, voidOffers } from "./pools.ts";
import { difficultySetBy, resistanceCard } from "./resistance.ts";

/** An effort against an ND: what tests, attacks and dodges have in common. */
export interface TrialData extends EffortData {
  /** Null until the GM gives one. */
  difficulty: number | null;
  unknown: boolean;
}

export const trialSchema = (): Schema<TrialData> => ({ ...effortSchema(), difficulty: optional(0), unknown: flag() });

export function testOf(data: TrialData, difficulty = data.difficulty): Test {
  return { ...effortOf(data), difficulty: difficulty ?? 0, ...(data.unknown && { unknown: true }) };
}

export function trialRoll(data: TrialData): Roll {
  return ProphecyRoll.of(testOf(data));
}

export function checkTrial({ actor, data }: Pick<Card<TrialData>, "actor" | "data">): void {
  targetOf(testOf(data));
  checkEffort(actor, data);
}

function difficultyOf(card: Card<TrialData>): number | null {
  const resistance = childIn(card, "resist", resistanceCard);
  return resistance ? difficultySetBy(resistance) : card.data.difficulty;
}

/** Undefined while the ND or the kept Tendance is missing. */
export function outcomeOf(card: Card<TrialData>): (Outcome & Ending) | undefined {
  const effort = rolled(card);
  const difficulty = difficultyOf(card);
  if (!effort || difficulty === null) return undefined;
  const test = { ...effort, difficulty };
  const luck = luckSpent(card, card.actor, resolve(test, effort.faces, card.data).shortfall);
  return { ...resolve({ ...test, luck }, effort.faces, card.data), luck, roller: card, final: true };
}

export function targetView(data: EffortData, difficulty: number): NonNullable<CardView["target"]> {
  const maluses = malusParts(data);
  const parts = maluses.length > 0 ? [{ label: "PROPHECY.roll.base", value: difficulty }, ...maluses] : [];
  return { label: t("PROPHECY.field.difficulty"), value: difficulty + sumOf(maluses), parts };
}

/** `isSecret` leaves the shortfall out, since it would give the ND away. */
function verdictOf({ success, levels, critical, target, total }: Outcome, isSecret: boolean): string {
  if (success) return t(levels > 0 ? "PROPHECY.verdict.levels" : "PROPHECY.verdict.success", { levels });
  if (critical === "failure") return t("PROPHECY.verdict.fumble");
  return t(isSecret ? "PROPHECY.verdict.failed" : "PROPHECY.verdict.failure", { short: target - total });
}

/** `notes` are what the kind of card has to say, before the regain. */
export function trialView(card: Card<TrialData>, notes: string[] = []): CardView {
  const { data } = card;
  const effort = rolled(card);
  const roll = effort && rollOf(effort, effort.faces);
  const outcome = outcomeOf(card);
  const difficulty = difficultyOf(card);
  const resisting = childIn(card, "resist", resistanceCard)?.actor;
  const isSecret = resisting !== undefined && !seesScores(resisting);
  const due = t(effort ? "PROPHECY.roll.noDifficulty" : "PROPHECY.roll.keepOne");
  return {
    title: label(data.name),
    dice: diceOf(card),
    parts: [...bonusParts(data, roll?.critical), { label: poolLabel("luck"), value: outcome?.luck ?? 0 }],
    total: (outcome ?? roll)?.total,
    target: difficulty === null ? undefined : { ...targetView(data, difficulty), private: resisting },
    verdict: outcome && { tone: outcome.success ? "success" : "failure", text: verdictOf(outcome, isSecret) },
    outcome: outcome ? [...notes, ...(card.veil ? [] : regainNotes(card, outcome))] : [due],
  };
}

export function trialOffers(card: Card<TrialData>, allowsLuck = true): MoveOffer[] {
  const outcome = outcomeOf(card);
  const shortfall = allowsLuck && card.data.pools && outcome?.success === false ? outcome.shortfall : 0;
  return [
    ...keepOffers(card),
    ...(shortfall > 0 ? [luckOffer(card, card, shortfall)] : []),
    ...voidOffers(card, [card]),
  ];
}

export function trialEffects(card: Card<TrialData>, actionMark?: string): Effect[] {
  const outcome = outcomeOf(card);
  return [...costEffects(card, actionMark), ...(outcome ? poolEffects(card, outcome) : [])];
}

export function trialCorrections(card: Card<TrialData>): Control[] {
  const bounds = { min: 0, max: LIMITS.score, nullable: card.data.unknown };
  const isResisted = childIn(card, "resist", resistanceCard) !== undefined;
  return [...(isResisted ? [] : [numberInput("difficulty", "PROPHECY.field.difficulty", bounds)]), modifierInput()];
}

export function trialStale(card: Card<TrialData>): Move[] {
  return staleLuck(card, outcomeOf(card)?.luck ?? 0);
}
