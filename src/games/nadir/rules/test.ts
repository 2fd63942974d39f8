import {
  clamp,
  optionalFlag,
  optionalInteger,
  Refusal,
  requireFaces,
  requireInteger,
  valueAt,
} from "../../../core/rules/index.ts";
import { type DestinyEffect, destinyEffect, pairTotal } from "./destiny.ts";
import type { DiceName } from "./traits.ts";

/** The threshold is the character's own score, so by default nothing is added to it. */
export const USUAL_DIFFICULTY = 0;

export interface Test {
  dice: DiceName;
  score: number;
  /** Added to the threshold: a positive modifier hurts. */
  modifier?: number;
  /** Taken off the roll. */
  penalty?: number;
  /** The third die is the Dé du Destin. */
  destiny?: boolean;
  /** With `destiny`, plays the mild variant against this score. */
  manifestation?: number;
  /** Equalling the threshold fails. Not for 3d12. */
  strict?: boolean;
  /** The largest margin that the Argyle allows. */
  cap?: number | null;
}

export interface Outcome {
  total: number;
  target: number;
  success: boolean;
  margin: number;
  destiny: DestinyEffect;
  /** The index of the face that the Dé du Destin doubled or dropped. */
  affected: number | null;
}

export const DICE = {
  "3d12": { count: 3, sides: 12 },
  d20: { count: 1, sides: 20 },
  d10: { count: 1, sides: 10 },
} as const;

/** A test once checked, with its defaults filled in. */
interface ValidTest {
  count: number;
  sides: number;
  target: number;
  penalty: number;
  /** The least that the dice must show. */
  needed: number;
  cap: number;
  effectOf: (face: number) => DestinyEffect;
}

/** Throws a Refusal for a test that the rules cannot read. */
export function validateTest(test: Test): ValidTest {
  // Macros call this without types, so the test itself may be missing.
  const dice = valueAt(test, "dice");
  if (typeof dice !== "string" || !Object.hasOwn(DICE, dice)) {
    throw new Refusal("NADIR.refuse.dice", {}, `dice must be "3d12", "d20" or "d10", not ${String(dice)}`);
  }
  const { count, sides } = DICE[test.dice];
  const target = requireInteger("score", test.score) + optionalInteger("modifier", test.modifier);
  const penalty = optionalInteger("penalty", test.penalty, 0);
  const destiny = optionalFlag("destiny", test.destiny);
  const manifestation = optionalInteger("manifestation", test.manifestation, 0);
  const strict = optionalFlag("strict", test.strict);
  if (destiny && count === 1) throw new Refusal("NADIR.refuse.destinyDice", {}, "destiny applies to 3d12 only");
  if (strict && count > 1) throw new Refusal("NADIR.refuse.strictDice", {}, "strict applies to d20 and d10 only");
  return {
    count,
    sides,
    target,
    penalty,
    needed: target + penalty + (strict ? 1 : 0),
    cap: test.cap === undefined || test.cap === null ? Infinity : requireInteger("NADIR.field.cap", test.cap, 0),
    effectOf: (face) => (destiny ? destinyEffect(face, manifestation) : "none"),
  };
}

function affectedIndex(first: number, second: number, effect: DestinyEffect): number | null {
  if (effect === "none") return null;
  const betterIndex = second > first ? 1 : 0;
  return effect === "doubled" ? betterIndex : 1 - betterIndex;
}

/** Reads natural faces, the Dé du Destin being the third. */
export function resolve(test: Test, faces: readonly number[]): Outcome {
  const { count, sides, target, penalty, needed, cap, effectOf } = validateTest(test);
  const [first = 0, second = 0, third = 0] = requireFaces(faces, sides, count);
  const destiny = effectOf(third);
  const shown = pairTotal(first, second, destiny) + third;
  return {
    total: shown - penalty,
    target,
    success: shown >= needed,
    margin: Math.min(shown - penalty - target, cap),
    destiny,
    affected: affectedIndex(first, second, destiny),
  };
}

/** The chance that the dice show `needed` or more. */
function oddsToShow({ count, sides, effectOf }: ValidTest, needed: number): number {
  if (count === 1) return clamp(sides + 1 - needed, 0, sides) / sides;
  let ways = 0;
  for (let third = 1; third <= sides; third++) {
    const effect = effectOf(third);
    // Given the better ordinary die, the worse one has to make up the rest.
    for (let better = 1; better <= sides; better++) {
      const rest = needed - third - (effect === "doubled" ? 2 * better : better);
      if (effect === "dropped" && rest > 0) continue;
      const worseFaces = better - Math.max(rest, 1) + 1;
      // Each unequal pair comes up in two orders, and the double in one.
      if (worseFaces > 0) ways += 2 * worseFaces - 1;
    }
  }
  return ways / sides ** count;
}

/** The exact chance of success, from 0 to 1. */
export function odds(test: Test): number {
  const valid = validateTest(test);
  return oddsToShow(valid, valid.needed);
}

/** The chance to succeed by this margin or more. */
export function oddsOfMargin(test: Test, margin: number): number {
  const valid = validateTest(test);
  if (margin > valid.cap) return 0;
  return oddsToShow(valid, Math.max(valid.needed, valid.target + valid.penalty + margin));
}

/** Each total that succeeds, with its margin and its chance. */
export function successes(test: Test): { margin: number; chance: number }[] {
  const valid = validateTest(test);
  const found = [];
  let shown = Math.max(valid.needed, 1);
  let atLeast = oddsToShow(valid, shown);
  while (atLeast > 0) {
    const above = oddsToShow(valid, shown + 1);
    found.push({ margin: Math.min(shown - valid.penalty - valid.target, valid.cap), chance: atLeast - above });
    atLeast = above;
    shown += 1;
  }
  return found;
}
