import { hasText } from "../../../core/engine/index.ts";

export const advantageLabel = (id: string): string => `PROPHECY.advantage.${id}`;
export const ageLabel = (id: string): string => `PROPHECY.age.${id}`;
export const attributeLabel = (id: string): string => `PROPHECY.attribute.${id}`;
export const casteLabel = (id: string): string => `PROPHECY.caste.${id || "none"}`;
export const characteristicLabel = (id: string): string => `PROPHECY.characteristic.${id}`;
export const familyLabel = (id: string): string => `PROPHECY.family.${id}`;
export const poolLabel = (id: string): string => `PROPHECY.pool.${id}`;
export const situationLabel = (id: string): string => `PROPHECY.situation.${id}`;
export const tendencyLabel = (id: string): string => `PROPHECY.tendency.${id}`;
export const woundLabel = (id: string): string => `PROPHECY.wound.${id}`;
export const zoneLabel = (id: string): string => `PROPHECY.zone.${id}`;

/** The name of a skill that an actor lacks: the compendium's, or the reference itself. */
export function skillLabel(ref: string): string {
  const key = `PROPHECY.pack.${ref}.name`;
  if (hasText(key)) return key;
  return ref || "PROPHECY.roll.noSkill";
}
