import { clamp, requireInteger } from "../../../core/rules/index.ts";
import { CRITICAL_BONUS, diceCount, SIDES } from "./dice.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import { baseOf, LEVEL_STEP, targetOf, type Test } from "./test.ts";

/** The chance of succeeding with at least `levels` NR, before any Chance. Of three Tendances, the best is kept. */
export function oddsOfLevels(test: Test, levels: number, house: Pick<House, "fumbleFails"> = DEFAULT_HOUSE): number {
  const { skill, tendencies, criticals } = test;
  const needed = targetOf(test) + requireInteger("levels", levels, 0) * LEVEL_STEP - baseOf(test);
  const dice = diceCount(tendencies);
  // Ways are counted over the dice and the second die of a critical, so that the only division is the last.
  const waysUpTo = (face: number): number => clamp(face, 0, SIDES) ** dice;
  let ways = (waysUpTo(SIDES) - waysUpTo(needed - 1)) * SIDES;
  if (criticals && needed > SIDES && needed <= SIDES + CRITICAL_BONUS) {
    ways += (waysUpTo(SIDES) - waysUpTo(SIDES - 1)) * clamp(skill - 1, 0, SIDES);
  }
  if (criticals && house.fumbleFails && needed <= 1) ways -= clamp(SIDES - skill, 0, SIDES);
  return ways / (waysUpTo(SIDES) * SIDES);
}

export function odds(test: Test, house: Pick<House, "fumbleFails"> = DEFAULT_HOUSE): number {
  return oddsOfLevels(test, 0, house);
}

/** The Maîtrise, in all, with which even a 1 reaches the ND. Only a critical failure can then fail. */
export function masteryForCertainty(test: Test): number {
  const bare = { ...test, mastery: 0 };
  return Math.max(targetOf(bare) - baseOf(bare) - 1, 0);
}
