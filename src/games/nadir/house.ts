import { choice, count, type Field, flag, list } from "../../core/foundry/fields.ts";
import { houseRules } from "../../core/settings/house.ts";
import { checkHouse, DEFAULT_HOUSE, type House, HOUSE_CHOICES } from "./rules/house.ts";

function choiceOf<Key extends keyof typeof HOUSE_CHOICES>(key: Key): Field<(typeof HOUSE_CHOICES)[Key][number]> {
  return choice(HOUSE_CHOICES[key], (id) => `NADIR.house.${key}.${id}`);
}

export const house = houseRules<House>("nadir", {
  defaults: DEFAULT_HOUSE,
  schema: () => ({
    destiny: choiceOf("destiny"),
    strictUnskilled: flag(),
    initiativeDie: flag(),
    declarations: choiceOf("declarations"),
    reactionUsesAction: flag(),
    delaying: flag(),
    defence: choiceOf("defence"),
    ties: choiceOf("ties"),
    woundPenalties: list(count()),
    endurancePenalised: flag(),
    enduranceRetries: flag(),
    freeMoves: count(),
    disengageCost: count(),
    untrainedMastery: count(),
    traitBudget: count(),
    skillBudget: count(),
    masteryBudget: count(),
  }),
  optional: ["destiny", "strictUnskilled", "initiativeDie", "declarations", "reactionUsesAction", "delaying"],
  check: checkHouse,
});
