import { gameNamed } from "../../../src/core/data/registry.ts";
import { blankRate, restRules } from "../../../src/core/engine/days/rates.ts";
import { passDays } from "../../../src/core/ui/days/pass-days.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import type { Seat, Table } from "../support/table.ts";

/** Presses the panel's button, with every character present. Gives the card's id. */
export async function pressDays({ world }: Table, gm: Seat, values?: object): Promise<string> {
  const panel = {
    party: () => world.actors().filter(({ isCharacter }) => isCharacter),
    save: async (setting: string, rates: object) => void (world.settings[setting] = rates),
  };
  return (await gm.filling(values, () => passDays(gm.client, gameNamed(world.gameId)!, panel)))!;
}

export async function rateSpecsOf(game: Game) {
  return (await (await game.loadUi()).loadDays!()).days.rates;
}

/** Gives each of the game's rates the numbers that `draw` gives. */
export async function setRates({ world }: Table, game: Game, draw: () => number) {
  const rates = (await rateSpecsOf(game)).map((spec) => [
    spec.id,
    { ...blankRate(spec), points: draw(), days: draw(), daysByLevel: [draw(), draw(), draw()] },
  ]);
  world.settings[restRules(game.id).setting] = { rates: Object.fromEntries(rates), careDays: null };
}
