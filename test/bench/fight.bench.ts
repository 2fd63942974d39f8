import { test } from "../browser/support/table.ts";
import { GAME_IDS } from "../support/games.ts";
import { entryFor } from "../support/per-game.ts";
import { Round, type RoundCounts } from "./round.ts";
import { gridOf, report, type Row, shown } from "./table.ts";

/** Loss gives a round more than twice as many attacks as any other. */
const GM_CLICKS = { chiaroscuro: 25, nadir: 25, prophecy: 25, loss: 50 };

/** A round in which it never happened measures nothing, which is a miss. */
const most = (figures: number[]) => (figures.length > 0 ? Math.max(...figures) : NaN);

const boutsOf = ({ bouts }: RoundCounts, isNpc: boolean) => bouts.filter((bout) => bout.isNpc === isNpc);

function clicksFor({ answers }: RoundCounts, decision: string): number[] {
  return [...answers].filter(([key]) => key.endsWith(`/${decision}`)).map(([, clicks]) => clicks);
}

function costs(rounds: RoundCounts[]): string {
  return gridOf([
    ["", "Attacks (by minions)", "GM clicks", "Dialogs", "Cards", "Chat"],
    ...rounds.map(({ attacks, minionAttacks, gmClicks, dialogs, cards, screens }, index) => [
      GAME_IDS[index],
      `${attacks} (${minionAttacks})`,
      ...[gmClicks, dialogs, cards].map(shown),
      `${screens.toFixed(1)} screens`,
    ]),
  ]);
}

function targets(rounds: RoundCounts[]): Row[] {
  const worst = (figures: (round: RoundCounts) => number[]) => rounds.map((round) => most(figures(round)));
  const wholeRound = (bound: number): Row => [
    "GM clicks for the whole round",
    ["≤", bound],
    rounds.map(({ gmClicks }, index) =>
      entryFor(GAME_IDS[index], GM_CLICKS, "test/bench/fight.bench.ts") === bound ? gmClicks : undefined,
    ),
  ];
  return [
    [
      "GM clicks for an NPC's attack, to its end",
      ["≤", 1],
      worst((round) => boutsOf(round, true).map(({ gmClicks, aimClicks }) => gmClicks - aimClicks)),
    ],
    ["… with a new target", ["≤", 2], worst((round) => boutsOf(round, true).map(({ gmClicks }) => gmClicks))],
    [
      "GM clicks for a hero's attack on an NPC",
      ["=", 0],
      worst((round) => boutsOf(round, false).map(({ gmClicks }) => gmClicks)),
    ],
    ...[...new Set(Object.values(GM_CLICKS))].map(wholeRound),
    ["A player's clicks to defend, from the strip", ["≤", 1], worst((round) => clicksFor(round, "defence"))],
    ["… to take the wound", ["≤", 1], worst((round) => clicksFor(round, "wound"))],
    ["Switches between sidebar tabs", ["=", 0], rounds.map(({ tabSwitches }) => tabSwitches)],
    ["Height of a settled exchange, px", ["≤", 130], worst(({ settledHeights }) => settledHeights)],
  ];
}

test("four heroes against eight minions play a round in few clicks", async ({ createWorld }) => {
  const rounds: RoundCounts[] = [];
  for (const game of GAME_IDS) {
    // French makes the taller cards.
    const table = await createWorld({ game, language: "fr", settings: { "quatuor.autoNpcs": true } });
    const round = await Round.prepare(table, game);
    rounds.push(await round.play());
    for (const seat of [...round.players, round.gm]) await seat.leave();
  }
  console.log(`\n${costs(rounds)}`);
  report(targets(rounds));
});
