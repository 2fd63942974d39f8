/** A character's place in the world: Renommée, caste status and the link with a dragon. */
import { requireFaces, requireInteger } from "../../../core/rules/index.ts";
import { SIDES } from "./dice.ts";

export const MAX_RENOWN = 10;
export const MAX_STATUS = 5;
export const MAX_LINK_STAGE = 5;

/** On a d10 at or under the Renommée. */
export function isRecognised(renown: number, faces: readonly number[]): boolean {
  requireInteger("PROPHECY.field.renown", renown, 0, MAX_RENOWN);
  return requireFaces(faces, SIDES, 1).every((face) => face <= renown);
}

export function oddsOfRecognition(renown: number): number {
  return requireInteger("PROPHECY.field.renown", renown, 0, MAX_RENOWN) / SIDES;
}
