import { draftOf, type HazardRules } from "../../../core/engine/index.ts";
import { DAMAGE } from "./types.ts";

/** Damage with no attack goes on the same card as a blow's. */
export const hazard: HazardRules = {
  sides: 10,
  amountLabel: "LOSS.field.damage",
  draft(_world, { name, dice, amount, ignoresArmour, targets }) {
    const parts = amount === 0 ? [] : [{ label: "LOSS.field.damage", value: amount }];
    return draftOf(
      DAMAGE,
      { source: name, dice, parts, scale: "human", distress: false, hazard: true, ignoresArmour },
      { targets },
    );
  },
};
