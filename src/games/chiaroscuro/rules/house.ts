import { Refusal } from "../../../core/rules/refusal.ts";

/** The values that the rules need and do not give. None is official. */
export interface House {
  /** C6: a spent point of Aspect returns on a d6 of this or less. */
  aspectReturn: number;
  /** C9. */
  attackerWinsTies: boolean;
  /** C11. */
  initiativeDice: number;
  /** C12: the highest Vitalité of each step of wounds, falling. */
  woundSteps: number[];
  /** C12: what each step takes off rolls. */
  woundPenalties: number[];
  /** C13: the brewer's cost, as a percentage of the potion's value. */
  brewPercent: number;
  /** C14: the difficulty of each degree. */
  simple: number;
  avance: number;
  superieur: number;
  /** C16: the influence for each face of a d6. */
  horoscope: number[];
  /** C17: the difficulty of each likelihood, the likeliest first. */
  chanceTargets: number[];
  /** Creation budgets; 0 means that there is none. */
  characteristicBudget: number;
  rankBudget: number;
  aspectBudget: number;
}

export const DEFAULT_HOUSE: Readonly<House> = {
  aspectReturn: 0,
  attackerWinsTies: true,
  initiativeDice: 1,
  woundSteps: [19, 14, 9, 4],
  woundPenalties: [1, 2, 3, 4],
  brewPercent: 100,
  simple: 13,
  avance: 16,
  superieur: 22,
  horoscope: [-1, -1, 0, 0, 1, 1],
  chanceTargets: [2, 3, 4, 5, 6],
  characteristicBudget: 0,
  rankBudget: 0,
  aspectBudget: 0,
};

function within(values: readonly number[], min: number, max: number): boolean {
  return values.every((value) => Number.isInteger(value) && value >= min && value <= max);
}

function rises(values: readonly number[]): boolean {
  return values.every((value, index) => value > (values[index - 1] ?? -Infinity));
}

function demand(holds: boolean, key: string, message: string): void {
  if (!holds) throw new Refusal(`CHIAROSCURO.refuse.house.${key}`, {}, message);
}

/** Refuses a table that makes no sense, with the reason. */
export function checkHouse(house: House): void {
  const { woundSteps: steps, woundPenalties: penalties, chanceTargets: chances } = house;
  const degrees = [house.simple, house.avance, house.superieur];
  demand(within([house.aspectReturn], 0, 6), "aspectReturn", "aspectReturn must be from 0 to 6");
  demand(within([house.initiativeDice], 0, 4), "initiativeDice", "initiativeDice must be from 0 to 4");
  demand(
    steps.length > 0 && within(steps, 1, 19) && rises(steps.toReversed()),
    "woundSteps",
    "woundSteps must fall, between 19 and 1",
  );
  demand(
    penalties.length === steps.length && within(penalties, 0, 99) && rises(penalties),
    "woundPenalties",
    "woundPenalties must rise from 0 or more, one for each step",
  );
  demand(within([house.brewPercent], 1, 999), "brewPercent", "brewPercent must be from 1 to 999");
  demand(within(degrees, 1, 999) && rises(degrees), "degrees", "each degree must be harder than the one before");
  demand(
    house.horoscope.length === 6 && within(house.horoscope, -99, 99),
    "horoscope",
    "horoscope needs six whole numbers",
  );
  demand(
    chances.length === 5 && within(chances, 1, 99) && rises(chances),
    "chanceTargets",
    "chanceTargets needs five rising numbers",
  );
  demand(
    within([house.characteristicBudget, house.rankBudget, house.aspectBudget], 0, 999),
    "budgets",
    "a budget must be from 0 to 999",
  );
}
