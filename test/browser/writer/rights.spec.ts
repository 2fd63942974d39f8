import { cardIn, GAMES, itemOf, offersOn, poolsOf, roll, take } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { payingTable } from "./paying.ts";

/** Sends the GM's client a request of the system's own protocol, and gives the key of its refusal, or "done". */
function request(seat: Seat, fields: object): Promise<string> {
  return seat.page.evaluate(
    (fields) =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on("system.quatuor", (reply) => {
          if (reply.topic === "reply" && reply.id === id)
            resolve(reply.refused?.key.replace("QUATUOR.refuse.", "") ?? "done");
        });
        const to = game.users.activeGM.id;
        game.socket.emit("system.quatuor", { topic: "request", to, user: to, request: { id, user: to, ...fields } });
      }),
    fields,
  );
}

const sourceOf = (seat: Seat, card: string) => seat.page.evaluate((card) => game.messages.get(card).toObject(), card);

for (const id of GAMES) {
  test(`${id}: a player cannot act for another's actor, by button, card or socket`, async ({ createWorld }) => {
    const { table, gm, hero, heroes, skill, prepare, books } = await payingTable(createWorld, id);
    const [owner, stranger] = [await table.join("player1"), await table.join("player3")];
    const card = await (await prepare(owner))();
    const actorsBefore = JSON.stringify(table.server.store.Actor);
    const [path] = Object.keys(await poolsOf(gm, hero));

    await expect(cardIn(stranger, card).locator(".q-card-title")).toBeVisible();
    await expect(cardIn(stranger, card).locator("[data-offer]")).toHaveCount(0);
    expect(await take(stranger, card, "undo")).toBe(false);
    expect(await roll(stranger, hero, skill)).toBeNull();

    const source = await sourceOf(stranger, card);
    const move = { op: "move", card, revision: source.system.requests.length, input: {}, faces: [] };
    const post = {
      op: "post",
      type: source.type,
      data: source.system.data,
      roll: source.rolls[0],
      targets: [],
      mode: "public",
      veil: "",
      answers: "",
      slot: "",
    };
    const refusals = [
      [{ ...move, actor: hero, offer: "undo" }, "notOffered"],
      [{ ...move, actor: heroes[2], offer: "undo" }, "notOffered"],
      [{ ...move, actor: "", offer: "cancel" }, "notOffered"],
      [{ ...move, actor: "", offer: "correct", input: { modifier: 9 } }, "notOffered"],
      [{ ...post, actor: hero }, "notYours"],
      [{ ...post, actor: "", type: "award", data: { amount: 99 }, roll: "", targets: [hero] }, "notYours"],
      [{ ...post, actor: heroes[2], type: "award", data: { amount: 99 }, roll: "", targets: [hero] }, "notYours"],
      [{ ...post, actor: heroes[2], answers: card, slot: "damage" }, "notOffered"],
      [{ op: "deed", actor: hero, deed: "adjust", input: { path, by: -1 } }, "notYours"],
      [{ op: "deed", actor: heroes[2], deed: "constructor", input: {} }, "malformed"],
      [{ op: "deed", actor: heroes[2], deed: "adjust", input: { path: "notes", by: 1 } }, "malformed"],
      [{ op: "store", actor: heroes[2], card, system: { moves: [] } }, "notYours"],
      [{ op: "toString", actor: hero }, "malformed"],
      [{ ...move, actor: hero, offer: "undo", faces: "6" }, "malformed"],
    ] as const;
    for (const [fields, refusal] of refusals)
      expect(await request(stranger, fields), JSON.stringify(fields)).toBe(refusal);
    await stranger.page.evaluate(() => {
      const to = game.users.activeGM.id;
      for (const packet of [
        null,
        7,
        "x",
        [],
        {},
        { topic: "request", to },
        { topic: "reply", refused: 1 },
        { topic: "tab", tab: "0", leads: true },
      ]) {
        game.socket.emit("system.quatuor", packet);
      }
    });

    // The stranger's own copy of the paid card, pointed at the owner's actor, speaks for nobody.
    const forged = await stranger.page.evaluate(
      async ({ _id, author, ...copy }) => (await ChatMessage.create(copy)).id,
      source,
    );
    const onForged = { ...move, card: forged, actor: hero, offer: "undo" };
    expect(await request(stranger, onForged)).toBe("notOffered");
    await take(gm, forged, "undo");
    expect(JSON.stringify(table.server.store.Actor)).toBe(actorsBefore);

    await gm.delete(`ChatMessage.${forged}`);
    expect(await take(owner, card, "undo"), "the GM's client carries on").toBe(true);
    expect(books()).toEqual({ points: 0, cards: 0 });
  });

  test(`${id}: damage reaches a foe only through its owner, whatever the attacker writes on the card`, async ({
    createWorld,
  }) => {
    const { table, gm, hero, foes } = await payingTable(createWorld, id);
    const player = await table.join("player1");
    const foe = await gm.placeToken(foes[0]);
    await player.target(foe.token);
    await player.queueDice(6, 6, 6, 6);
    const helpful = id === "nadir" ? -30 : 30;
    let card = await roll(player, hero, await itemOf(player, hero, "Weapon"), { modifier: helpful });
    const has = async (seat, offer) => (await offersOn(seat, card)).some(({ id }) => id.startsWith(offer));
    if (await has(gm, "pass")) await take(gm, card, "pass");
    if (!(await has(gm, "apply"))) {
      await expect.poll(() => has(player, "damage")).toBe(true);
      await take(player, card, "damage");
      card = await player.page.evaluate(() => game.messages.contents.at(-1).id);
    }
    const before = await poolsOf(gm, foe.actor);
    expect([await has(gm, "apply"), await has(player, "apply")]).toEqual([true, false]);
    const { system } = await sourceOf(player, card);
    const move = { op: "move", card, revision: system.requests.length, input: {}, faces: [] };
    expect(await request(player, { ...move, actor: foe.actor, offer: `apply:${foe.actor}` })).toBe("notOffered");

    const blow = {
      id: "forged",
      step: 9,
      user: player.userId,
      by: foe.actor,
      name: "apply",
      label: { key: "QUATUOR.damage.title" },
      value: 9,
      data: { armour: 0, wound: "grave" },
      faces: [],
      final: false,
    };
    const reveal = { ...blow, id: "reveal", step: 10, by: hero, name: "nothing" };
    await player.update(`ChatMessage.${card}`, {
      system: { moves: [...system.moves, blow, { ...reveal, name: "correct", data: {} }] },
    });
    await take(player, card, "undo");
    await take(gm, card, "correct", {});
    expect(await poolsOf(gm, foe.actor)).toEqual(before);

    await player.update(`ChatMessage.${card}`, { system: { moves: system.moves } });
    await expect.poll(() => has(gm, "apply")).toBe(true);
    await gm.leave();
    await player.page.waitForFunction(() => !game.users.activeGM);
    expect(await take(player, card, `apply:${foe.actor}`)).toBe(false);
  });
}

test("a write to someone else's card, with no GM online, says so and costs nothing", async ({ createWorld }) => {
  const { table, gm, hero, heroes } = await payingTable(createWorld, "chiaroscuro");
  const [attacker, defender] = [await table.join("player1"), await table.join("player3")];
  await attacker.target((await gm.placeToken(heroes[2])).token);
  await gm.leave();
  await defender.page.waitForFunction(() => !game.users.activeGM);
  const card = await roll(attacker, hero, await itemOf(attacker, hero, "Weapon"));
  const writes = table.server.writes.length;
  expect(await take(defender, card, "pass")).toBe(false);
  expect((await defender.notifications()).at(-1)).toContain("needs a GM online");
  expect(table.server.writes).toHaveLength(writes);
  expect(await take(defender, card, "answer"), "answering with a card of one's own needs no GM").toBe(true);
});
