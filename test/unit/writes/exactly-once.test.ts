import { describe, expect, test } from "vitest";
import { ActorEdit } from "../../../src/core/engine/writes/actor-edit.ts";
import { loss } from "../../../src/games/loss/index.ts";
import { GAMES } from "../../support/games.ts";
import { refusalOf } from "../support/table.ts";
import { saveEdit } from "../support/writer.ts";
import { outcomeOf, scene } from "./scene.ts";

const paid = (count) => ({ points: count, cards: count });

/** Plays an action as if its card could not be written, and gives its request. The actors keep their changes. */
async function loseCard({ world }, seat, action) {
  const messages = [...world.messages];
  const { client } = seat;
  const sendToWriter = client.sendToWriter.bind(client);
  let sent;
  client.sendToWriter = (request) => {
    sent = request;
    return sendToWriter(request);
  };
  await action();
  client.sendToWriter = sendToWriter;
  world.messages.clear();
  for (const [id, message] of messages) world.messages.set(id, message);
  return sent;
}

function rollBack({ world }, request) {
  for (const { system } of world.documents.values()) {
    const edit = new ActorEdit(world, system);
    edit.rollBack(request.id);
    saveEdit(world, edit);
  }
}

describe.each(GAMES)("$id", (game) => {
  test("a payment whose card was not written is rolled back whole, and can be sent again", async () => {
    const { table, owner, prepare, books, stored, send } = scene(game);
    const pay = await prepare(owner);
    const before = stored();
    const request = await loseCard(table, owner, pay);
    expect(books()).toEqual({ points: 1, cards: 0 });

    rollBack(table, request);
    expect(stored()).toEqual(before);
    rollBack(table, request);
    expect(stored(), "a second roll-back changes nothing").toEqual(before);
    expect(await send(owner, request)).toBe("done");
    expect(books()).toEqual(paid(1));
  });

  test("an undo whose card was not written is rolled back whole, and can be made again", async () => {
    const { table, owner, pay, books, stored } = scene(game);
    const card = await pay(owner);
    const before = stored();
    const request = await loseCard(table, owner, () => owner.take(card, "undo"));
    expect(books()).toEqual({ points: 0, cards: 1 });

    rollBack(table, request);
    expect(stored()).toEqual(before);
    await owner.take(card, "undo");
    expect(books()).toEqual(paid(0));
  });

  test("a payment sent again over what its first try left behind is charged once", async () => {
    const { table, owner, prepare, books, send } = scene(game);
    const request = await loseCard(table, owner, await prepare(owner));
    expect(await send(owner, request)).toBe("done");
    expect(books()).toEqual(paid(1));
  });

  test("with no GM, two owners pay at once and each undoes their own", async () => {
    const { table, gm, owner, prepare, books } = scene(game);
    gm.leave();
    const second = table.join("player2");
    const payments = [await prepare(owner), await prepare(second)];
    const cards = await Promise.all(payments.map((pay) => pay()));
    expect(books()).toEqual(paid(2));
    await second.take(cards[1], "undo");
    await owner.take(cards[0], "undo");
    expect(books()).toEqual(paid(0));
  });

  test("clicks made on a card as it was undo once, and deleting a card refunds nothing", async () => {
    const { table, facts, gm, owner, pay, books } = scene(game);
    const kept = await pay(owner);
    const card = await pay(owner);
    const first = owner.take(card, "undo");
    const late = [owner, gm].map((seat) => refusalOf(seat.take(card, "undo")));
    await first;
    for (const refusal of await Promise.all(late)) expect(refusal).toContain("changed meanwhile");
    expect(books()).toEqual(paid(1));
    // Where the point was paid by a move, the roll itself is left to undo.
    expect(owner.offers(card).some(({ id }) => id === "undo")).toBe(facts.offer !== undefined);

    table.deleteCard(kept);
    await pay(owner);
    expect(books()).toEqual({ points: 2, cards: 1 });
  });

  test("a command that is sent twice is carried out once, and so is its undo", async () => {
    const { table, owner, hero, send, stored } = scene(game);
    const { path, value, min = 0 } = table.actor(hero).system.pools()[0];
    const by = value > min ? -1 : 1;
    const adjust = { op: "deed", id: table.world.newId(), actor: hero, deed: "adjust", input: { path, by } };
    const undo = { op: "deed", id: table.world.newId(), actor: hero, deed: "undo", input: { key: adjust.id } };

    expect(await send(owner, adjust)).toBe("done");
    expect(await send(owner, adjust)).toBe("done");
    expect(table.read(hero, path)).toBe(value + by);
    expect(await send(owner, undo)).toBe("done");
    const undone = stored();
    expect(await send(owner, undo)).toBe("done");
    expect(await send(owner, adjust), "a late repeat does not make it again").toBe("done");
    expect(await outcomeOf(owner.undoLogLine(hero, adjust.id))).toBe("stale");
    expect(stored()).toEqual(undone);
    expect(table.read(hero, path)).toBe(value);
  });
});

test("a player's undo of what an NPC gained is rolled back whole, and can be made again", async () => {
  const { table, owner, hero, foe, skill, stored } = scene(loss);
  const card = await owner
    .target(foe)
    .queueDice(2)
    .roll(hero, skill, { declare: { raises: 5 } });
  expect(table.read(foe, "bank")).toHaveLength(1);
  const before = stored();
  const request = await loseCard(table, owner, () => owner.take(card, "undo"));
  expect(table.read(foe, "bank")).toEqual([]);

  rollBack(table, request);
  expect(stored()).toEqual(before);
  await owner.take(card, "undo");
  expect(table.read(foe, "bank")).toEqual([]);
  expect(owner.offers(card)).toEqual([]);
});
