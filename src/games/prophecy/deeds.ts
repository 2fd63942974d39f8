import type { Deed } from "../../core/game.ts";
import { raise } from "../../core/rules/changes.ts";
import { requireInteger } from "../../core/rules/checks.ts";
import { Refusal } from "../../core/rules/refusal.ts";
import { CIRCLES, TENDENCIES } from "./rules/scores.ts";

export const deeds: Record<string, Deed> = {
  /** P8: cercles are moved by hand. */
  circles(_actor, input) {
    const tendency = TENDENCIES.find((id) => id === input.tendency);
    if (!tendency) throw new Refusal("QUATUOR.refuse.malformed");
    const label = "PROPHECY.sheet.circles";
    return {
      label,
      changes: [raise(`tendencies.${tendency}.circles`, requireInteger(label, input.by, -CIRCLES, CIRCLES))],
    };
  },
};
