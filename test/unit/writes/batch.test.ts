import { expect, test } from "vitest";
import { ADJUST } from "../../../src/core/engine/actors/common-commands.ts";
import { inOneBatch } from "../../../src/core/engine/play/batch.ts";
import { clientWith } from "../../../src/core/engine/play/follow-world.ts";
import { sendCommand } from "../../../src/core/engine/play/post.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { outcomeOf, scene } from "./scene.ts";

test("a batch sends its first writes together, then its second, and one refusal stops no other", async () => {
  const { table, gm, hero } = scene(prophecy);
  const actor = table.actor(hero).system;
  const { path, value } = actor.pools().find((pool) => pool.value >= 2)!;
  const events: string[] = [];
  const watched = clientWith(gm.client, {
    async sendToWriter(request) {
      events.push("sent");
      await gm.client.sendToWriter(request).finally(() => events.push("answered"));
    },
  });

  const outcome = inOneBatch(watched, [[-99], [-1, -1], []], async (batch, steps) => {
    for (const by of steps) await sendCommand(batch, actor, ADJUST, { path, by, note: "" });
  });

  expect(await outcomeOf(outcome)).toBe("short");
  expect(events).toEqual(["sent", "sent", "answered", "answered", "sent", "answered"]);
  expect(table.read(hero, path)).toBe(value - 2);
});
