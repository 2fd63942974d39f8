import { describe, expect, it } from "vitest";
import { refusalOf, type TableSetup } from "../support/table.ts";
import { answer, fightScene, oppose, roll, rowsOf, scene } from "./scene.ts";

/** Ysaure, the captain and a sbire, with NPCs that answer by themselves. */
function automatic(setup: TableSetup = {}) {
  const made = scene(setup);
  const { table, gm, player } = made;
  table.world.autoNpcs = true;
  return {
    ...made,
    raider: table.placeToken(table.importActor("raider"), { name: "Raider" }),
    /** Plays what needs no click, with these faces for the NPCs. Gives who is then awaited, and for what. */
    async settle(card: string, ...faces: number[]) {
      await table.playAutomatic(card, gm.queueDice(...faces), player);
      return table.awaited(card).map(({ actor, decision }) => [actor, decision]);
    },
  };
}

describe("a hero's attack", () => {
  it("needs no click from the GM: the NPC takes its best defence, then the wound, and spends no pool", async () => {
    const { table, player, hero, captain, settle } = automatic();
    const attack = await roll(player.target(captain), hero, "cutlass", {}, 9);
    expect(await settle(attack, 2)).toEqual([[hero, "damage"]]);
    expect(table.card(attack).children[0].slot).toBe(`answer:parry:${captain}`);
    expect(player.card(attack).rows).toMatchObject([{ text: "is hit" }]);
    await answer(player, attack, "Roll damage", 10);
    expect(await settle(attack)).toEqual([]);
    expect(table.pools(captain)).toMatchObject({ wounds: 11, "inspirations.courage": 7 });
  });

  it("waits for its effects before a sbire is felled, until the player says that is all", async () => {
    const { table, player, hero, raider, settle, statusesOf } = automatic();
    const attack = await roll(player.target(raider), hero, "cutlass", { raises: 1 }, 9);
    expect(await settle(attack, 2)).toEqual([[hero, "effects"]]);
    expect(table.awaited(attack)[0].offers).not.toContain("pick:damage");
    expect(statusesOf(raider)).toEqual([]);
    await player.click(attack, "Pick no more effects");
    expect(await settle(attack)).toEqual([]);
    expect(statusesOf(raider)).toEqual(["dead"]);
    expect(rowsOf(player, attack)).toEqual(["Raider is hit · out of the fight"]);
  });

  it("fells the sbire with no further click once every raise is spent", async () => {
    const { player, hero, raider, settle, statusesOf } = automatic();
    const attack = await roll(player.target(raider), hero, "cutlass", { raises: 1 }, 9);
    await settle(attack, 2);
    await player.take(attack, "pick:limb");
    expect(await settle(attack)).toEqual([]);
    expect(statusesOf(raider)).toEqual(["dead"]);
  });

  it.each([
    [2, "knocked down", ["prone"]],
    [10, "resists", []],
  ])("has its opposition answered with no bid and no pool: on a %i the row says %s", async (face, text, statuses) => {
    const { table, player, hero, captain, settle, statusesOf } = automatic();
    const attack = await roll(player.target(captain), hero, "cutlass", { raises: 2 }, 9);
    await settle(attack, 2);
    await player.take(attack, "pick:knockDown");
    const opposition = await answer(player, attack, "oppose", 9);
    expect(await settle(attack, ...(face === 10 ? [10, 9] : [face]))).toEqual([[hero, "damage"]]);
    expect(table.card(opposition).children[0].data).toMatchObject({ bidding: false, inspirations: 0 });
    expect(statusesOf(captain)).toEqual(statuses);
    expect(rowsOf(player, opposition)[0]).toContain(text);
  });

  it("lets a sbire answer an opposition before it is felled", async () => {
    const { player, hero, raider, settle, statusesOf } = automatic();
    const attack = await roll(player.target(raider), hero, "cutlass", { raises: 2 }, 9);
    await settle(attack, 2);
    await player.take(attack, "pick:grab");
    expect(await settle(attack)).toEqual([[hero, "effects"]]);
    await answer(player, attack, "oppose", 9);
    expect(await settle(attack, 2)).toEqual([]);
    expect(statusesOf(raider)).toContain("dead");
  });

  it.each([
    [25, 0, ["fatal", "unconscious"]],
    [35, 1, ["dead"]],
  ])("on an NPC with %i wounds and %i Destin ends by itself, Destin unspent", async (wounds, destiny, statuses) => {
    const { table, player, hero, captain, settle, statusesOf } = automatic();
    table.actor(captain).update({ wounds, destiny, traits: { strength: 3 } });
    const attack = await roll(player.target(captain), hero, "cutlass", {}, 9);
    await settle(attack, 2);
    await answer(player, attack, "Roll damage", 9);
    expect(await settle(attack, 2)).toEqual([]);
    expect(statusesOf(captain).toSorted()).toEqual(statuses);
    expect(table.read(captain, "destiny")).toBe(destiny);
  });

  it("leaves to the GM a step that was undone", async () => {
    const { table, gm, player, hero, captain, settle } = automatic();
    const attack = await roll(player.target(captain), hero, "cutlass", {}, 9);
    await settle(attack, 2);
    const damage = await answer(player, attack, "Roll damage", 10);
    await settle(attack);
    await gm.take(damage, "undo");
    expect(await settle(attack)).toEqual([[captain, "wound"]]);
    expect(table.read(captain, "wounds")).toBe(0);
  });
});

