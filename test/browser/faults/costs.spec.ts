import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { measureLeaks, measureWrites } from "./costs.ts";
import { stage } from "./stage.ts";

for (const id of GAMES) {
  test(
    `${id}: play makes few writes and small cards, and a closed sheet leaves nothing`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }) => {
      const scene = await stage(createWorld, id);
      // The page may gain or shed a few nodes of its own meanwhile. A leak is ten or more.
      const { nodes, listeners } = await measureLeaks(scene, 10);
      expect(nodes).toBeLessThan(10);
      expect(listeners).toBe(0);
      const { cardBytes, paidRoll, ...writes } = await measureWrites(scene);
      expect(writes).toEqual({ roll: 1, spend: 2, party: [2] });
      // A game that spends only after the dice has no such roll; its `spend` is what moves the pool.
      if (scene.facts.declare) expect(paidRoll, "a roll that moves a pool").toBe(2);
      expect(cardBytes).toBeGreaterThan(500);
      expect(cardBytes).toBeLessThanOrEqual(2000);
    },
  );
}
