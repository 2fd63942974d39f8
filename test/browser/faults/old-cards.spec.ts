import { cardIn, GAMES, roll, take } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { answer, attack, catchUp, dice, landBlow, nearMiss, stage } from "./stage.ts";

const facesOf = (seat: Seat) => seat.messages.locator(".q-card-head, .q-result, .q-verdict").allTextContents();

for (const id of GAMES) {
  test(
    `${id}: cards outlive their actors, tokens, parents and author, and their rolls a reload`,
    sweepUnless(id, "prophecy"),
    async ({ createWorld }) => {
      const scene = await stage(createWorld, id);
      const { gm, facts, hero, foe, server } = scene;
      const player = await scene.join("player1");
      const tested = await nearMiss(scene, player);
      const damage = await landBlow(gm, await attack(player, hero.actor, foe.token));
      const opening = await attack(gm, foe.actor, hero.token);
      await dice(player, "low");
      const defence = await answer(player, opening, facts.dodge);
      const pending = await attack(player, hero.actor, foe.token);
      await catchUp(gm, player);
      const rollOf = (seat: Seat) =>
        seat.page.evaluate((card) => {
          const [roll] = game.messages.get(card).rolls;
          return { name: roll.constructor.name, total: roll.total, faces: roll.faces, outcome: roll.outcome };
        }, tested);
      const rolled = await rollOf(player);
      expect(rolled.total).toEqual(expect.any(Number));
      expect(rolled).toMatchObject({ name: facts.rollClass, outcome: { total: rolled.total } });
      await expect(cardIn(gm, pending).locator(".q-total")).toHaveCount(1);
      const shown = await facesOf(gm);

      for (const uuid of [hero.token, foe.token, hero.base, foe.base]) await gm.delete(uuid);
      const store = JSON.parse(
        JSON.stringify(server.dump()).replaceAll(`"author":"${player.userId}"`, '"author":"goneUser00000000"'),
      );
      await Promise.all([gm.leave(), player.leave()]);
      const later = await (await createWorld({ store })).join("gm");
      await expect.poll(() => facesOf(later)).toEqual(shown);
      expect(await rollOf(later)).toEqual(rolled);
      await expect(cardIn(later, damage).locator("[data-offer^=apply]")).toContainText("no longer exists");
      expect(await take(later, pending, "pass"), "a contest can still be ended").toBe(true);

      await later.delete(`ChatMessage.${opening}`);
      await later.reload();
      await expect(cardIn(later, defence).locator(".q-total")).toHaveCount(1);
    },
  );

  test(
    `${id}: two copies of a card share no id or input, and both follow the message`,
    sweepUnless(id, "loss"),
    async ({ createWorld }) => {
      const { gm, facts, hero, foe } = await stage(createWorld, id);
      await roll(gm, hero.actor, facts.skill);
      const card = await attack(gm, hero.actor, foe.token);
      await gm.page.evaluate(async (card) => {
        const popout = Object.assign(document.createElement("ol"), { className: "popout" });
        popout.style.cssText = "position: fixed; top: 60px; width: 300px; z-index: 99";
        popout.append(await game.messages.get(card).renderHTML());
        document.body.append(popout);
      }, card);
      const copy = gm.page.locator(".popout .q-card");
      await expect(gm.page.locator(".q-card .q-total")).toHaveCount(3);
      await expect(gm.page.locator(".q-card :is([id], [name], [for])")).toHaveCount(0);
      await copy.locator("[data-offer^=pass]").click();
      await expect(cardIn(gm, card).locator("[data-offer^=pass]")).toHaveCount(0);
      await expect(copy.locator("[data-offer^=pass]")).toHaveCount(0);
      expect(await copy.textContent()).toBe(await cardIn(gm, card).locator(".q-card").textContent());
    },
  );
}

test("a log of 300 cards loads whole, and each card weighs the same whatever its actor carries", async ({
  createWorld,
}) => {
  const { gm, facts, hero, server } = await stage(createWorld, "chiaroscuro");
  await dice(gm, "high");
  await roll(gm, hero.actor, facts.skill);
  await gm.update(hero.actor, { "system.notes": `<p>${"A long story. ".repeat(20_000)}</p>` });
  await roll(gm, hero.actor, facts.skill);
  const store = server.dump();
  const [light, heavy] = store.ChatMessage;
  expect(JSON.stringify(heavy).length).toBe(JSON.stringify(light).length);
  store.ChatMessage = Array.from({ length: 300 }, (_, n) => ({ ...heavy, _id: String(n).padStart(16, "c") }));
  const later = await (await createWorld({ store })).join("player1");
  // Foundry draws a hundred messages, and the next hundred when the user scrolls up to them.
  for (const drawn of [100, 200]) {
    await expect(later.messages.locator(".q-verdict")).toHaveCount(drawn);
    await later.messages.first().evaluate((oldest) => oldest.closest(".chat-scroll").scrollBy(0, -1e6));
  }
  await expect(later.messages.locator(".q-verdict")).toHaveCount(300);
});
