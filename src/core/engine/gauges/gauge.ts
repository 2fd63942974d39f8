/** The pools that the GM names, for what a game's own rules leave out. */
import { count, type Field, flag, group, integer, list, text } from "../../rules/fields.ts";
import { type HouseRules, tableRules } from "../../rules/house.ts";
import { LIMITS } from "../../rules/limits.ts";

export interface Gauge {
  id: string;
  name: string;
  max: number;
  startsFull: boolean;
  /** When time moves it: the id of one of the game's periods, `DAYS_CLOCK`, or blank for never. */
  period: string;
  /** Time empties it instead of filling it. */
  drains: boolean;
  /** How far each day moves it; 0 for all the way. */
  perDay: number;
  /** It is out of play. Its name and its values are kept, for the log, for an undo and for the day it comes back. */
  isRemoved: boolean;
}

export const GAUGE: Field<Gauge> = group<Gauge>({
  id: text(),
  name: text("", LIMITS.name),
  max: integer(10, 1),
  startsFull: flag(true),
  period: text(),
  drains: flag(),
  perDay: count(),
  isRemoved: flag(),
});

/** The gauges that all the characters of a game have. */
export function gaugeRules(gameId: string): HouseRules<{ gauges: Gauge[] }> {
  return tableRules(gameId, "Gauge", { gauges: list(GAUGE) });
}

/** The same, from the sub-type of one of the game's actors or items, which starts with the game's id. */
export function gaugeRulesFor(type: string): HouseRules<{ gauges: Gauge[] }> {
  return gaugeRules(type.replace(/[A-Z].*/, ""));
}

export function gaugePath({ id }: Gauge): string {
  return `gaugeValues.${id}`;
}

export function isGaugePath(path: string): boolean {
  return path.startsWith("gaugeValues.");
}

/** Each gauge once: the first of its id. */
export function distinctGauges(gauges: readonly Gauge[]): Gauge[] {
  return gauges.filter((gauge, index) => gauges.findIndex(({ id }) => id === gauge.id) === index);
}
