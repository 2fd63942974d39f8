import type { Page } from "@playwright/test";

/** Milliseconds for the exact odds of each game's hardest test. */
export function measureOdds(page: Page): Promise<Record<string, number>> {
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
    return Object.fromEntries(Object.entries(hardest).map(([id, chanceOf]) => [id, median(chanceOf, 2000)]));
  });
}
