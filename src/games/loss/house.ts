import { choice, count, diceOf, flag, list } from "../../core/foundry/fields.ts";
import { houseRules } from "../../core/settings/house.ts";
import { checkHouse, DEFAULT_HOUSE, type House } from "./rules/house.ts";

export const house = houseRules<House>("loss", {
  defaults: DEFAULT_HOUSE,
  schema: () => ({
    inspirationsPerVirtue: count(),
    destiny: count(),
    distressDice: diceOf(10, count()),
    distressPenaltiesAdd: flag(),
    ties: choice(["modifier", "characters"] as const, (id) => `LOSS.house.ties.${id}`),
    weaponCosts: list(count()),
    levelPoints: count(),
    penaltyWhenFull: flag(),
    virtuePoints: count(),
    talentPoints: count(),
  }),
  optional: [],
  check: checkHouse,
});
