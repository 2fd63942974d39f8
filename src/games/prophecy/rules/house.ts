import { requireInteger } from "../../../core/rules/checks.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { Refusal } from "../../../core/rules/refusal.ts";

/** The optional rules, and the values that the rules leave to the table. */
export interface House {
  tendencies: boolean;
  criticals: boolean;
  /** A critical failure fails whatever the total. */
  fumbleFails: boolean;
  /** No roll is needed at this ND or below. */
  trivialDifficulty: number;
  passiveBonus: number;
  /** Added to a passive value to make the ND of a passive opposition. */
  passiveOpposition: number;
  masteryRegain: number;
  attackDifficulty: number;
  dodgeUsesAction: boolean;
  /** The percentage of armour that counts against a plain attack, then in each of the three aimed zones. */
  armourShare: number[];
  /** The wound levels that a hit in a vital zone adds. */
  vitalLevels: number;
  /** Creation budgets; 0 sets none. */
  attributeBudget: number;
  characteristicBudget: number;
  skillBudget: number;
}

export const DEFAULT_HOUSE: House = {
  tendencies: true,
  criticals: false,
  fumbleFails: true,
  trivialDifficulty: 5,
  passiveBonus: 0,
  passiveOpposition: 5,
  masteryRegain: 1,
  attackDifficulty: 15,
  dodgeUsesAction: true,
  armourShare: [100, 50, 0, 0],
  vitalLevels: 1,
  attributeBudget: 0,
  characteristicBudget: 0,
  skillBudget: 0,
};

export function checkHouse(house: House): void {
  for (const [name, value] of Object.entries(house)) {
    if (typeof value === "number")
      requireInteger(name, value, name === "passiveBonus" ? -LIMITS.score : 0, LIMITS.score);
  }
  requireInteger("vitalLevels", house.vitalLevels, 0, 4);
  const shares = house.armourShare;
  const falls = shares.every(
    (share, zone) => Number.isInteger(share) && share >= 0 && share <= (shares[zone - 1] ?? 100),
  );
  if (shares.length !== DEFAULT_HOUSE.armourShare.length || !falls) {
    throw new Refusal("PROPHECY.refuse.armourShare", {}, "armourShare must be four percentages that never rise");
  }
}
