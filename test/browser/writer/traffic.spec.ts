import { RECEIPTS_KEPT } from "../../../src/core/engine/actors/log-slots.ts";
import { stage } from "../faults/stage.ts";
import { GAMES, take } from "../support/cast.ts";
import { longSweep } from "../support/sweep.ts";
import { expect, FAULT_MESSAGE, test } from "../support/table.ts";
import { countWith, measureBytes, measureInitiative, measureSceneEnd, tripsOf } from "./traffic.ts";

for (const id of GAMES) {
  test(
    `${id}: a full log makes no payment larger, and 46 initiatives take 4 round trips at most`,
    longSweep(id, "prophecy"),
    async ({ createWorld }) => {
      const scene = await stage(createWorld, id);
      const { first, later, logged } = await measureBytes(scene, RECEIPTS_KEPT + 2);
      expect(logged).toBe(RECEIPTS_KEPT);
      expect(later).toBeLessThanOrEqual(2 * first);

      const { trips, cards } = await measureInitiative(scene);
      expect(cards).toHaveLength(46);
      expect(trips).toBeLessThanOrEqual(4);
      const ranked = () =>
        scene.gm.page.evaluate(() => game.combat.combatants.filter(({ actor }) => actor.system.marks.length).length);
      expect(await ranked()).toBe(46);
      expect(await take(scene.gm, cards[20], "undo")).toBe(true);
      expect(await ranked()).toBe(45);
    },
  );
}

test("a Scène ends for 40 surprised sbires in 4 round trips at most, and for all or none", async ({
  createWorld,
  allowError,
}) => {
  allowError(FAULT_MESSAGE);
  const scene = await stage(createWorld, "loss");
  const { gm, server } = scene;
  const { trips, card, cleared } = await measureSceneEnd(scene);
  expect(cleared).toBe(40);
  expect(trips).toBeLessThanOrEqual(4);

  server.fault({ match: { type: "Actor" }, fail: true, skip: 17, times: 1 });
  expect(await take(gm, card, "undo")).toBe(false);
  expect(await countWith(gm, "surprised")).toBe(0);
  expect(await tripsOf(scene, () => take(gm, card, "undo"))).toBeLessThanOrEqual(4);
  expect(await countWith(gm, "surprised")).toBe(40);
});
