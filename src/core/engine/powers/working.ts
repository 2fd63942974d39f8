/** What a spell, a power or a potion does once it works. */
import { choice, count, type Field, flag, group, html, integer, list, optional, text } from "../../rules/fields.ts";
import { initialValue } from "../../rules/field-values.ts";
import { atLevel, EFFECT, type EffectSpec } from "../active-effects/spec.ts";
import { type EffectState, specOf } from "../active-effects/state.ts";

/** A number that grows with the power's level: its degree, its NR or its raises. */
export interface Growing {
  base: number;
  more: number;
}

export const IMPACTS = ["", "damage", "healing"] as const;

export interface Working {
  /** At that degree only, or with 0 at each degree that has no working of its own. */
  degree: number;
  /** The most that it reaches. With none, it works on its user. */
  targets: Growing;
  /** The path of the pool that pays for it; blank when it is free, or when the game has its own way to pay. */
  pool: string;
  cost: Growing;
  /** What a target rolls to resist: a score's `ref` or a link to a skill. Blank when it cannot. */
  resistance: string;
  /** Left blank, the game sets it. */
  difficulty: number | null;
  moreDifficulty: number;
  impact: (typeof IMPACTS)[number];
  dice: Growing;
  amount: Growing;
  ignoresArmour: boolean;
}

function growing(base = 0): Field<Growing> {
  return group<Growing>({ base: count(base), more: count() });
}

export const WORKING: Field<Working> = group<Working>({
  degree: count(),
  targets: growing(1),
  pool: text(),
  cost: growing(),
  resistance: text(),
  difficulty: optional(),
  moreDifficulty: integer(),
  impact: choice(IMPACTS),
  dice: growing(),
  amount: growing(),
  ignoresArmour: flag(),
});

export function plainWorking(): Working {
  return initialValue(WORKING);
}

export function grown({ base, more }: Growing, level: number): number {
  return atLevel(base, more, level);
}

/** The name of a gauge, by its path. */
interface PoolName {
  ref: string;
  label: string;
}

/** A power as its card keeps it, so that editing the item later rewrites nothing. */
export interface CastPower {
  name: string;
  description: string;
  working: Working;
  effects: EffectSpec[];
  /** Null when the dice decide it. */
  level: number | null;
  gauges: PoolName[];
}

/** For a card's declaration: a list of one power, or of none on a plain test. */
export const POWER: Field<CastPower[]> = list(
  group<CastPower>({
    name: text(),
    description: html(),
    working: WORKING,
    effects: list(EFFECT),
    level: optional(0),
    gauges: list(group<PoolName>({ ref: text(), label: text() })),
  }),
);

/** What the engine reads of an item to cast it. `ItemModel` implements it. */
export interface PowerSource {
  readonly name: string;
  readonly description: string;
  readonly workings: readonly Working[];
  readonly effects: readonly EffectState[];
  /** The gauges that pay for it, or whose maximum its effects move. */
  readonly namedGauges: readonly PoolName[];
}

export function workingAt({ workings }: PowerSource, degree: number): Working {
  const own = workings.find((working) => working.degree === degree);
  return own ?? workings.find((working) => working.degree === 0) ?? plainWorking();
}

function givenEffects({ effects }: PowerSource): EffectState[] {
  return effects.filter(({ occasion, disabled }) => occasion === "given" && !disabled);
}

/** Whether using it does more than show its text. */
export function hasWorkings(item: PowerSource): boolean {
  return item.workings.length > 0 || givenEffects(item).length > 0;
}

/** The value of a card's `POWER` field. `degree` picks among the item's workings, and `level` makes them grow. */
export function castPower(item: PowerSource, level: number | null, degree = 0): CastPower[] {
  const effects = givenEffects(item).filter((effect) => effect.degree === 0 || effect.degree === degree);
  const { name, description } = item;
  const working = structuredClone(workingAt(item, degree));
  return [{ name, description, working, effects: effects.map(specOf), level, gauges: [...item.namedGauges] }];
}

/** Whether anything happens to anyone. If not, the table plays its text. */
export function reachesAnyone({ working, effects }: CastPower): boolean {
  return effects.length > 0 || working.impact !== "" || working.resistance !== "";
}

/** For a form's `aimedBy`. Nobody is left out, since a power may reach its own user. */
export function aimOf(item: PowerSource): { uuid: string } | undefined {
  const workings = item.workings.length > 0 ? item.workings : [plainWorking()];
  const isAimed = hasWorkings(item) && workings.some(({ targets }) => targets.base + targets.more > 0);
  return isAimed ? { uuid: "" } : undefined;
}
