import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { build } from "vite";

/** The yardstick: a dice library, bundled for the page as `sampler`. */
export async function samplerScript(): Promise<string> {
  const main = createRequire(import.meta.url).resolve("@dice-roller/rpg-dice-roller");
  const lib = { entry: join(dirname(main), "../esm/bundle.js"), name: "sampler", formats: ["iife" as const] };
  const [{ output }] = await build({ configFile: false, logLevel: "error", build: { write: false, lib } });
  return output[0].code;
}

/** Milliseconds for the exact odds of each game's hardest test, and for sampling 10,000 rolls. */
export function measureOdds(page: Page): Promise<{ exact: Record<string, number>; sampled: number }> {
  return page.evaluate(() => {
    const { chiaroscuro, nadir, prophecy, loss } = game.system.api.rules;
    const parangon = { characteristic: 5, rank: 6 };
    // Each call gets another number, so that nothing could be remembered from the last.
    const hardest = {
      chiaroscuro: (n) => chiaroscuro.hitOdds({ ...parangon, modifier: n % 7 }, parangon),
      nadir: (n) => nadir.odds({ dice: "3d12", score: 15 + (n % 7), destiny: true, manifestation: 6 }),
      prophecy: (n) =>
        prophecy.odds({ attribute: 6, skill: 6, difficulty: 20 + (n % 7), tendencies: true, criticals: true }),
      loss: (n) => loss.oppositionOdds({ target: null, first: null }, [10 + (n % 7), 12])[0],
    };
    const sample = () => {
      const roll = new globalThis.sampler.DiceRoll("4d6min3+4");
      let successes = 0;
      for (let n = 0; n < 10_000; n += 1) {
        roll.roll();
        if (roll.total >= 22) successes += 1;
      }
      return successes / 10_000;
    };
    const median = (chanceOf, calls) => {
      const times = Array.from({ length: 9 }, () => {
        let sum = 0;
        const start = performance.now();
        for (let n = 0; n < calls; n += 1) sum += chanceOf(n);
        if (!(sum > 0 && sum < calls)) throw new Error(`${chanceOf} gives no chance between 0 and 1`);
        return (performance.now() - start) / calls;
      });
      return times.sort((a, b) => a - b)[4];
    };
    const exact = Object.entries(hardest).map(([id, chanceOf]) => [id, median(chanceOf, 2000)]);
    return { exact: Object.fromEntries(exact), sampled: median(sample, 1) };
  });
}
