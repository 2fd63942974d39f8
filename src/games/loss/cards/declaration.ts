/** What the cards that test scores share: their test, their die, their cost. */
import {
  type Card,
  type CardEffect,
  type Change,
  type Control,
  type Dice,
  numberInput,
  usedUp,
  type World,
} from "../../../core/engine/index.ts";
import { Refusal, sumOf } from "../../../core/rules/index.ts";
import { rollsAgain } from "../rules/die.ts";
import { requireInspirations } from "../rules/inspiration.ts";
import { type Outcome, resolve, type Test, validateTest } from "../rules/test.ts";
import { change, inspirationsOf, MAJOR_ACTOR } from "./actor.ts";
import type { Declaration, TestTerms } from "./types.ts";

export function testOf(data: TestTerms): Test {
  const { trait, talent, difficulty, raises, asEffect, method, margin = 0 } = data;
  const test: Test = {
    trait,
    talent,
    difficulty: difficulty + margin,
    raises,
    modifier: sumOf(data.parts) - trait - talent + data.modifier,
    imposed: sumOf(data.imposed),
    freeAsBonus: sumOf(data.free) - asEffect,
    freeAsEffect: asEffect,
  };
  if (method) test[method] = true;
  return test;
}

export function outcomeOf({ data, faces }: Card<Declaration>): Outcome {
  return resolve(testOf(data), faces);
}

export function testDice(data: Declaration): Dice | undefined {
  return data.method ? undefined : { count: 1, sides: 10, test: testOf(data), needsAnother: rollsAgain };
}

/** Refuses what the rules or the actor's pools forbid. */
export function checkDeclaration(world: World, uuid: string, data: Declaration): void {
  const actor = MAJOR_ACTOR.find(world, uuid);
  validateTest(testOf(data));
  requireInspirations(data.inspirations, inspirationsOf(actor, data.virtue));
  if (data.lifted && (actor?.destiny ?? 0) <= 0) throw new Refusal("LOSS.refuse.destiny");
}

/** What the declaration uses up, and then the initiative points that its card pays. */
export function costEffect({ data }: Card<Declaration>, points: readonly Change[] = []): CardEffect {
  const changes: Change[] = [];
  if (data.inspirations > 0) changes.push(change.spend(`inspirations.${data.virtue}`, data.inspirations));
  if (data.lifted) changes.push(change.spend("destiny", 1));
  changes.push(...data.banked.map((id) => change.pull("bank", id)), ...points);
  return { key: "cost", label: data.title, changes, paid: true };
}

export function usedEffects({ used }: Pick<Declaration, "used">): CardEffect {
  return usedUp({ parts: [], used });
}

export function modifierInput(): Control {
  return numberInput("modifier", "LOSS.dialog.modifier");
}

export function difficultyInput(extras?: Pick<Control, "options">): Control {
  return numberInput("difficulty", "LOSS.dialog.difficulty", extras);
}
