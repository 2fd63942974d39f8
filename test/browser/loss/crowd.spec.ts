import { expect, test, type SeatName } from "../support/table.ts";
import { answer, open, PACK, pip, press, rollInitiative, statusesOf, submit, valueOf } from "./play.ts";

test("five players fight six copies of one sbire, one hidden and one deleted in mid-contest", async ({
  createWorld,
}) => {
  test.slow();
  const table = await createWorld({ game: "loss" });
  const gm = await table.join("gm");
  const raider = await gm.importActor(PACK, "raider");
  const lurker = await gm.placeToken(raider, { name: "Lurker", hidden: true });
  const pairs = [];
  for (const number of [1, 2, 3, 4, 5]) {
    const seat = `player${number}` as SeatName;
    const name = `Hero ${number}`;
    const hero = await gm.placeToken(await gm.importActor(PACK, "ysaure", [seat]), { name });
    pairs.push({
      name,
      hero,
      player: await table.join(seat),
      foe: await gm.placeToken(raider, { name: `Raider ${number}` }),
    });
  }
  await gm.startCombat([lurker.token, ...pairs.flatMap(({ hero, foe }) => [hero.token, foe.token])]);
  await rollInitiative(gm, "Lurker", 9);

  const attacks = await Promise.all(
    pairs.map(async (pair) => {
      const { name, player, hero, foe } = pair;
      await rollInitiative(player, name, 5);
      await player.target(foe.token);
      await pip(await open(player, hero.actor, "Cutlass", "Combat"), "inspirations", 1);
      return { ...pair, card: await submit(player, 5) };
    }),
  );

  for (const [index, { player, hero, foe, card }] of attacks.entries()) {
    if (index === 0) await gm.delete(foe.token);
    await press(gm, card, "Take the hit");
    await expect(card.on(player)).toContainText("is hit");
    if (index > 0) {
      await press(gm, await answer(player, card, "Roll damage", 2 + index), "Apply");
      await valueOf(gm, foe.actor, "wounds").toBe(6 + index);
      await statusesOf(gm, foe.actor).toEqual(index === 4 ? ["dead"] : []);
    }
    await valueOf(player, hero.actor, "inspirations.courage").toBe(6);
    await expect(await player.showTab("combat")).not.toContainText("Lurker");
    await expect(await player.showTab("chat")).not.toContainText("Lurker");
  }
  expect([await gm.read(raider, "system.wounds"), await gm.read(lurker.actor, "system.wounds")]).toEqual([0, 0]);
});
