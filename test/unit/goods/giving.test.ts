import { describe, expect, test } from "vitest";
import { PAY } from "../../../src/core/engine/goods/purse.ts";
import { transferDraft } from "../../../src/core/engine/goods/transfer.ts";
import { postCard } from "../../../src/core/engine/play/post.ts";
import { giveCoins, giveItem } from "../../../src/core/ui/goods/give-dialogs.ts";
import { GAMES } from "../../../src/games/index.ts";
import { effectOf } from "../support/documents.ts";
import { refusalOf } from "../support/table.ts";
import { coinsWith, market } from "./scene.ts";

describe.each(GAMES)("$id", (game) => {
  test("a stack moves in parts to another player's character, joins its like, and comes back", async () => {
    const { player, other, ada, bea, give, stacks } = market(game);
    const cards = [await give(player, ada, "Arrow", bea, " 5 ")];
    expect([stacks(ada), stacks(bea)]).toEqual([["Arrow 7"], ["Arrow 5"]]);
    expect(other.text(cards[0])).toMatch(/Ada → Bea.*Arrow.×.5/);
    cards.push(await give(player, ada, "Arrow", bea));
    expect([stacks(ada), stacks(bea)]).toEqual([[], ["Arrow 12"]]);
    expect(await refusalOf(player.take(cards[0], "undo"))).toContain("Undo");
    for (const card of cards.toReversed()) await player.take(card, "undo");
    expect([stacks(ada), stacks(bea)]).toEqual([["Arrow 12"], []]);
  });

  test("the open dialog of a weapon that is given away says why it cannot go on", async () => {
    const { table, player, ada, bea, give } = market(game);
    const { id } = table.actor(ada).addItem({ type: `${game.id}Weapon`, name: "Sword" });
    const dialog = await player.open(() => player.roll(ada, id));
    await give(player, ada, "Sword", bea);
    expect((await dialog.refresh()).refusal).toMatch(/Ada|no longer/);
    await dialog.close();
  });

  test("armour arrives with its text and its effects, unworn, and is worn again after an undo", async () => {
    const { table, player, ada, bea, give, stacks } = market(game);
    const type = `${game.id}Armour`;
    const system = { description: "<p>Dented</p>", worn: true, equipped: true };
    const mail = { type, name: "Mail", system, effects: [effectOf({ name: "Heavy" })] };
    for (const uuid of [ada, bea]) table.actor(uuid).addItem(mail);
    const card = await give(player, ada, "Mail", bea);
    expect(stacks(bea)).toEqual(["Mail 1", "Mail 1"]);
    const { system: given } = table.actor(bea).items.contents[1];
    expect([given.description, given.isEquipped, given.effects[0].label]).toEqual(["<p>Dented</p>", false, "Heavy"]);
    await player.take(card, "undo");
    expect(table.actor(ada).item("Mail").system.isEquipped).toBe(true);
  });
});

