import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { KINDS } from "./actions.ts";
import { playAtRandom } from "./run.ts";

const LONG_RUN = 10_000;
/** `npm run test:full` sets the mode. */
const MOVES = Number(process.env.MOVES ?? (import.meta.env.MODE === "full" ? LONG_RUN : 1_000));
const SEED = Number(process.env.SEED ?? 20151);
/** A button can be open and still be refused, for a pool that is too low, say. It cannot be every time. */
const ENOUGH_CLICKS = 20;

describe.each(GAMES)("$id", (game) => {
  const timeout = 60_000 + MOVES * 50;

  test(`${MOVES} random moves by two GMs and three players lose and repeat nothing`, { timeout }, async () => {
    const { tally } = await playAtRandom(game, SEED, MOVES);

    expect(tally.moves).toBe(MOVES);
    for (const [name, { clicked, accepted }] of Object.entries(tally.buttons)) {
      if (clicked >= ENOUGH_CLICKS) expect(accepted, `accepted clicks on ${name}`).toBeGreaterThan(0);
    }
    expect(tally.recorded, "changes recorded").toBeGreaterThan(MOVES / 5);
    expect(tally.refused, "clicks refused").toBeGreaterThan(MOVES / 100);
    expect(tally.doubleClicks, "double clicks").toBeGreaterThan(MOVES / 100);
    expect(tally.undosCompared, "moves undone at once").toBeGreaterThan(MOVES / 100);

    // Only a long run is sure to meet the rarest things.
    if (MOVES < LONG_RUN) return;
    expect(Object.keys(tally.made).sort(), "kinds of move made").toEqual(KINDS.toSorted());
    const { clock } = await game.loadUi();
    for (const { id } of clock) expect(tally.buttons[id]?.accepted, `clock button ${id}`).toBeGreaterThan(0);
    for (const [name, count] of Object.entries(tally.untidy)) expect(count, name).toBeGreaterThan(0);
  });

  test("the seed decides the whole run", async () => {
    async function outcomeOf(seed) {
      const { tally, last } = await playAtRandom(game, seed, 80);
      const actors = last.cast.map(({ system }) => system._source);
      const cards = [...last.world.messages.values()].map(({ stored, faces }) => ({ stored, faces }));
      return JSON.stringify({ tally, actors, cards });
    }
    const first = await outcomeOf(SEED);
    expect(await outcomeOf(SEED)).toBe(first);
    expect(await outcomeOf(SEED + 1)).not.toBe(first);
  });
});
