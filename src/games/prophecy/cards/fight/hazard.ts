import { draftOf, type HazardRules } from "../../../../core/engine/index.ts";
import { SIDES } from "../../rules/dice.ts";
import { assembleHazard } from "../assemble/combat.ts";
import { DAMAGE } from "../types.ts";

export const hazard: HazardRules = {
  sides: SIDES,
  amountLabel: "PROPHECY.field.damage.bonus",
  draft: (world, declared) => draftOf(DAMAGE, assembleHazard(world, declared)),
};
