import { sum } from "../../../core/rules/index.ts";
import type { House } from "./house.ts";
import { odds, oddsOfMargin, type Outcome, successes, type Test } from "./test.ts";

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

/** The chance that a defence stops an attack that has succeeded by this margin. */
export function stopOdds(defence: Test, attackMargin: number, rule: House["defence"]): number {
  return rule === "margin" ? oddsOfMargin(defence, attackMargin) : odds(defence);
}

/** The chance that an attack still to be rolled lands through this defence, or through none. */
export function hitOdds(attack: Test, defence: Test | null, rule: House["defence"]): number {
  if (!defence) return odds(attack);
  if (rule === "success") return odds(attack) * (1 - odds(defence));
  return sum(successes(attack).map(({ margin, chance }) => chance * (1 - stopOdds(defence, margin, rule))));
}

export function protectionOf(armours: readonly { equipped: boolean; protection: number }[]): number {
  return sum(armours.filter(({ equipped }) => equipped).map(({ protection }) => protection));
}

export function levelsDealt(damage: number, protection: number): number {
  return Math.max(0, damage - protection);
}
