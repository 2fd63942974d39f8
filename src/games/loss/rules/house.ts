import {
  choice,
  count,
  diceOf,
  flag,
  type HouseOf,
  houseRules,
  integer,
  list,
  Refusal,
} from "../../../core/rules/index.ts";

const USUAL_WEAPON_COSTS = [1, 1, 2, 3, 3, 4];

/** Values that the starter kit needs and does not give. None is official. */
export const HOUSE = houseRules("loss", {
  fields: {
    /** Points in a pool of Inspirations for each point of its Vertu. */
    inspirationsPerVirtue: integer(1, 1, 10),
    /** A new character's Destin. */
    destiny: count(1, 99),
    /** The d10s of Détresse that each effect so spent inflicts. */
    distressDice: diceOf(10, integer(1, 1, 5)),
    /** Whether the penalties of Détresse add up past -2. */
    distressPenaltiesAdd: flag(),
    /** What breaks a tie of initiative first. */
    ties: choice(["modifier", "characters"], (id) => `LOSS.house.ties.${id}`),
    /** The initiative cost of each class of weapon, lightest first. */
    weaponCosts: list(integer(1, 1, 20), USUAL_WEAPON_COSTS),
    /** Points in a level of health that its sheet leaves blank. */
    levelPoints: integer(10, 1, 99),
    /** Whether a level's penalty starts once it is full, rather than at its first point. */
    penaltyWhenFull: flag(),
    /** The budget for Vertus at creation; 0 for none. */
    virtuePoints: count(),
    /** The budget for Talents at creation; 0 for none. */
    talentPoints: count(),
  },
  check({ weaponCosts }) {
    if (weaponCosts.length !== USUAL_WEAPON_COSTS.length) {
      throw new Refusal("LOSS.refuse.weaponCosts", {}, "weaponCosts needs one cost for each of the six classes");
    }
  },
});

export type House = HouseOf<typeof HOUSE>;
export const DEFAULT_HOUSE = HOUSE.defaults;
