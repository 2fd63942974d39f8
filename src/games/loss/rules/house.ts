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
  shown,
  under,
} from "../../../core/rules/index.ts";
import { WEAPON_CLASSES } from "./weapon-classes.ts";

/** The starter kit opposes the defence to the attack. In the authors' 2016 rule, any success stops the blow. */
export const DEFENCE_RULES = ["margin", "success"] as const;
export type DefenceRule = (typeof DEFENCE_RULES)[number];

const USUAL_WEAPON_COSTS = [1, 1, 2, 3, 3, 4];
const CLASS_LABELS = WEAPON_CLASSES.map((id) => `LOSS.weaponClass.${id}`);

/** Readings of the starter kit, and values that it needs and does not give. None of those values is official. */
export const HOUSE = houseRules("loss", {
  fields: {
    ...under("tests", {
      /** Points in a pool of Inspirations for each point of its Vertu. */
      inspirationsPerVirtue: integer(1, 1, 10),
      /** The d10s of Détresse that each effect so spent inflicts. */
      distressDice: diceOf(10, integer(1, 1, 5)),
      /** Whether the penalties of Détresse add up past -2. */
      distressPenaltiesAdd: flag(),
    }),
    ...under("combat", {
      /** The initiative cost of each class of weapon, lightest first. */
      weaponCosts: shown({ entries: CLASS_LABELS }, list(integer(1, 1, 20), USUAL_WEAPON_COSTS)),
      /** What breaks a tie of initiative first. */
      ties: choice(["modifier", "characters"], (id) => `LOSS.house.ties.${id}`),
      /** What a defence needs to stop a blow. */
      defence: choice(DEFENCE_RULES, (id) => `LOSS.house.defence.${id}`),
      /** The initiative cost of using an item, such as a potion. */
      useCost: count(2, 20),
      /** Whether aiming is charged in initiative points. */
      aimingCosts: flag(true),
      /** The raises imposed on the attacks and defences of someone who is held. */
      grabbedRaises: count(1, 5),
    }),
    ...under("wounds", {
      /** Points in a level of health that its sheet leaves blank. */
      levelPoints: integer(10, 1, 99),
      /** Whether a level's penalty starts once it is full, rather than at its first point. */
      penaltyWhenFull: flag(),
    }),
    ...under("creation", {
      /** The budget for Vertus at creation; 0 for none. */
      virtuePoints: shown({ zero: "QUATUOR.house.noBudget" }, count()),
      /** The budget for Talents at creation; 0 for none. */
      talentPoints: shown({ zero: "QUATUOR.house.noBudget" }, count()),
      /** A new character's Destin. */
      destiny: count(1, 99),
    }),
  },
  former: { defence: "success", aimingCosts: false, grabbedRaises: 0 },
  check({ weaponCosts }) {
    if (weaponCosts.length !== USUAL_WEAPON_COSTS.length) {
      throw new Refusal(
        "LOSS.refuse.weaponCosts",
        { input: "weaponCosts" },
        "weaponCosts needs one cost for each of the six classes",
      );
    }
  },
});

export type House = HouseOf<typeof HOUSE>;
export const DEFAULT_HOUSE = HOUSE.defaults;
