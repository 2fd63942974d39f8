import { cpus } from "node:os";
import { resolve } from "node:path";
import { BUDGET, measureSizes } from "../../tools/build/sizes.ts";
import { measureLeaks, measureWrites } from "../browser/faults/costs.ts";
import { stage } from "../browser/faults/stage.ts";
import { GAME_IDS } from "../support/games.ts";
import { entryFor } from "../support/per-game.ts";
import { expect, test } from "../browser/support/table.ts";
import { type Drawing, measureSheet, measureTracker } from "./drawing.ts";
import { measureOdds } from "./odds.ts";
import { passes, type Row, tableOf } from "./table.ts";

function drawingRows(name: string, drawings: Drawing[]): Row[] {
  return [
    [`${name}, ms`, ["<", 16], drawings.map(({ ours }) => ours)],
    ["… over the browser's time", ["≤", 2], drawings.map(({ ours, browser }) => ours / browser)],
    ["… at ten times the size, time", ["≤", 11], drawings.map(({ tenfoldTime }) => tenfoldTime)],
    ["… at ten times the size, memory", ["≤", 11], drawings.map(({ tenfoldMemory }) => tenfoldMemory)],
  ];
}

test("the built system meets its targets for speed and size", async ({ createWorld, browser }) => {
  const runs = [];
  for (const id of GAME_IDS) {
    const [small, large] = [await stage(createWorld, id), await stage(createWorld, id)];
    const [sheet, tracker] = [await measureSheet([small, large]), await measureTracker([small, large])];
    await Promise.all([small.gm.leave(), large.gm.leave()]);
    const scene = await stage(createWorld, id);
    runs.push({ sheet, tracker, leaks: await measureLeaks(scene, 200), writes: await measureWrites(scene) });
    await scene.gm.leave();
  }
  const { page } = await (await createWorld({ game: GAME_IDS[0] })).join("gm");
  const exact = await measureOdds(page);
  const exactTimes = GAME_IDS.map((id) => entryFor(id, exact, "`hardest` of test/bench/odds.ts"));
  const sizes = measureSizes(resolve(import.meta.dirname, "../../dist"));

  const rows: Row[] = [
    ["Exact odds, µs", ["<", 1000], exactTimes.map((time) => time * 1000)],
    ...drawingRows(
      "Sheet of 60 items",
      runs.map(({ sheet }) => sheet),
    ),
    ...drawingRows(
      "Tracker of 20 fighters",
      runs.map(({ tracker }) => tracker),
    ),
    ["Writes for a roll", ["=", 1], runs.map(({ writes }) => writes.roll)],
    ["… that moves a pool", ["=", 2], runs.map(({ writes }) => writes.paidRoll)],
    ["Writes for a spend", ["=", 2], runs.map(({ writes }) => writes.spend)],
    ["Batches for the party", ["=", 1], runs.map(({ writes }) => writes.party.length)],
    ["Stored test card, bytes", ["≤", 2000], runs.map(({ writes }) => writes.cardBytes)],
    ["Listeners left by 200 sheets", ["≤", 0], runs.map(({ leaks }) => leaks.listeners)],
    ["DOM nodes left by 200 sheets", ["≤", 0], runs.map(({ leaks }) => leaks.nodes)],
    ["Loaded at start (heaviest game), KB", ["≤", BUDGET.code / 1000], [sizes.code / 1000]],
    ["Zip (all games), KB", ["≤", BUDGET.zip / 1000], [sizes.zip / 1000]],
  ];
  const machine = `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}`;
  console.log(`\n${tableOf(rows)}\n\n${machine}.\n`);
  expect(rows.filter((row) => !passes(row)).length, "targets missed").toBe(0);
});
