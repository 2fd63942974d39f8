/** What each roll is, for the effects that may touch it. */
import type { RollSubject } from "../../../core/engine/index.ts";
import { type Characteristic, sideOf } from "../rules/characteristics.ts";
import { damageCharacteristic } from "../rules/combat.ts";

export const FAMILIES = ["attack", "defence", "magic", "resistance", "learning", "clair", "obscur", "chance"] as const;
export type Family = (typeof FAMILIES)[number];

/** What a test is made for, and with which weapon or power. */
export interface Purpose {
  family?: Family;
  item?: string;
}

function pathOf(id: Characteristic): string {
  return `characteristics.${id}`;
}

export function testSubject(rolled: Characteristic, skill: string | undefined, { family, item }: Purpose): RollSubject {
  const families = family ? [family, sideOf(rolled)] : [sideOf(rolled)];
  return { kind: "test", scores: [pathOf(rolled)], skill, families, item };
}

export function damageSubject({ ranged, id, ammo }: { ranged: boolean; id?: string; ammo?: string }): RollSubject {
  return { kind: "damage", scores: [pathOf(damageCharacteristic(ranged))], item: id, ammo };
}

export const INITIATIVE_SUBJECT: RollSubject = { kind: "initiative", scores: [pathOf("agilite"), pathOf("acuite")] };

/** As wounds do, what touches all tests leaves Chance alone. */
export const CHANCE_SUBJECT: RollSubject = { kind: "test", families: ["chance"], isApart: true };
