import { blankRate, restRules } from "../../../src/core/engine/days/rates.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { GAMES } from "../../../src/games/index.ts";
import { rateSpecsOf } from "../days/scene.ts";
import { gaugeOf, shareGauges } from "../gauges/scene.ts";
import type { Table } from "../support/table.ts";
import type { Chance } from "./chance.ts";

const RATE_SPECS = new Map(await Promise.all(GAMES.map(async (game) => [game.id, await rateSpecsOf(game)] as const)));

/** Rates of healing, a gauge that a clock button refills and one that days wear down. */
export function setRatesAndGauges(table: Table, game: Game, chance: Chance) {
  const rates = RATE_SPECS.get(game.id)!.map((spec) => {
    const days = chance.between(1, 4);
    return [spec.id, { ...blankRate(spec), points: chance.between(1, 3), days, daysByLevel: [1, days] }];
  });
  table.world.settings[restRules(game.id).setting] = { rates: Object.fromEntries(rates), careDays: 2 };
  shareGauges(
    table,
    gaugeOf("Mana", { period: chance.pick(game.effects!.periods).id }),
    gaugeOf("Food", { period: "days", drains: true, perDay: chance.between(0, 2) }),
  );
}
