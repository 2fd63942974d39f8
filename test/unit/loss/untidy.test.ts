import { describe, expect, it } from "vitest";
import { UNBANK } from "../../../src/games/loss/cards/commands.ts";
import { refusalOf } from "../support/table.ts";
import { blockOn, oppose, roll, scene } from "./scene.ts";

describe("an open dialog", () => {
  it.each([{}, { sources: [] }])("uses the raises banked meanwhile, after %j was entered", async (values) => {
    const { table, gm, player, hero, captain } = scene();
    const dialog = (await player.target(captain).queueDice(5).openRoll(hero, "cutlass")).enter(values);
    await roll(gm.target(hero), captain, "cutlass", { raises: 2 }, 2);
    expect((await dialog.refresh()).text).toContain("Failed Exploit: 2 free");
    expect(player.text(await dialog.submit())).toContain("Failed Exploit: 2 free");
    expect(table.read(hero, "bank")).toEqual([]);
  });

  it("counts a wound taken meanwhile", async () => {
    const { table, player, hero } = scene();
    const dialog = await player.queueDice(9).openRoll(hero, "cutlass");
    table.actor(hero).update({ wounds: 21 });
    expect(player.card(await dialog.submit()).total).toBe("24");
  });
});

describe("with no GM online, a bidding", () => {
  function rivals(owners: ("player1" | "player2")[]) {
    const setup = scene();
    return { ...setup, other: setup.table.join("player2"), oriel: setup.table.importActor("oriel", owners) };
  }

  it("against another player is refused before anything is spent", async () => {
    const { table, gm, player, hero, oriel } = rivals(["player2"]);
    gm.leave();
    const dialog = await player.target(oriel).open(() => oppose(player, hero));
    expect(dialog.enter({ bidding: true, inspirations: 1 }).refusal).toContain("needs a GM online");
    expect(dialog.enter({ bidding: false }).refusal).toBeUndefined();
    expect(table.cards).toEqual([]);
  });

  it("that was opened earlier cannot be taken up", async () => {
    const { gm, player, other, hero, oriel } = rivals(["player2"]);
    const opening = await oppose(player.target(oriel), hero, { bidding: true });
    gm.leave();
    expect(blockOn(other, opening, "Oppose")).toContain("needs a GM online");
  });

  it("that names nobody warns its opener, and is refused to another player", async () => {
    const { gm, player, other, hero } = rivals(["player2"]);
    gm.leave();
    const opening = await oppose(player, hero, { bidding: true });
    expect(player.text(opening)).toContain("No GM is online");
    expect(await refusalOf(other.click(opening, "Oppose"))).toContain("needs a GM online");
  });

  it("is played between shared characters", async () => {
    const { gm, player, other, hero, oriel } = rivals(["player1", "player2"]);
    gm.leave();
    const duel = await other.click(await oppose(player.target(oriel), hero, { bidding: true }), "Oppose");
    await player.click(duel, /^Bid 20$/);
    expect(other.text(duel)).toContain("Oriel Sandrakis to bid");
  });
});

describe("a pool", () => {
  it("comes down with a house rule that lowers its maximum", () => {
    const { table } = scene({ house: { inspirationsPerVirtue: 2 } });
    const fresh = table.createActor({ type: "lossCharacter" });
    table.setHouse({ inspirationsPerVirtue: 1 });
    expect(table.read(fresh, "inspirations.honour")).toBe(5);
  });

  it("follows an adjustment of its maximum", () => {
    const { table, hero } = scene();
    table.actor(hero).update({ "adjustments.courage": -2, "adjustments.distress": 3 });
    expect(table.pools(hero)).toMatchObject({ "inspirations.courage": 5, distress: 19 });
  });

  it("is not refilled by lowering its Vertu and raising it again", () => {
    const { table, hero } = scene();
    table.actor(hero).update({ "inspirations.courage": 4 });
    for (const courage of [3, 7]) table.actor(hero).update({ "virtues.courage": courage });
    expect(table.read(hero, "inspirations.courage")).toBe(4);
  });

  it("loses one point with a betrayed Vertu, and gets it back on the undo", async () => {
    const { table, gm, hero } = scene();
    const card = await roll(gm, hero, "climbing", { inspirations: 1 }, 5);
    await gm.adjust(hero, "inspirations.courage", 1);
    await gm.take(card, "betray");
    await gm.take(card, "price:virtue");
    expect([table.read(hero, "virtues.courage"), table.read(hero, "inspirations.courage")]).toEqual([6, 6]);
    await gm.take(card, "undo");
    expect([table.read(hero, "virtues.courage"), table.read(hero, "inspirations.courage")]).toEqual([7, 7]);
  });

  it("of an NPC on no map refills with the Épisode, and is left out of an Instant", async () => {
    const { table, gm } = scene();
    const away = table.importActor("captain");
    table.placeToken(away);
    table.actor(away).update({ "inspirations.courage": 1 });
    expect(table.card(await gm.clock("instant")).targets).toHaveLength(1);
    await gm.clock("episode");
    expect(table.read(away, "inspirations.courage")).toBe(7);
  });
});

it("a player cannot take a complication out of the bank", async () => {
  const { table, player, hero } = scene();
  await roll(player, hero, "climbing", { raises: 2 }, 2);
  const id = table.read(hero, "bank.0.id");
  expect(await refusalOf(player.command(hero, UNBANK, { id }))).toContain("The GM strikes");
});

it("an NPC's failed raises with no foe promise no complication", async () => {
  const { table, gm, captain } = scene();
  const card = await roll(gm, captain, "vigilance", { raises: 2 }, 2);
  expect(gm.card(card)).toMatchObject({ verdict: { tone: "failure" }, outcome: [] });
  expect(table.read(captain, "bank")).toEqual([]);
});

it("the Chant names an Active Effect in its sum", async () => {
  const { table, player } = scene();
  const singer = table.importActor("nehmi", ["player1"]);
  // An Active Effect changes the prepared value, and leaves the stored one.
  table.actor(singer).system.chant.gravity.score += 2;
  expect(player.text(await roll(player, singer, "gravity-awakening", {}, 7))).toMatch(/17 Gravity 4 \+ Effects 2/);
});

it("a refused number is named as its input is", async () => {
  const { player, hero } = scene();
  expect(await refusalOf(roll(player, hero, "climbing", { raises: -1 }))).toContain("Declared raises");
});

it("a passive opposition that is revealed is not sent to its victim's player", async () => {
  const { table, gm, player, hero, captain } = scene();
  const lie = await roll(gm.setMode("gm").target(hero), captain, "command", { resists: "wisdom" }, 5);
  await gm.take(lie, "reveal");
  expect([table.card(lie).veil, player.client.isContentVisible(lie)]).toEqual(["", false]);
});
