import { poolsOf } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { payingTable, WITH_THE_ROLL } from "./paying.ts";

const NOTE = "Bribed by the duke";

test("a copy of an actor has its scores and not its log, and a token has a log of its own", async ({ createWorld }) => {
  const store = { Compendium: [{ _id: "world.cast", type: "Actor", documents: [] }] };
  const { table, gm, hero, pay } = await payingTable((setup) => createWorld({ ...setup, store }), WITH_THE_ROLL);
  const player = await table.join("player1");
  const adjust = (actor: string, by: number, note: string) =>
    gm.page.evaluate(({ actor, by, note }) => game.system.api.adjust(actor, "luck.value", by, note), {
      actor,
      by,
      note,
    });
  const notesOf = async (actor: string) => (await gm.read<any[]>(actor, "system.receipts")).map(({ note }) => note);
  // An empty pool is what a character that was never played would have filled.
  await adjust(hero, -(await gm.read<number>(hero, "system.luck.value")), NOTE);
  await pay(player);
  await gm.update(hero, { "system.luck.value": 0 });

  const { copies, uuids } = await gm.page.evaluate(async (hero) => {
    const actor = fromUuidSync(hero);
    const exported = actor.toCompendium();
    const created = [await Actor.create(actor.toObject()), await Actor.create(exported)];
    const packed = await Actor.create(actor.toObject(), { pack: "world.cast" });
    const copies = [exported, ...[...created, packed].map((copy) => copy.toObject())];
    return { copies: copies.map(({ system }) => JSON.stringify(system)), uuids: created.map(({ uuid }) => uuid) };
  }, hero);
  for (const secret of [NOTE, player.userId, gm.userId]) {
    expect(JSON.stringify(await gm.read(hero, "system.receipts"))).toContain(secret);
    for (const copy of copies) expect(copy).not.toContain(secret);
  }
  for (const uuid of uuids) expect(await poolsOf(gm, uuid)).toEqual(await poolsOf(gm, hero));

  const token = await gm.placeToken(hero, { actorLink: false });
  await adjust(token.actor, 1, "The token's");
  await adjust(hero, 1, "The actor's");
  expect(await notesOf(token.actor)).toEqual(["The token's"]);
  expect(await notesOf(hero)).toEqual(expect.arrayContaining([NOTE, "The actor's"]));
});
