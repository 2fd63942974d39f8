/** That system works its totals out in memory, so those of its files are stale. They are worked out again here. */
import { t } from "../../../../../core/engine/index.ts";
import { type JsonObject, phrase, sum } from "../../../../../core/rules/index.ts";
import { ageLabel, reserveLabel, woundLabel } from "../../../cards/labels.ts";
import { AGE_FIGURES, attributeAdjustment } from "../../../rules/creation-figures.ts";
import { type Age, AGE_POOLS } from "../../../rules/creation.ts";
import { generalReserve } from "../../../rules/magic.ts";
import { type Attribute, type Characteristic, CHARACTERISTICS, usualAttribute } from "../../../rules/scores.ts";
import { actionCount } from "../../../rules/turns.ts";
import { woundBoxes } from "../../../rules/wounds.ts";
import type { Changes } from "./changes.ts";
import {
  ATTRIBUTE_KEYS,
  byId,
  CHARACTERISTIC_KEYS,
  DISCIPLINE_KEYS,
  POOL_KEYS,
  SPHERE_KEYS,
  WOUND_KEYS,
} from "./names.ts";
import type { Part } from "./part.ts";

export type Characteristics = Record<Characteristic, number>;

/** What an actor's age is until someone types one. */
const DEFAULT_YEARS = 6;
const OLDEST: readonly [Age, number][] = [
  ["child", 10],
  ["adolescent", 15],
  ["adult", 40],
  ["elder", 50],
];
const MOST_POINTS = 10;
const USUAL_THRESHOLDS = { scratch: 10, light: 20, serious: 30, fatal: 40, death: undefined };

/** One of the `data` of a score, with the effects on it. */
function termOf(score: Part, key: string, changes: Changes): number | undefined {
  const term = score.at(`data.${key}`);
  const stored = term.optionalNumber();
  if (key === "temp" && stored) score.conversion.guess(phrase("PROPHECY.convert.temporary"));
  return changes.applyTo(term.path, stored);
}

/** `derived` stands for the terms that the file holds stale. */
export function totalOf(score: Part, changes: Changes, derived = 0, terms = ["base", "evo", "mod", "temp"]): number {
  score.skip("total", "data.age", "data.car");
  const added = derived + sum(terms.map((key) => termOf(score, key, changes) ?? 0));
  return Math.max(termOf(score, "surcharge", changes) ?? added, 0);
}

/** For a score whose base follows from others. */
function derivedTotal(score: Part, changes: Changes, base: number): number {
  score.skip("data.base");
  return totalOf(score, changes, base, ["evo", "mod", "temp"]);
}

export function ageOf(system: Part): Age {
  const years = system.expected("identite").expected("age").optionalNumber();
  if (years === undefined) return "adult";
  const age = OLDEST.find(([, oldest]) => years <= oldest)?.[0] ?? "venerable";
  if (years === DEFAULT_YEARS) system.conversion.guess(phrase("PROPHECY.convert.child", { age: ageLabel(age) }));
  system.conversion.keep("PROPHECY.convert.label.years", years);
  return age;
}

export function characteristicsOf(system: Part, changes: Changes, age: Age): Characteristics {
  return byId(CHARACTERISTIC_KEYS, (key, id) => {
    const score = system.at("caracteristiques").expected(key);
    score.expected("data").expected("base");
    return totalOf(score, changes, AGE_FIGURES[age].modifiers[id]);
  });
}

/** That system departs from Quatuor's table under 3. */
function stepOf(pairSum: number): number {
  if (pairSum === 0) return 0;
  return pairSum < 3 ? -1 : attributeAdjustment(pairSum);
}

export function attributesOf(system: Part, changes: Changes, scores: Characteristics): Record<Attribute, number> {
  return byId(ATTRIBUTE_KEYS, (key, id) => {
    const pair = CHARACTERISTICS.filter((each) => usualAttribute(each) === id).map((each) => scores[each]);
    const score = system.at("attributs").expected(key);
    score.expected("data").expected("base");
    return totalOf(score, changes, stepOf(sum(pair)));
  });
}

export function poolsOf(minor: Part, changes: Changes, age: Age): JsonObject {
  return byId(POOL_KEYS, (key, id) => {
    const pool = minor.expected(key);
    pool.skip("max");
    const own = Math.min(derivedTotal(pool, changes, AGE_POOLS[age][id]), MOST_POINTS);
    const max = Math.max(changes.applyTo(pool.at("max").path, own) ?? own, 0);
    return { value: Math.min(pool.expected("value").number(), max), max };
  });
}

/** What its actions in a round differ by from Quatuor's count. */
export function extraActionsOf(minor: Part, changes: Changes, { coordination, perception }: Characteristics): number {
  const usual = actionCount(coordination, perception);
  return derivedTotal(minor.expected("initiative"), changes, usual) - usual;
}

/** Only an NPC can have its boxes set by hand, or its own thresholds. */
export function woundsOf(
  minor: Part,
  { resistance, will }: Characteristics,
  isNpc: boolean,
): { wounds: JsonObject; adjustments: Record<string, number> } {
  const track = minor.expected("blessure");
  const isExtended = track.at("etendu").isTicked() && isNpc;
  const isSetByHand = (track.at("edit").isTicked() && isNpc) || isExtended;
  const levels = track.expected(isExtended ? "extended" : "data");
  track.skip("malus", isExtended ? "data" : "extended");
  const usual = woundBoxes(resistance, will);
  const adjustments: Record<string, number> = {};
  const wounds = byId(WOUND_KEYS, (key, id) => {
    const level = levels.expected(key);
    level.skip("value", "label");
    const boxes = isSetByHand ? Math.max(level.at("value").number(), 0) : usual[id];
    if (boxes !== usual[id]) adjustments[`${id}Boxes`] = boxes - usual[id];
    const threshold = level.at("max").optionalNumber();
    if (threshold !== undefined && threshold !== USUAL_THRESHOLDS[id]) {
      minor.conversion.keep("PROPHECY.convert.label.threshold", `${t(woundLabel(id))} ≤ ${threshold}`);
    }
    return Math.min(level.at("check").ticks(), boxes);
  });
  return { wounds, adjustments };
}

/** The points left, out of Quatuor's maximum. Where the other system's differs, the notes keep it. */
function reserveOf(reserve: Part, theirMax: number, max: number, label: string): number {
  const left = Math.min(reserve.at("value").number(), theirMax);
  if (theirMax !== max && (max > 0 || left > 0)) reserve.conversion.keep(label, `${left} / ${theirMax}`);
  return Math.min(left, max);
}

export function magicOf(system: Part, changes: Changes, will: number): JsonObject {
  const magic = system.expected("magie");
  const disciplines = byId(DISCIPLINE_KEYS, (key) => totalOf(magic.expected("disciplines").expected(key), changes));
  const spheres = byId(SPHERE_KEYS, (key) => totalOf(magic.expected("spheres").expected(key), changes));
  const reserves = byId(SPHERE_KEYS, (key, id) => {
    const reserve = magic.at(`spheres.${key}.reserve`);
    return reserveOf(reserve, derivedTotal(reserve, changes, spheres[id]), spheres[id], reserveLabel(id));
  });
  const theirMax = derivedTotal(magic.expected("reserve"), changes, will);
  const boughtReserve = Math.max(theirMax - will, 0);
  const max = generalReserve(will, boughtReserve, [...Object.values(disciplines), ...Object.values(spheres)]);
  const general = reserveOf(magic.at("reserve"), theirMax, max, reserveLabel("general"));
  return { disciplines, spheres, boughtReserve, reserves: { ...reserves, general } };
}
