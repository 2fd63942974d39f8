import { DEFAULT_HOUSE, type House } from "./house.ts";
import { penaltyOf, rollOf, targetOf, validateEffort, type Effort, type Test } from "./test.ts";

export function passiveValue(effort: Effort, house: Pick<House, "passiveBonus"> = DEFAULT_HOUSE): number {
  return effort.attribute + effort.skill + (effort.effects ?? 0) + house.passiveBonus;
}

/** The ND, maluses included, is trivial or below the passive value. */
export function needsNoRoll(
  test: Test,
  house: Pick<House, "passiveBonus" | "trivialDifficulty"> = DEFAULT_HOUSE,
): boolean {
  const target = targetOf(test);
  return target <= house.trivialDifficulty || target < passiveValue(test, house);
}

/** The ND set by someone who resists unawares, from the GM's unseen roll or, with no faces, the passive value. */
export function passiveDifficulty(
  resisting: Effort,
  faces: readonly number[] = [],
  house: Pick<House, "passiveBonus" | "passiveOpposition"> = DEFAULT_HOUSE,
): number {
  const unaided = { ...resisting, mastery: 0, bonus: 0, trainedOnly: false };
  validateEffort(unaided);
  const score =
    faces.length > 0 ? rollOf(unaided, faces).total : passiveValue(unaided, house) + house.passiveOpposition;
  return score - penaltyOf(unaided);
}
