import { Refusal } from "../../../core/rules/index.ts";
import { SCORE } from "./characteristics.ts";
import { TOP_RANK } from "./test.ts";

/** What experience can buy. "lore" is an Arcane, a Mystère or a power. */
export const AXES = ["characteristic", "aspect", "skill", "lore"] as const;
export type Axis = (typeof AXES)[number];

export interface Purchase {
  axis: Axis;
  /** The score, pool or rank before the purchase. */
  current: number;
  teacher: string;
}

export function requirePurchasable({ axis, current, teacher }: Purchase): void {
  if (axis === "characteristic" && current >= SCORE.most) {
    throw new Refusal("CHIAROSCURO.refuse.topScore", { max: SCORE.most }, `a characteristic stops at ${SCORE.most}`);
  }
  if (axis === "skill" && current >= TOP_RANK) {
    throw new Refusal("CHIAROSCURO.refuse.topRank", {}, "there is no rank above Parangon III");
  }
  if (axis === "lore" && teacher.trim() === "") {
    throw new Refusal("CHIAROSCURO.refuse.teacher", {}, "an Arcane, a Mystère or a power needs a teacher");
  }
}
