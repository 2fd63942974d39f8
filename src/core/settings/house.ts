import type { Schema } from "../foundry/fields.ts";
import { SYSTEM } from "../foundry/system.ts";

export interface HouseSpec<Rules extends object> {
  defaults: Rules;
  /** Flat: numbers, flags, choices and lists of numbers. Labels are `<GAME>.house.<key>.name`, with a `.hint`. */
  schema(): Schema<Rules>;
  /** The keys that are optional rules of the game itself. The others are shown as house defaults. */
  optional: readonly string[];
  /** Throws a Refusal for a table that makes no sense. */
  check(rules: Rules): unknown;
}

export interface HouseRules<Rules extends object> extends HouseSpec<Rules> {
  setting: `${string}Rules`;
  /** What this world plays with. A card keeps the values it used, so read this when declaring, not when viewing. */
  current(): Rules;
}

export function houseRules<Rules extends object>(gameId: string, spec: HouseSpec<Rules>): HouseRules<Rules> {
  const setting = `${gameId}Rules` as const;
  return { ...spec, setting, current: () => ({ ...spec.defaults, ...game.settings.get(SYSTEM, setting) }) };
}
