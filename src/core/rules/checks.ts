import { Refusal } from "./refusal.ts";

/** Far beyond any sum of legal scores, and small enough for exact arithmetic. */
const LARGEST = 1_000_000;

export function requireInteger(name: string, value: unknown, min = -LARGEST, max = LARGEST): number {
  if (typeof value !== "number" || !Number.isInteger(value)) {
    throw new Refusal("QUATUOR.refuse.integer", { name }, `${name} must be a whole number, not ${String(value)}`);
  }
  if (value < min || value > max) {
    throw new Refusal(
      "QUATUOR.refuse.range",
      { name, min, max },
      `${name} must be from ${min} to ${max}, not ${value}`,
    );
  }
  return value;
}

/** A number that a test may leave out, in which case it is 0. */
export function optionalInteger(name: string, value: unknown, min = -LARGEST, max = LARGEST): number {
  return value === undefined ? 0 : requireInteger(name, value, min, max);
}

export function optionalFlag(name: string, value: unknown): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? false;
  throw new Refusal("QUATUOR.refuse.flag", { name }, `${name} must be true or false`);
}

/** Checks that every face is on the die and, when `count` is given, that there are that many. */
export function requireFaces(faces: unknown, sides: number, count?: number): number[] {
  const list: unknown[] = Array.isArray(faces) ? faces : [];
  if (count !== undefined && list.length !== count) {
    const message = `too ${list.length < count ? "few" : "many"} faces: expected ${count}, got ${list.length}`;
    throw new Refusal("QUATUOR.refuse.faceCount", { count, given: list.length }, message);
  }
  return Array.from(list, (face) => {
    if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) return face;
    throw new Refusal(
      "QUATUOR.refuse.face",
      { face: String(face), sides },
      `face ${String(face)} is not on a d${sides}`,
    );
  });
}
