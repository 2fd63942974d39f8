import { cardIn, GAMES, roll } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { answer, attack, catchUp, dice, landBlow, stage, weaponOf } from "./stage.ts";
import { checkpoint, pageOf } from "./twins.ts";

for (const id of GAMES) {
  test(`${id}: a request's card gives away neither a blind answer nor a hidden difficulty`, async ({ createWorld }) => {
    const { gm, join, facts } = await stage(createWorld, id);
    const player = await join("player1");
    const restore = await checkpoint(gm);
    const play = async (values: object, luck: "high" | "low") => {
      await restore();
      const request = await gm.page.evaluate(async (values) => hands.press(await hands.panel(), "request", values), {
        ref: facts.skill,
        ...values,
      });
      await dice(player, luck);
      await answer(player, request);
      await catchUp(gm, player);
      await catchUp(player, gm);
      return { seen: await pageOf(player), gathered: await cardIn(gm, request).locator(".q-sides").innerText() };
    };
    const hidden = (difficulty: number) => play({ hidden: true, difficulty: String(difficulty) }, "high");
    const pairs = [
      [await play({ blind: true }, "high"), await play({ blind: true }, "low")],
      [await hidden(facts.easy), await hidden(facts.hard)],
    ];
    for (const [good, bad] of pairs) {
      expect(good.gathered).not.toBe(bad.gathered);
      expect(good.seen).toEqual(bad.seen);
    }
  });

  test(`${id}: an NPC's scores, true name and hidden token stay the GM's`, async ({ createWorld }) => {
    const { gm, join, facts, hero, foe, enter } = await stage(createWorld, id);
    await gm.update(foe.base, { name: "Truename" });
    const lurker = await enter(facts.foe, [], { hidden: true, name: "Lurker" });
    const player = await join("player1");
    const restore = await checkpoint(gm);

    const aimAt = async (score: number, armour: boolean) => {
      await restore();
      await gm.page.evaluate(
        async ({ uuid, path, score, armour }) => {
          const actor = fromUuidSync(uuid);
          const group = path.replace(/\..*/, "");
          const scores = Object.keys(actor._source.system[group]).map((key) => [key, score]);
          // A Nadir NPC that does not react sets the attack's threshold from its own scores.
          await actor.update({ system: { [group]: Object.fromEntries(scores), reacts: false } });
          const armours = actor.items.filter(({ type }) => type.endsWith("Armour"));
          for (const item of armours) await item.update({ "system.equipped": armour });
        },
        { uuid: foe.actor, path: facts.score, score, armour },
      );
      await expect.poll(() => player.read(foe.actor, `system.${facts.score}`)).toBe(score);
      await player.target(foe.token);
      const weapon = await weaponOf(player, hero.actor);
      await player.page.evaluate(([actor, ref]) => void game.system.api.roll(actor, ref), [hero.actor, weapon]);
      const dialog = await player.page.locator(".q-dialog .q-root").innerHTML();
      await player.closeWindows();
      return dialog;
    };
    expect(await aimAt(3, true), "the attack's dialog").toBe(await aimAt(9, false));

    await restore();
    const damage = await landBlow(gm, await attack(player, hero.actor, foe.token));
    await gm.page.evaluate((card) => {
      const message = game.messages.get(card);
      return game.system.api.take(message, game.system.api.offers(message).find(({ id }) => id.startsWith("apply")).id);
    }, damage);
    const ref = await gm.page.evaluate((uuid) => fromUuidSync(uuid).system.rollables()[0].ref, foe.actor);
    const tested = await roll(gm, foe.actor, ref);
    const ambush = await attack(gm, lurker.actor, hero.token);
    await gm.startCombat([hero.token, foe.token, lurker.token]);
    await catchUp(player, gm);

    const sums = id === "nadir" ? ".q-target" : ".q-sum";
    await expect(cardIn(gm, tested).locator(sums)).toHaveCount(1);
    await expect(cardIn(player, tested).locator(sums)).toHaveCount(0);
    await expect(cardIn(player, damage).locator(".q-sides")).not.toContainText(/\d/);
    await expect(cardIn(gm, damage).locator(".q-sides")).toContainText(/\d/);
    await expect(cardIn(player, ambush).locator("[data-offer^=pass]")).toHaveCount(1);
    await expect((await player.showTab("combat")).locator(".q-turn")).not.toHaveCount(0);
    expect((await player.tracker.innerHTML()) + (await pageOf(player)).chat).not.toMatch(/Truename|Lurker/);
  });
}
