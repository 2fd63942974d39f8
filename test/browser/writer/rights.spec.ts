import { cardIn, itemOf, poolsOf, roll, take } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { AFTER_THE_ROLL, payingTable, seesGone } from "./paying.ts";

/** Sends the GM's client a request that claims to be the GM's own, and gives the key of its refusal, or "done". */
function request(seat: Seat, fields: object): Promise<string> {
  return seat.page.evaluate(async (fields: any) => {
    const to = game.users.activeGM.id;
    const ask = (question: object): Promise<any> =>
      new Promise((resolve) => {
        const id = foundry.utils.randomID();
        game.socket.on(
          "system.quatuor",
          (reply) => reply.topic === "answer" && reply.id === id && resolve(reply.answer),
        );
        game.socket.emit("system.quatuor", {
          topic: "question",
          id,
          to,
          user: to,
          isStore: fields.op === "store",
          ...question,
        });
      });
    const { ticket } = await ask({});
    const { outcomes } = await ask({ ticket, requests: [{ id: foundry.utils.randomID(), user: to, ...fields }] });
    return outcomes[0]?.key.replace("QUATUOR.refuse.", "") ?? "done";
  }, fields);
}

/** Runs in a page. */
function emitNonsense() {
  const to = game.users.activeGM.id;
  const packets = [
    null,
    7,
    "x",
    [],
    {},
    { topic: "question", to },
    { topic: "question", to, ticket: 1, requests: [null] },
    { topic: "answer", answer: 1 },
    { topic: "tab", tab: "0", leads: true },
  ];
  for (const packet of packets) game.socket.emit("system.quatuor", packet);
}

test("a player acts only for their own actor, by button, card or socket, with a GM or not", async ({ createWorld }) => {
  const { table, gm, hero, heroes, skill, pay, books, watchWrites } = await payingTable(createWorld, AFTER_THE_ROLL);
  const [owner, stranger] = await Promise.all([table.join("player1"), table.join("player3")]);
  const card = await pay(owner);
  const source = await owner.page.evaluate((card) => game.messages.get(card).toObject(), card);
  const undo = {
    op: "move",
    actor: hero,
    offer: "undo",
    revision: source.system.requests.length,
    input: {},
    faces: [],
  };
  const actorsBefore = JSON.stringify(table.server.store.Actor);

  await test.step("a stranger gets no button, and no macro works", async () => {
    await expect(cardIn(owner, card).locator("[data-offer=undo]")).toBeVisible();
    await expect(cardIn(stranger, card).locator(".q-card-title")).toBeVisible();
    await expect(cardIn(stranger, card).locator("[data-offer]")).toHaveCount(0);
    expect(await take(stranger, card, "undo")).toBe(false);
    expect(await roll(stranger, hero, skill)).toBeNull();
    expect((await stranger.notifications()).at(-1)).toContain("owners and the GM");
  });

  await test.step("the sender is the one that the socket names", async () => {
    const [path] = Object.keys(await poolsOf(gm, hero));
    const refusals = [
      [{ ...undo, card }, "notOffered"],
      [{ op: "deed", actor: hero, deed: "adjust", input: { path, by: -1 } }, "notYours"],
      [{ op: "store", actor: heroes[2], card, system: { moves: [] } }, "notYours"],
      [{ op: "toString", actor: hero }, "malformed"],
    ] as const;
    for (const [fields, refusal] of refusals) {
      expect(await request(stranger, fields), JSON.stringify(fields)).toBe(refusal);
    }
    await stranger.page.evaluate(emitNonsense);
  });

  await test.step("the stranger's own copy of the card speaks for nobody", async () => {
    const copy = await stranger.page.evaluate(
      async ({ _id, author, ...data }) => (await ChatMessage.create(data)).id,
      source,
    );
    expect(await request(stranger, { ...undo, card: copy })).toBe("notOffered");
    expect(await take(gm, copy, "undo")).toBe(false);
    expect(JSON.stringify(table.server.store.Actor)).toBe(actorsBefore);
    await gm.delete(`ChatMessage.${copy}`);
  });

  expect(await request(owner, { ...undo, card }), "the GM's client carries on, for an owner").toBe("done");
  expect(books()).toEqual({ points: 0, cards: 0 });

  await test.step("with no GM, a write to someone else's card says so and costs nothing", async () => {
    await owner.target((await gm.placeToken(heroes[2])).token);
    await gm.leave();
    for (const seat of [owner, stranger]) await seesGone(seat, gm);
    const attack = await roll(owner, hero, await itemOf(owner, hero, "Weapon"));
    const written = watchWrites();
    expect(await take(stranger, attack, "pass")).toBe(false);
    expect((await stranger.notifications()).at(-1)).toContain("needs a GM online");
    expect(written()).toEqual([]);
    expect(await take(stranger, attack, "answer"), "answering with a card of one's own needs no GM").toBe(true);
  });
});
