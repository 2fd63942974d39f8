import type { Card, CardView, Effect, Tone } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { type Control, numberInput } from "../../../core/forms/controls.ts";
import { choice, count, flag, integer, list, parts, type Schema, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { pull, spend } from "../../../core/rules/changes.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { Hero } from "../data/hero.ts";
import { LossRoll } from "../roll.ts";
import { checkInspirations } from "../rules/inspiration.ts";
import { type Virtue, VIRTUES } from "../rules/scores.ts";
import { gradeOf, odds, type Outcome, RAISE, resolve, type Test } from "../rules/test.ts";

export const METHODS = ["", "automatic", "withoutRoll"] as const;

/** What is settled before the die, on every card that tests scores. */
export interface Declaration {
  title: string;
  trait: number;
  talent: number;
  /** Scores and penalties: the Trait and Talent above are among them. */
  parts: Part[];
  difficulty: number;
  modifier: number;
  raises: number;
  /** Counted in raises, by source. */
  imposed: Part[];
  free: Part[];
  /** How many of the free raises are kept as effects. */
  asEffect: number;
  method: (typeof METHODS)[number];
  virtue: Virtue;
  inspirations: number;
  /** A point of Destin lifts it by one Échelle. */
  lifted: boolean;
  /** The entries of the bank that it uses up. */
  banked: string[];
}

export function declarationSchema(): Schema<Declaration> {
  return {
    title: text(),
    trait: count(0, LIMITS.experience),
    talent: count(),
    parts: parts(),
    difficulty: integer(),
    modifier: integer(),
    raises: count(),
    imposed: parts(),
    free: parts(),
    asEffect: count(),
    method: choice(METHODS),
    virtue: choice(VIRTUES),
    inspirations: count(),
    lifted: flag(),
    banked: list(text()),
  };
}

export function testOf(data: Declaration): Test {
  const { trait, talent, difficulty, raises, asEffect, method } = data;
  return {
    ...{ trait, talent, difficulty, raises },
    modifier: sumOf(data.parts) - trait - talent + data.modifier,
    imposed: sumOf(data.imposed),
    freeAsBonus: sumOf(data.free) - asEffect,
    freeAsEffect: asEffect,
    ...(method && { [method]: true }),
  };
}

export function outcomeOf({ data, faces }: Card<Declaration>): Outcome {
  return resolve(testOf(data), faces);
}

export function rollOf(data: Declaration): LossRoll | undefined {
  return data.method ? undefined : LossRoll.of(testOf(data));
}

/** Refuses what the rules or the actor's pools forbid. */
export function checkDeclaration({ actor, data }: { actor: string; data: Declaration }): void {
  odds(testOf(data));
  checkInspirations(data.inspirations, modelAt(actor, Hero)?.inspirations[data.virtue] ?? 0);
}

export function costOf({ data }: Card<Declaration>): Effect {
  const changes = [
    ...(data.inspirations ? [spend(`inspirations.${data.virtue}`, data.inspirations)] : []),
    ...(data.lifted ? [spend("destiny", 1)] : []),
    ...data.banked.map((id) => pull("bank", id)),
  ];
  return { key: "cost", label: data.title, changes, paid: true };
}

export const modifierInput = (): Control => numberInput("modifier", "LOSS.dialog.modifier");
export const corrections = (): Control[] => [numberInput("difficulty", "LOSS.dialog.difficulty"), modifierInput()];

export function totalParts(data: Declaration): Part[] {
  return [
    ...data.parts,
    { label: "LOSS.dialog.modifier", value: data.modifier },
    { label: "LOSS.raises.asBonus", value: RAISE * (sumOf(data.free) - data.asEffect) },
  ];
}

export function targetView({ difficulty, raises, imposed }: Declaration): {
  label: string;
  value: number;
  parts: Part[];
} {
  const raised = [{ label: "LOSS.raises.title", value: raises }, ...imposed].filter(({ value }) => value > 0);
  const all = [
    { label: "LOSS.dialog.difficulty", value: difficulty },
    ...raised.map((part) => ({ ...part, value: RAISE * part.value })),
  ];
  return { label: t("LOSS.card.against"), value: sumOf(all), parts: raised.length > 0 ? all : [] };
}

/** The declaration alone, for a card whose die is yet to come. */
export function declaredView(data: Declaration): CardView {
  const { raises, asEffect, method } = data;
  const declared = [
    raises > 0 && t("LOSS.raises.declared", { count: raises }),
    ...data.free.map(({ label: name, value }) => t("LOSS.raises.from", { name, count: value })),
    asEffect > 0 && t("LOSS.raises.asEffects", { count: asEffect }),
    data.lifted && t("LOSS.dialog.lifted"),
    method && t(`LOSS.method.${method}`),
  ];
  return {
    title: label(data.title),
    declared: declared.flatMap((tag) => (tag ? [tag] : [])),
    parts: totalParts(data),
  };
}

export function rolledView(card: Card<Declaration>): CardView {
  const { data, faces } = card;
  const sign = faces[0] === 1 ? -1 : 1;
  const dice = faces.map((face, index) => ({
    face,
    sides: 10,
    ...(index > 0 && { counted: sign * face, look: sign < 0 ? "minus" : "special" }),
  }));
  return {
    ...declaredView(data),
    dice,
    total: outcomeOf(card).total,
    ...(data.method === "automatic" && { parts: [] }),
  };
}

export function verdictOf({ success, target }: Outcome, graded: boolean): { tone: Tone; text: string } {
  const grade = graded ? gradeOf(target) : null;
  if (!success) return { tone: "failure", text: t("LOSS.card.failure") };
  return { tone: "success", text: t(grade ? `LOSS.grade.${grade}` : "LOSS.card.success") };
}
