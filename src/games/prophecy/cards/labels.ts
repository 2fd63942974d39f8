import { t } from "../../../core/engine/index.ts";

export const advantageLabel = (id: string): string => `PROPHECY.advantage.${id}`;
export const ageLabel = (id: string): string => `PROPHECY.age.${id}`;
export const armourEffectLabel = (id: string): string => `PROPHECY.armourEffect.${id}`;
export const attributeLabel = (id: string): string => `PROPHECY.attribute.${id}`;
export const casteLabel = (id: string): string => `PROPHECY.caste.${id || "none"}`;
export const characteristicLabel = (id: string): string => `PROPHECY.characteristic.${id}`;
export const conditionLabel = (id: string): string => `PROPHECY.condition.${id}`;
export const disciplineLabel = (id: string): string => `PROPHECY.discipline.${id}`;
export const familyLabel = (id: string): string => `PROPHECY.family.${id}`;
export const keysLabel = (id: string): string => `PROPHECY.keys.${id}`;
export const poolLabel = (id: string): string => `PROPHECY.pool.${id}`;
export const reserveLabel = (id: string): string => `PROPHECY.reserve.${id}`;
export const situationLabel = (id: string): string => `PROPHECY.situation.${id}`;
export const sphereLabel = (id: string): string => `PROPHECY.sphere.${id || "none"}`;
export const tendencyLabel = (id: string): string => `PROPHECY.tendency.${id}`;
export const unitLabel = (id: string): string => `PROPHECY.unit.${id}`;
export const woundLabel = (id: string): string => `PROPHECY.wound.${id}`;
export const zoneLabel = (id: string): string => `PROPHECY.zone.${id}`;

/** "2 actions" */
export function timeText({ value, unit }: { value: number; unit: string }): string {
  return t(`PROPHECY.time.${unit}`, { count: value });
}
