import { GAMES } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { measureLeaks, measureWrites } from "./costs.ts";
import { stage } from "./stage.ts";

for (const id of GAMES) {
  test(`${id}: play makes few writes and small cards, and a closed sheet leaves nothing`, async ({ createWorld }) => {
    const scene = await stage(createWorld, id);
    expect(await measureLeaks(scene, 10)).toEqual({ nodes: 0, listeners: 0 });
    const { cardBytes, ...writes } = await measureWrites(scene);
    expect(writes).toEqual({ roll: 1, paidRoll: scene.facts.declare && 2, spend: 2, party: [2] });
    expect(cardBytes).toBeGreaterThan(500);
    expect(cardBytes).toBeLessThanOrEqual(2000);
  });
}
