import { sum } from "../../../core/rules/index.ts";
import type { House } from "./house.ts";
import type { Outcome } from "./test.ts";

const SKILL_SCALE = 36;

/** Replaces the attacker's base against a target who cannot or will not react. */
export function passiveBase(elusivite: number): number {
  return SKILL_SCALE - elusivite;
}

type Result = Pick<Outcome, "success" | "margin">;

export function blowLands(attack: Result, defence: Result | null, rule: House["defence"] = "success"): boolean {
  if (!attack.success) return false;
  if (!defence?.success) return true;
  return rule === "margin" && attack.margin > defence.margin;
}

export function protectionOf(armours: readonly { equipped: boolean; protection: number }[]): number {
  return sum(armours.filter(({ equipped }) => equipped).map(({ protection }) => protection));
}

export function levelsDealt(damage: number, protection: number): number {
  return Math.max(0, damage - protection);
}
