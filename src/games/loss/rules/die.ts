import { clamp, Refusal, requireFaces, sum } from "../../../core/rules/index.ts";

/** Whether the chain so far calls for one more d10: a 10 does, and so does a first 1. */
export function rollsAgain(faces: readonly number[]): boolean {
  return faces.length === 0 || faces.at(-1) === 10 || (faces.length === 1 && faces[0] === 1);
}

/** What a whole chain counts for. The dice that follow a first 10 are added, those after a first 1 subtracted. */
export function dieValue(faces: readonly number[]): number {
  const chain = requireFaces(faces, 10);
  const end = chain.findIndex((face, index) => face !== 10 && (index > 0 || face !== 1));
  if (end < 0) throw new Refusal("LOSS.refuse.chain", {}, "too few faces: the chain calls for another d10");
  const [first = 0, ...rest] = requireFaces(chain, 10, end + 1);
  return first === 1 ? first - sum(rest) : first + sum(rest);
}

/** The chance that a d10, added again as long as 10s come, reaches `needed`. */
function tailReaches(needed: number): number {
  if (needed <= 1) return 1;
  const tens = Math.floor((needed - 1) / 10);
  return (11 - (needed - tens * 10)) / 10 ** (tens + 1);
}

/** The exact chance that the chain counts for `needed` or more. */
export function dieReaches(needed: number): number {
  const plainFaces = clamp(10 - needed, 0, 8);
  const afterTen = tailReaches(needed - 10);
  const afterOne = 1 - tailReaches(2 - needed);
  return (plainFaces + afterTen + afterOne) / 10;
}
