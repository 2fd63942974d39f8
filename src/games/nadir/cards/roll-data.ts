/** How the declaration that tests and attacks share is read, checked and paid for. */
import { type Card, type CardEffect, type Dice, usedUp, type World } from "../../../core/engine/index.ts";
import { Refusal, sumOf } from "../../../core/rules/index.ts";
import { costsDestiny } from "../rules/destiny.ts";
import { DICE, odds, type Outcome, resolve, type Test, validateTest } from "../rules/test.ts";
import { ACTOR, change } from "./actor.ts";
import { termsOf } from "./thresholds.ts";
import type { RollData } from "./types.ts";

export function testOf(data: RollData): Test {
  return {
    dice: data.dice,
    score: sumOf([...termsOf(data), ...data.bonuses.parts]),
    modifier: data.difficulty + data.modifier,
    penalty: data.penalty + sumOf(data.strains),
    destiny: data.destiny !== "off",
    manifestation: data.manifestation,
    strict: data.strict,
    cap: data.cap,
  };
}

export function diceOf(data: RollData): Dice {
  return { ...DICE[data.dice], test: testOf(data) };
}

export function oddsOf(data: RollData): number {
  return odds(testOf(data));
}

export function outcomeOf({ data, faces }: Pick<Card<RollData>, "data" | "faces">): Outcome {
  return resolve(testOf(data), faces);
}

export function validateRoll(world: World, uuid: string, data: RollData): void {
  validateTest(testOf(data));
  const pointsLeft = ACTOR.find(world, uuid)?.destinyLeft ?? 0;
  if (costsDestiny(data.destiny) && pointsLeft === 0) throw new Refusal("NADIR.refuse.noDestiny");
}

function destinyEffects({ destiny }: RollData): CardEffect[] {
  if (!costsDestiny(destiny)) return [];
  return [{ key: "destiny", label: "NADIR.destiny.die", changes: [change.raise("destiny.spent", 1)], paid: true }];
}

/** What any roll uses up: a point of Destin, and the effects that lasted until it. */
export function rollEffects(data: RollData): CardEffect[] {
  return [...destinyEffects(data), usedUp(data.bonuses)];
}
