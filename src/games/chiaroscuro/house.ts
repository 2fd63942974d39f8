import { count, diceOf, flag, integer, list } from "../../core/foundry/fields.ts";
import { houseRules } from "../../core/settings/house.ts";
import { checkHouse, DEFAULT_HOUSE, type House } from "./rules/house.ts";

export const house = houseRules<House>("chiaroscuro", {
  defaults: DEFAULT_HOUSE,
  optional: [],
  check: checkHouse,
  schema: () => ({
    aspectReturn: count(),
    attackerWinsTies: flag(),
    initiativeDice: diceOf(6, count()),
    woundSteps: list(integer()),
    woundPenalties: list(integer()),
    brewPercent: count(),
    simple: count(),
    avance: count(),
    superieur: count(),
    horoscope: list(integer()),
    chanceTargets: list(integer()),
    characteristicBudget: count(),
    rankBudget: count(),
    aspectBudget: count(),
  }),
});
