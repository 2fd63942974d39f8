import { count, flag, integer, list } from "../../core/foundry/fields.ts";
import { houseRules } from "../../core/settings/house.ts";
import { checkHouse, DEFAULT_HOUSE, type House } from "./rules/house.ts";

export const house = houseRules<House>("prophecy", {
  defaults: DEFAULT_HOUSE,
  optional: ["tendencies", "criticals"],
  check: checkHouse,
  schema: () => ({
    tendencies: flag(),
    criticals: flag(),
    fumbleFails: flag(),
    trivialDifficulty: count(),
    passiveBonus: integer(),
    passiveOpposition: count(),
    masteryRegain: count(),
    attackDifficulty: count(),
    dodgeUsesAction: flag(),
    armourShare: list(count(0, 100)),
    vitalLevels: count(0, 4),
    attributeBudget: count(),
    characteristicBudget: count(),
    skillBudget: count(),
  }),
});
