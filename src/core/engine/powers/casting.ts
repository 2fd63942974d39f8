/** Where a power that was cast stands with each of those that it reaches. It follows from the chain alone. */
import { count, list, text } from "../../rules/fields.ts";
import { atLevel } from "../active-effects/spec.ts";
import { mayHurt } from "../active-effects/rules.ts";
import type { ActorRef } from "../actors/actor.ts";
import { type Card, type Move, moveType } from "../cards/card.ts";
import { respondentsOf } from "../cards/contest.ts";
import { lastMove } from "../cards/queries.ts";
import type { PowerRules } from "./rules.ts";
import { type CastPower, grown } from "./working.ts";

interface Reception {
  level: number;
  /** The ids of the effects of the same name that it had: a power cast twice is renewed, not doubled. */
  replaces: string[];
}

/** A target takes what the power does. It can no longer spend on its resistance. */
export const RECEIVE = moveType<Reception>("receive", { level: count(), replaces: list(text()) });

/** A power that has worked. */
export interface Casting {
  card: Card;
  rules: PowerRules;
  power: CastPower;
  level: number;
  /** What it is resisted against. */
  difficulty: number;
}

/** `undecided` is a resistance roll that is veiled, or whose roller has a choice to make. */
export type Stage = "mayResist" | "undecided" | "resisted" | "exposed" | "received";

export interface Recipient extends ActorRef {
  stage: Stage;
  answer: Card | undefined;
  /** It chose not to resist. */
  passed: boolean;
  reception: Move<Reception> | undefined;
}

export function castingOf(card: Card, rules: PowerRules, power: CastPower, level: number, against?: number): Casting {
  const { difficulty, moreDifficulty } = power.working;
  const base = difficulty ?? against ?? rules.difficulty;
  return { card, rules, power, level, difficulty: atLevel(base, moreDifficulty, level) };
}

export function isHelpful(rules: PowerRules, { working, effects }: CastPower): boolean {
  const hinders = effects.some((effect) => mayHurt(rules.effects, effect));
  return !hinders && working.impact !== "damage" && working.resistance === "";
}

/** With no target, only a power that helps falls back on its user. */
function reachedBy({ card, rules, power, level }: Casting): ActorRef[] {
  const { targets } = power.working;
  const user = { uuid: card.actor, name: card.name };
  if (targets.base + targets.more === 0) return [user];
  if (card.targets.length === 0) return isHelpful(rules, power) ? [user] : [];
  return card.targets.slice(0, grown(targets, level));
}

/** Nobody resists their own power. */
export function resistersOf(casting: Casting): ActorRef[] {
  const { card, power } = casting;
  return power.working.resistance ? reachedBy(casting).filter(({ uuid }) => uuid !== card.actor) : [];
}

function stageAfter(rules: PowerRules, answer: Card): Stage {
  const hasResisted = answer.veil ? undefined : rules.hasResisted(answer);
  if (hasResisted === undefined) return "undecided";
  return hasResisted ? "resisted" : "exposed";
}

export function recipientsOf(casting: Casting): Recipient[] {
  const { card, rules } = casting;
  const resisters = resistersOf(casting);
  const respondents = resisters.length > 0 ? respondentsOf({ ...card, targets: resisters }, rules.test) : [];
  return reachedBy(casting).map((target) => {
    const respondent = respondents.find(({ uuid }) => uuid === target.uuid);
    const { answer, passed = false } = respondent ?? {};
    const reception = lastMove(card, RECEIVE, target.uuid);
    let stage: Stage = "exposed";
    if (answer) stage = stageAfter(rules, answer);
    else if (respondent && !passed) stage = "mayResist";
    if (stage === "exposed" && reception?.data.level === casting.level) stage = "received";
    return { ...target, stage, answer, passed, reception };
  });
}

/** Those whom its damage or healing is for, once every resistance is settled. */
export function struckBy(casting: Casting): ActorRef[] {
  const recipients = recipientsOf(casting);
  const isSettled = recipients.every(({ stage }) => stage === "received" || stage === "resisted");
  if (!isSettled || !casting.power.working.impact) return [];
  return recipients.filter(({ stage }) => stage === "received").map(({ uuid, name }) => ({ uuid, name }));
}

/** The ids of its answers hold what they were rolled on, so that a change of that shows. */
export function resistanceId({ difficulty }: Casting): string {
  return `resist${difficulty}`;
}

export function impactSlot({ level }: Casting): string {
  return `impact${level}`;
}

/** The id of an effect, made from that of the card or the move that gives it. */
export function givenId(causeId: string, index: number): string {
  return `${index.toString(36).padStart(2, "0")}${causeId.slice(2)}`;
}
