import { cardIn, GAMES, poolsOf, roll, take } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { answer, attack, catchUp, dice, landBlow, nearMiss, openOffers, stage, type Stage, weaponOf } from "./stage.ts";
import { checkpoint } from "./twins.ts";

/** Spends one point for the hero, or for another actor like it, in the game's own way. */
async function spend(scene: Stage, seat: Seat, actor: string): Promise<string> {
  const { skill, declare, offer, hard } = scene.facts;
  if (declare) return roll(seat, actor, skill, { declare, difficulty: hard });
  const card = await nearMiss(scene, seat, actor);
  await take(seat, card, `${offer}:clair`);
  return card;
}

for (const id of GAMES) {
  test(`${id}: a dialog charges on confirmation alone, once the balance is checked again`, async ({ createWorld }) => {
    const { gm, watchWrites, facts, hero } = await stage(createWorld, id);
    const { skill, declare, pool } = facts;
    const dialog = gm.page.locator(".q-dialog");
    const rollWithDialog = () =>
      gm.page.evaluate(({ actor, skill, declare }) => void game.system.api.roll(actor, skill, { declare }), {
        ...{ skill, declare },
        actor: hero.actor,
      });
    const writes = watchWrites();
    const ways = [
      () => gm.page.keyboard.press("Escape"),
      () => dialog.locator('[data-action="close"]').click(),
      () => dialog.getByRole("button", { name: "Cancel" }).click(),
    ];
    for (const close of ways) {
      await rollWithDialog();
      await expect(dialog.locator(":focus")).toHaveCount(1);
      await close();
      await expect(dialog).toHaveCount(0);
    }
    await gm.page.evaluate(() => hands.drawn());
    expect(writes()).toEqual([]);

    // Chiaroscuro spends after the dice, behind a question when the point would be wasted.
    if (declare) await rollWithDialog();
    else
      await cardIn(gm, await roll(gm, hero.actor, skill, { difficulty: facts.hard }))
        .locator("[data-offer^=aspect]")
        .click();
    await expect(dialog).toHaveCount(1);
    const empty = id === "nadir" ? await gm.read(hero.actor, "system.lifetimeDestiny.value") : 0;
    await gm.update(hero.actor, { [`system.${pool}`]: empty });
    const laterWrites = watchWrites();
    await dialog.locator("[type=submit]").click();
    await expect.poll(() => gm.notifications()).toEqual([expect.stringMatching(/Aspect|Destin|Maîtrise|Inspiration/)]);
    expect(laterWrites()).toEqual([]);
  });

  test(`${id}: a spend is open to tests, attacks and defences, and charges the token that rolled`, async ({
    createWorld,
  }) => {
    const scene = await stage(createWorld, id);
    const { gm, facts, hero, friend, foe } = scene;
    const { skill, declare, offer, pool } = facts;
    const restore = await checkpoint(gm);
    const left = async (actor = hero.actor) => (await poolsOf(gm, actor))[pool];
    const full = await left();
    const spent = id === "nadir" ? full + 1 : full - 1;

    const weapon = await weaponOf(gm, hero.actor);
    for (const kind of ["test", "attack", "defence"]) {
      await restore();
      const blow = kind === "defence" && (await attack(gm, foe.actor, hero.token));
      await dice(gm, "low");
      if (blow) {
        await cardIn(gm, blow).locator("[data-offer^=answer]:not([aria-disabled])").last().click();
      } else {
        const ref = kind === "test" ? skill : weapon;
        await gm.page.evaluate(([actor, ref]) => void game.system.api.roll(actor, ref), [hero.actor, ref]);
      }
      const dialog = gm.page.locator(".q-dialog");
      // Chance is offered on a failure alone.
      if (id === "prophecy") await dialog.locator('[name="modifier"]').fill("-6");
      for (const [name, value] of Object.entries(declare ?? {})) {
        const input = dialog.locator(`[name="${name}"]:is(:not([type=radio]), [value="${value}"])`);
        await input.evaluate((input, value) => hands.type(input, input.type === "radio" ? true : value), value);
      }
      await dialog.locator("[type=submit]").click();
      await expect(gm.messages, kind).toHaveCount(blow ? 2 : 1);
      if (offer) await expect(gm.lastMessage.locator(`[data-offer^=${offer}]`), kind).toHaveCount(1);
      if (declare) expect(await poolsOf(gm, hero.actor), kind).not.toMatchObject({ [pool]: full });
    }

    await restore();
    const [one, other] = [
      await gm.placeToken(hero.base, { actorLink: false, name: "Twin" }),
      await gm.placeToken(hero.base, { actorLink: false, name: "Other twin" }),
    ];
    await gm.select(friend.token);
    const friendPools = await poolsOf(gm, friend.actor);
    const card = await spend(scene, gm, one.actor);
    expect([await left(one.actor), await left(other.actor), await left()]).toEqual([spent, full, full]);
    expect(await poolsOf(gm, friend.actor)).toEqual(friendPools);
    await expect(cardIn(gm, card).locator(".message-sender")).toHaveText("Twin");
    expect(await gm.read(`ChatMessage.${card}`, "speakerActor.uuid")).toBe(one.actor);
  });

  test(`${id}: a corrected card has the consequences of one rolled right; undo reverses what really changed`, async ({
    createWorld,
  }) => {
    const { gm, facts, hero, foe } = await stage(createWorld, id);
    const restore = await checkpoint(gm);
    const declare = { ...facts.declare, ...(id === "loss" && { raises: 2 }) };
    const play = async (...[first, ...corrections]: number[]) => {
      await restore();
      await dice(gm, "high");
      const card = await roll(gm, hero.actor, facts.skill, { difficulty: first, declare });
      for (const difficulty of corrections) expect(await take(gm, card, "correct", { difficulty })).toBe(true);
      await catchUp(gm, gm);
      return {
        said: await cardIn(gm, card).locator(".q-verdict, .q-note, .q-offers").allTextContents(),
        pools: await poolsOf(gm, hero.actor),
        banked: await gm.read(hero.actor, "system.bank.length"),
      };
    };
    const [won, lost] = [await play(facts.easy), await play(facts.hard)];
    expect(won).not.toEqual(lost);
    expect(await play(facts.hard, facts.easy)).toEqual(won);
    expect(await play(facts.easy, facts.hard)).toEqual(lost);

    // A rest far larger than the wound stops at full health.
    await restore();
    const whole = await poolsOf(gm, hero.actor);
    const damage = await landBlow(gm, await attack(gm, foe.actor, hero.token));
    await take(gm, damage, "apply");
    const hurt = await poolsOf(gm, hero.actor);
    expect(hurt).not.toEqual(whole);
    const rest = await gm.page.evaluate(async () => hands.press(await hands.panel(), "rest", { amount: "500" }));
    expect(await poolsOf(gm, hero.actor)).toEqual(whole);
    expect([await take(gm, rest, "undo"), await take(gm, rest, "undo")]).toEqual([true, false]);
    expect(await poolsOf(gm, hero.actor)).toEqual(hurt);
    await take(gm, damage, "undo");
    expect(await poolsOf(gm, hero.actor)).toEqual(whole);
  });

  test(`${id}: two players settle a contest between them, can reverse it, and are free once it is off`, async ({
    createWorld,
  }) => {
    const { gm, join, facts, hero, friend } = await stage(createWorld, id);
    const [attacker, defender] = [await join("player1"), await join("player2")];
    const card = await attack(attacker, hero.actor, friend.token);
    const result = cardIn(attacker, card).locator(".q-sides");
    await expect(result).toContainText("has yet to answer");

    await dice(defender, "high");
    const ref = await gm.page.evaluate((uuid) => fromUuidSync(uuid).system.rollables()[0].ref, friend.actor);
    await roll(defender, friend.actor, ref);
    expect(await openOffers(defender, card), "a roll made meanwhile is no defence").toContain("answer");

    await dice(defender, "low");
    const defence = await answer(defender, card, { nadir: "answer:dodge" }[id]);
    await catchUp(attacker, defender);
    const lost = await result.innerText();
    if (facts.offer) {
      // The GM brings the defence within one point, so that the loser's own spend turns it.
      const shown = async (selector) =>
        Number(/\d+/.exec(await cardIn(defender, defence).locator(selector).innerText()));
      await catchUp(defender, attacker);
      const modifier = (await shown(".q-target b")) - (await shown(".q-total")) - 1;
      await catchUp(gm, defender);
      await take(gm, defence, "correct", { modifier });
      await catchUp(defender, gm);
      expect(await take(defender, defence, facts.offer)).toBe(true);
    } else {
      await take(defender, defence, "undo");
      await dice(defender, "high");
      await answer(defender, card, { nadir: "answer:dodge" }[id]);
    }
    await catchUp(attacker, defender);
    expect(await result.innerText()).toMatch(/stopped|dodges|avoids/);
    expect(lost).not.toMatch(/stopped|dodges|avoids/);

    const second = await attack(attacker, hero.actor, friend.token);
    expect(await take(attacker, second, "undo")).toBe(true);
    await catchUp(defender, attacker);
    expect(await openOffers(defender, second)).toEqual([]);
    expect([...(await attacker.notifications()), ...(await defender.notifications())]).toEqual([]);
  });
}
