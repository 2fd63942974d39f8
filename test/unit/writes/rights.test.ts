import { describe, expect, test } from "vitest";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { GAMES } from "../../support/games.ts";
import { refusalOf } from "../support/table.ts";
import { storeCard } from "../support/writer.ts";
import { outcomeOf, scene } from "./scene.ts";

const has = (seat, card, offer) => seat.offers(card).some(({ id }) => id.startsWith(offer));

/** The hero hits the NPC. Gives the card that offers to apply the damage. */
async function landBlow({ gm, owner, hero, foe, weapon, facts }) {
  const attack = await owner.target(foe).queueDice(6, 6, 6, 6).roll(hero, weapon, { modifier: facts.sureHit });
  if (has(gm, attack, "pass")) await gm.take(attack, "pass");
  return has(gm, attack, "apply") ? attack : owner.take(attack, "damage");
}

describe.each(GAMES)("$id", (game) => {
  test("a player gets no button and no roll for another's actor", async () => {
    const { owner, stranger, hero, skill, pay, stored } = scene(game);
    const card = await pay(owner);
    const before = stored();

    expect(stranger.card(card).title).toBe(owner.card(card).title);
    expect(has(owner, card, "undo")).toBe(true);
    expect(stranger.buttons(card)).toEqual([]);
    expect(await outcomeOf(stranger.take(card, "undo"))).toBe("notOffered");
    expect(await outcomeOf(stranger.roll(hero, skill))).toBe("notYours");
    expect(stored()).toEqual(before);
  });

  test("the writer refuses what a player asks for another's actor, and what makes no sense", async () => {
    const { table, owner, stranger, hero, other, pay, books, stored, send, moveOn } = scene(game);
    const card = await pay(owner);
    const before = stored();
    const [path] = Object.keys(table.pools(hero));
    const { type, data, faces } = table.card(card);
    const move = moveOn(card);
    const roll = JSON.stringify(faces);
    const post = { op: "post", type, data, roll, targets: [], mode: "public", veil: "", answers: "", slot: "" };
    const award = { ...post, type: "award", data: { amount: 99 }, roll: "", targets: [hero] };
    const refusals = [
      [{ ...move, actor: hero, offer: "undo" }, "notOffered"],
      [{ ...move, actor: other, offer: "undo" }, "notOffered"],
      [{ ...move, actor: "", offer: "cancel" }, "notOffered"],
      [{ ...move, actor: "", offer: "correct", input: { modifier: 9 } }, "notOffered"],
      [{ ...post, actor: hero }, "notYours"],
      [{ ...award, actor: "" }, "notYours"],
      [{ ...award, actor: other }, "notYours"],
      [{ ...post, actor: other, answers: card, slot: "damage" }, "notOffered"],
      [{ op: "deed", actor: hero, deed: "adjust", input: { path, by: -1 } }, "notYours"],
      [{ op: "deed", actor: other, deed: "constructor", input: {} }, "malformed"],
      [{ op: "deed", actor: other, deed: "adjust", input: { path: "notes", by: 1 } }, "malformed"],
      [{ op: "toString", actor: hero }, "malformed"],
      [{ ...move, actor: hero, offer: "undo", faces: "6" }, "malformed"],
    ] as const;
    for (const [fields, refusal] of refusals) {
      expect(await send(stranger, fields), JSON.stringify(fields)).toBe(refusal);
    }
    expect(stored()).toEqual(before);

    expect(await send(owner, { ...move, actor: hero, offer: "undo" }), "the same request from an owner").toBe("done");
    expect(books()).toEqual({ points: 0, cards: 0 });
  });

  test("a stranger's own copy of a paid card speaks for nobody", async () => {
    const { table, gm, owner, stranger, hero, pay, books, stored, send, moveOn } = scene(game);
    const card = await pay(owner);
    const { actors } = stored();
    const copy = table.world.newId();
    storeCard(table.world, { ...table.world.message(card)!, id: copy, author: stranger.client.user });

    expect(await send(stranger, { ...moveOn(copy), actor: hero, offer: "undo" })).toBe("notOffered");
    expect(await outcomeOf(gm.take(copy, "undo")), "no receipt is the copy's").toBe("tooOld");
    expect(stored().actors).toEqual(actors);

    table.deleteCard(copy);
    await owner.take(card, "undo");
    expect(books()).toEqual({ points: 0, cards: 0 });
  });

  test("damage reaches a foe only through its owner, with a GM online or not", async () => {
    const stage = scene(game);
    const { table, gm, owner, foe, send, moveOn } = stage;
    const card = await landBlow(stage);
    const unharmed = table.pools(foe);
    const apply = { ...moveOn(card), actor: foe, offer: `apply:${foe}` };

    expect(has(gm, card, "apply")).toBe(true);
    expect(has(owner, card, "apply")).toBe(false);
    expect(await send(owner, apply)).toBe("notOffered");
    gm.leave();
    expect(await outcomeOf(owner.take(card, apply.offer))).toBe("notOffered");
    expect(await send(owner, apply)).toBe("noGm");
    expect(table.pools(foe)).toEqual(unharmed);

    expect(await send(table.join("gm"), apply)).toBe("done");
    expect(table.pools(foe), "the blow does harm").not.toEqual(unharmed);
  });

  test("a blow that the attacker writes on the card does no damage, whatever is played next", async () => {
    const stage = scene(game);
    const { table, gm, owner, hero, foe } = stage;
    const card = await landBlow(stage);
    const message = table.world.message(card)!;
    const unharmed = table.pools(foe);
    // A real move, copied before it is undone, is one that the rules are sure to read.
    await gm.take(card, "apply");
    expect(table.pools(foe)).not.toEqual(unharmed);
    const blow = { ...table.card(card).moves.at(-1), id: "forged", step: 9, user: "player1" };
    await gm.take(card, "undo");
    const cover = { ...blow, id: "cover", step: 10, by: hero, name: "correct", data: {} };
    const writeMoves = (moves) => storeCard(table.world, { ...message, stored: { ...message.stored, moves } });

    writeMoves([...message.stored.moves, blow, cover]);
    expect(await outcomeOf(owner.take(card, "undo"))).toBe("done");
    expect(table.card(card).moves.at(-1).id).toBe("forged");
    expect(await outcomeOf(gm.take(card, "correct"))).toBe("done");
    expect(table.pools(foe)).toEqual(unharmed);

    writeMoves(message.stored.moves);
    expect(has(gm, card, "apply")).toBe(true);
  });
});

test("a write to someone else's card, with no GM online, says so and costs nothing", async () => {
  const { table, gm, owner, stranger, hero, other, weapon, stored } = scene(chiaroscuro);
  gm.leave();
  const card = await owner.target(other).roll(hero, weapon);
  const before = stored();
  expect(await refusalOf(stranger.take(card, "pass"))).toContain("needs a GM online");
  expect(stored()).toEqual(before);

  const answer = await stranger.take(card, "answer");
  expect(table.card(answer).parent.id, "answering with a card of one's own needs no GM").toBe(card);
});