describe("an NPC's attack", () => {
  it("puts every raise into damage, and asks the player once to defend and once to take the wound", async () => {
    const { table, gm, player, hero, captain, settle } = automatic();
    const attack = await roll(gm.target(hero), captain, "cutlass", { raises: 2 }, 10, 9);
    expect(await settle(attack)).toEqual([[hero, "defence"]]);
    await answer(player, attack, "Dodge", 2);
    expect(await settle(attack, 3, 3, 3)).toEqual([[hero, "wound"]]);
    await player.click(table.awaited(attack)[0].card, "Apply 12 damage");
    expect(await settle(attack)).toEqual([]);
  });

  it("waits for a player who could deny their death, and only then", async () => {
    const { table, gm, player, hero, captain, settle } = automatic();
    table.actor(hero).update({ wounds: 39, destiny: 1 });
    const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
    await player.click(attack, "Take the hit");
    await settle(attack, 5);
    const damage = table.awaited(attack)[0].card;
    await player.click(damage, "Apply");
    expect(await settle(attack)).toEqual([[hero, "spend"]]);
    await player.click(damage, "Accept death");
    expect(await settle(attack)).toEqual([]);
    await player.click(damage, "Deny death");
    expect(await settle(attack)).toEqual([[hero, "test"]]);
    expect(rowsOf(player, damage)[0]).toContain("Death denied");
  });

  it("asks nothing of a target with no point left to defend with", async () => {
    const { table, gm, player, hero, captain } = await fightScene();
    await player.act(hero, "other", { cost: 17 });
    const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
    await table.playAutomatic(attack, gm, player);
    expect(table.awaited(attack)).toMatchObject([{ actor: captain, decision: "damage" }]);
  });

  it("is stopped with no die by a defence whose scores are enough", async () => {
    const { table, gm, player, hero, raider, settle } = automatic();
    const attack = await roll(gm.target(hero), raider, "Short sword", {}, 5);
    const dialog = await player.openOffer(attack, "answer:parry");
    expect(dialog.text).toContain("no die is rolled");
    expect(table.card(await dialog.submit()).faces).toEqual([]);
    expect(await settle(attack)).toEqual([]);
    expect(rowsOf(player, attack)[0]).toContain("avoids the blow");
    expect(await refusalOf(gm.take(attack, "correct", { modifier: 6 }))).toContain("Undo it first");
  });
});

it("names whoever must answer, bid or roll in an opposition, which stays the GM's to play", async () => {
  const { gm, player, hero, captain, settle } = automatic();
  const opening = await oppose(player.target(captain), hero, { bidding: true });
  expect(await settle(opening)).toEqual([[captain, "answer"]]);
  const response = await gm.take(opening, "answer:resist");
  expect(await settle(opening)).toEqual([[hero, "choice"]]);
  await player.take(response, "bid:raise");
  expect(await settle(opening)).toEqual([[captain, "choice"]]);
  await gm.take(response, "bid:pass");
  expect(await settle(opening)).toEqual([
    [hero, "answer"],
    [captain, "answer"],
  ]);
});
