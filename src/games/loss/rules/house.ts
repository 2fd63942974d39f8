import { requireInteger } from "../../../core/rules/checks.ts";
import { Refusal } from "../../../core/rules/refusal.ts";

/** Values that the starter kit needs and does not give. None is official. */
export interface House {
  /** L11: points in a pool for each point of its Vertu. */
  inspirationsPerVirtue: number;
  /** L13: a new character's Destin. */
  destiny: number;
  /** L18: d10s of Détresse for each effect. */
  distressDice: number;
  distressPenaltiesAdd: boolean;
  /** L19: what breaks a tie first. */
  ties: "modifier" | "characters";
  /** L25: initiative cost of each class of weapon, lightest first. */
  weaponCosts: number[];
  /** L26: points in a level of health that its sheet leaves blank. */
  levelPoints: number;
  penaltyWhenFull: boolean;
  /** Creation budgets; 0 for none. */
  virtuePoints: number;
  talentPoints: number;
}

export const DEFAULT_HOUSE: Readonly<House> = {
  inspirationsPerVirtue: 1,
  destiny: 1,
  distressDice: 1,
  distressPenaltiesAdd: false,
  ties: "modifier",
  weaponCosts: [1, 1, 2, 3, 3, 4],
  levelPoints: 10,
  penaltyWhenFull: false,
  virtuePoints: 0,
  talentPoints: 0,
};

export function checkHouse(house: House): void {
  requireInteger("LOSS.house.inspirationsPerVirtue.name", house.inspirationsPerVirtue, 1, 10);
  requireInteger("LOSS.house.destiny.name", house.destiny, 0, 99);
  requireInteger("LOSS.house.distressDice.name", house.distressDice, 1, 5);
  requireInteger("LOSS.house.levelPoints.name", house.levelPoints, 1, 99);
  if (house.weaponCosts.length !== DEFAULT_HOUSE.weaponCosts.length) {
    throw new Refusal("LOSS.refuse.weaponCosts", {}, "weaponCosts needs one cost for each of the six classes");
  }
  for (const cost of house.weaponCosts) requireInteger("LOSS.house.weaponCosts.name", cost, 1, 20);
}
