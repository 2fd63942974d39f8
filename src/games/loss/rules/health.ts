import { sum } from "../../../core/rules/index.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";
import type { Trait, Virtue } from "./scores.ts";

export const LEVELS = ["light", "serious", "grave", "fatal"] as const;
export type Level = (typeof LEVELS)[number];
/** How many points each level holds. */
export type Levels = Readonly<Record<Level, number>>;

export const PENALTIES: Levels = { light: 0, serious: -2, grave: -5, fatal: -10 };
export const MINION_HEALTH = 10;

export interface Health {
  max: number;
  /** The worst level with a point marked. */
  level: Level | null;
  marked: Levels;
  penalty: number;
  dead: boolean;
}

function pointsBelow(level: Level, levels: Levels): number {
  return sum(LEVELS.slice(0, LEVELS.indexOf(level)).map((lower) => levels[lower]));
}

/** The state of someone who has taken `wounds` points in all. */
export function healthOf(wounds: number, levels: Levels, house: House = DEFAULT_HOUSE): Health {
  const marked = { ...levels };
  for (const level of LEVELS) marked[level] = Math.max(0, Math.min(levels[level], wounds - pointsBelow(level, levels)));
  const level = LEVELS.findLast((id) => marked[id] > 0) ?? null;
  const hindering = house.penaltyWhenFull ? LEVELS.findLast((id) => marked[id] === levels[id]) : level;
  const max = pointsBelow("fatal", levels) + levels.fatal;
  return { max, level, marked, penalty: PENALTIES[hindering ?? "light"], dead: wounds >= max };
}

/** The points that a wound of this level adds: it fills the lower levels and marks one point. */
export function pointsToReach(level: Level, wounds: number, levels: Levels): number {
  return Math.max(0, pointsBelow(level, levels) + 1 - wounds);
}

/** The same for an effect of combat. Someone already at Fatal has no further to go but death. */
export function pointsOfOutrightWound(level: Level, wounds: number, levels: Levels): number {
  const points = pointsToReach(level, wounds, levels);
  return level === "fatal" && points === 0 ? Math.max(0, healthOf(wounds, levels).max - wounds) : points;
}

/** The points that Destin takes back to deny a death: the wound stays Fatal, one point short of full. */
export function pointsToSurvive(wounds: number, levels: Levels): number {
  return Math.max(0, wounds - healthOf(wounds, levels).max + 1);
}

/** Whether wounds hinder a test, unless the table says otherwise. */
export function isPhysical(trait: Trait | null, talentVirtue: Virtue | null): boolean {
  return talentVirtue === "courage" || trait === "strength" || trait === "agility";
}
