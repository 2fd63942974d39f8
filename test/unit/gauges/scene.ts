import { GAUGE, type Gauge, gaugeRules } from "../../../src/core/engine/gauges/gauge.ts";
import { initialValue } from "../../../src/core/rules/field-values.ts";
import type { Table } from "../support/table.ts";

/** Its id is its name, padded. */
export function gaugeOf(name: string, details: Partial<Gauge> = {}): Gauge {
  return { ...initialValue(GAUGE), id: name.padEnd(16, "0"), name, ...details };
}

export const pathOf = (name: string): string => `gaugeValues.${name.padEnd(16, "0")}`;

/** Stores the gauges of all characters, as the GM's panel does. */
export function shareGauges({ world }: Table, ...gauges: Gauge[]) {
  world.settings[gaugeRules(world.gameId).setting] = { gauges };
  for (const actor of world.documents.values()) actor.update({});
}