describe("a gift", () => {
  const [game] = GAMES;

  test("joins no stack that differs, or that it would overfill", async () => {
    const { table, player, ada, bea, arrows, give, stacks } = market(game);
    for (const change of [{ description: "<p>Poisoned</p>" }, { price: { c0: 9 } }, { quantity: 995 }]) {
      table.actor(bea).addItem({ ...arrows, system: { ...arrows.system, ...change } });
    }
    await give(player, ada, "Arrow", bea, 5);
    expect(stacks(bea)).toEqual(["Arrow 12", "Arrow 12", "Arrow 995", "Arrow 5"]);
  });

  test("happens once under a double drop", async () => {
    const { player, ada, bea, give, stacks } = market(game);
    const drops = await Promise.allSettled([give(player, ada, "Arrow", bea), give(player, ada, "Arrow", bea)]);
    expect(drops.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
    expect([stacks(ada), stacks(bea)]).toEqual([[], ["Arrow 12"]]);
  });

  test("needs a GM, unless one player owns both sides", async () => {
    const { table, gm, player, ada, bea, give, stacks } = market(game);
    const mule = table.createActor({ type: `${game.id}Npc`, owners: ["player1"] });
    gm.leave();
    expect(await refusalOf(give(player, ada, "Arrow", bea))).toContain("GM");
    await give(player, ada, "Arrow", mule, 2);
    expect([stacks(ada), stacks(bea), stacks(mule)]).toEqual([["Arrow 10"], [], ["Arrow 2"]]);
  });

  test("can be a copy for the GM alone", async () => {
    const { table, gm, player, ada, bea } = market(game);
    const { id } = table.actor(ada).item("Arrow");
    const ofPlayer = await player.open(() => giveItem(player.client, ada, id, { to: bea }));
    expect(ofPlayer.view.alternatives).toEqual([]);
    await ofPlayer.close();
    const ofGm = await gm.open(() => giveItem(gm.client, ada, id, { to: bea }));
    expect(await ofGm.submit("copy")).toBe("copy");
    expect(table.cards).toEqual([]);
  });

  test("of coins makes change, and is not undone once they are spent or a side is gone", async () => {
    const { table, player, other, ada, bea, purse, setCoins } = market(game);
    setCoins(coinsWith(12, 20));
    player.client.mode = "blind";
    await player.filling({ to: bea, "coins.c0": 5 }, () => giveCoins(player.client, ada));
    const [card] = table.cards;
    expect([purse(ada), purse(bea)]).toEqual([{ c0: 10, c2: 1 }, { c0: 5 }]);
    await other.command(bea, PAY, { coins: { c0: 1 } });
    expect(await refusalOf(player.take(card, "undo"))).toMatch(/^What Bea received has since been spent/);
    table.deleteActor(bea);
    expect(await refusalOf(player.take(card, "undo"))).toContain("is gone");
    expect(purse(ada)).toEqual({ c0: 10, c2: 1 });
  });

  test("is not undone once the stack was edited or deleted by hand", async () => {
    const { table, player, ada, bea, give, stacks } = market(game);
    const card = await give(player, ada, "Arrow", bea);
    table.actor(bea).item("Arrow").update({ quantity: 3 });
    expect(await refusalOf(player.take(card, "undo"))).toContain("spent");
    table.actor(bea).item("Arrow").delete();
    expect(await refusalOf(player.take(card, "undo"))).toContain("spent");
    expect(stacks(ada)).toEqual([]);
  });
});

describe("the writer", () => {
  const [game] = GAMES;

  test("takes nothing from another's character, and reads no change from what was sent", async () => {
    const { table, other, player, ada, bea, purse } = market(game);
    const handover = { from: ada, to: bea, coins: { c0: 1 }, items: [] };
    const sides = [{ uuid: bea, name: "Bea", changes: [{ op: "add", path: "purse.c2", by: 99 }] }];
    function send({ client }, actor: string, handovers: object[]) {
      const post = { op: "post", id: client.newId(), actor, type: "transfer", roll: "", targets: [], mode: "public" };
      return client.sendToWriter({ ...post, veil: "", answers: "", slot: "", data: { handovers, sides } });
    }
    expect(await refusalOf(send(other, bea, [handover]))).toContain("owners");
    expect(await refusalOf(send(player, ada, [{ ...handover, coins: { c0: -1 } }]))).toContain("from 0");
    expect(await refusalOf(send(player, ada, [{ ...handover, to: ada }]))).toContain("themselves");
    const skill = table.actor(ada).addItem({ type: `${game.id}Skill`, name: "Lore" });
    const withSkill = { ...handover, items: [{ id: skill.id, quantity: 1 }] };
    expect(await refusalOf(send(player, ada, [withSkill]))).toBe("Lore cannot change hands.");
    await send(player, ada, [handover]);
    expect(purse(bea)).toEqual({ c0: 1 });
  });

  test("undoes nothing from a card that was edited since", async () => {
    const { table, player, ada, bea, purse } = market(game);
    const draft = transferDraft("gift", [{ from: ada, to: bea, coins: { c0: 1 }, items: [] }]);
    const card = (await postCard(player.client, table.world.actor(ada), draft))!;
    const stored: any = table.world.message(card)!.stored;
    const [ofAda, ofBea] = stored.data.sides;
    const richer = { ...ofAda, changes: [{ op: "add", path: "purse.c2", by: 99 }] };
    for (const sides of [[ofAda], [ofAda, ofAda], [ofAda, { ...ofBea, uuid: "Actor.gone" }]]) {
      stored.data = { ...stored.data, sides };
      await refusalOf(player.take(card, "undo"));
    }
    stored.data = { ...stored.data, sides: [richer, ofBea] };
    const label = { key: "QUATUOR.card.correct" };
    stored.moves = [
      { id: "a", step: 9, user: "player1", by: ada, name: "correct", label, data: { sides: [ofAda, ofBea] } },
    ];
    expect(await refusalOf(player.take(card, "undo"))).toContain("ignored");
    expect([purse(ada), purse(bea)]).toEqual([{ c0: 2, c1: 1, c2: 1 }, { c0: 1 }]);
  });

  test("keeps a hidden NPC's name off the card and out of the log", async () => {
    const { table, gm, other, bea, arrows, give } = market(game);
    const npc = table.createActor({ type: `${game.id}Npc`, name: "Assassin", items: [arrows] });
    const card = await give(gm, table.placeToken(npc, { hidden: true }), "Arrow", bea);
    expect(other.text(card)).toContain("Arrow");
    expect(other.text(card) + JSON.stringify(table.read(bea, "receipts"))).not.toContain("Assassin");
  });
});
