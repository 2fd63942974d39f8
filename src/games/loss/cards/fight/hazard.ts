import { draftOf, type HazardRules } from "../../../../core/engine/index.ts";
import { DAMAGE, PLAIN_DAMAGE } from "../types.ts";

export const AMOUNT_LABEL = "LOSS.hazard.amount";

/** Damage with no attack goes on the same card as a blow's. */
export const hazard: HazardRules = {
  sides: 10,
  amountLabel: AMOUNT_LABEL,
  draft(_world, { name, dice, amount, ignoresArmour, targets }) {
    return draftOf(
      DAMAGE,
      { ...PLAIN_DAMAGE, source: name, dice, parts: [], amount, scale: "human", hazard: true, ignoresArmour },
      { targets },
    );
  },
};
