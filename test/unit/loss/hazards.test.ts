import { describe, expect, it } from "vitest";
import { declareHazard } from "../../../src/core/ui/gm/hazard-dialog.ts";
import { DENY_DEATH } from "../../../src/games/loss/cards/commands.ts";
import { hazard } from "../../../src/games/loss/cards/fight/hazard.ts";
import { refusalOf, type Seat } from "../support/table.ts";
import { answer, offerIds, roll, rowsOf, scene } from "./scene.ts";

function deal(gm: Seat, target: string, values: object): Promise<string> {
  return gm.target(target).post("", (client) => declareHazard(client, hazard), values);
}

/** Ysaure takes exactly 10 on top of these wounds. */
async function fallen(wounds: number) {
  const setup = scene();
  setup.table.actor(setup.hero).update({ wounds });
  const fall = await deal(setup.gm, setup.hero, { dice: 0, amount: 10, ignoresArmour: true });
  await setup.player.click(fall, "Apply 10 damage");
  return { ...setup, fall };
}

describe("damage with no attack", () => {
  it("is rolled, less armour, and undone", async () => {
    const { table, gm, captain } = scene();
    const oil = await deal(gm.queueDice(4, 6), captain, { name: "Boiling oil", dice: 2, amount: 2 });
    await gm.click(oil, "Apply");
    expect([gm.card(oil).subtitle, table.read(captain, "wounds")]).toEqual(["Boiling oil", 9]);
    await gm.take(oil, "undo");
    expect(table.read(captain, "wounds")).toBe(0);
  });

  it("says when armour does not protect, and is applied again once its amount is corrected", async () => {
    const { table, gm, player, hero, fall } = await fallen(0);
    expect(player.text(fall)).toContain("Armour does not protect");
    await gm.take(fall, "correct", { amount: 4 });
    expect(table.read(hero, "wounds")).toBe(0);
    await player.click(fall, "Apply 4 damage");
    expect(table.read(hero, "wounds")).toBe(4);
  });

  it("counts as it is at any Échelle", async () => {
    const { table, gm } = scene();
    expect(gm.text(await deal(gm, table.importActor("beast"), { dice: 0, amount: 7 }))).toContain("Apply 7 damage");
  });

  it("calls for the test to stay conscious", async () => {
    const { player, fall } = await fallen(25);
    expect(player.text(await answer(player, fall, "Stay conscious", 5))).toContain("Stays conscious");
  });
});

describe("from the sheet", () => {
  it("a death denied holds back the undo of its wounds, and both are then reversed whole", async () => {
    const { table, player, hero, fall } = await fallen(32);
    await player.command(hero, DENY_DEATH);
    expect(offerIds(player, fall, "deny")).toEqual([]);
    expect(player.text(fall)).toContain("Destin denies");
    expect(await refusalOf(player.take(fall, "undo"))).toContain("Deny death");
    await player.undoLogLine(hero);
    expect(player.text(fall)).not.toContain("Destin denies");
    await player.take(fall, "undo");
    expect(table.pools(hero)).toMatchObject({ wounds: 32, destiny: 1 });
  });

  it.each([[[5]], [[1, 5]]])("a test to stay conscious on %j is known to the card of the wound", async (faces) => {
    const { player, hero, fall, statusesOf } = await fallen(25);
    const test = await roll(player, hero, "conscious", {}, ...faces);
    expect(offerIds(player, fall, "conscious")).toEqual([]);
    expect(await refusalOf(player.take(fall, "undo"))).toContain("Stay conscious");
    await player.take(test, "undo");
    expect(offerIds(player, fall, "conscious")).toHaveLength(1);
    await player.take(fall, "undo");
    expect(statusesOf(hero)).toEqual(["grave"]);
  });

  it("a test to stay conscious answers the Instant before it, and not the next", async () => {
    const { gm, player, hero } = await fallen(25);
    const first = await gm.clock("instant");
    await roll(player, hero, "conscious", {}, 5);
    const second = await gm.clock("instant");
    expect([first, second].map((card) => offerIds(player, card, "conscious").length)).toEqual([0, 1]);
  });
});

it("a death denied on one card holds back the undo of an earlier card's wounds", async () => {
  const { gm, player, hero, fall } = await fallen(15);
  const second = await deal(gm, hero, { dice: 0, amount: 20, ignoresArmour: true });
  await player.click(second, "Apply");
  await player.click(second, "Deny death");
  expect(await refusalOf(player.take(fall, "undo"))).toContain("Deny death");
});

it("kill outright kills someone who is already at Fatal", async () => {
  const { table, gm, player, hero, captain, statusesOf } = scene();
  table.actor(captain).update({ wounds: 31 });
  const attack = await roll(player.target(captain), hero, "cutlass", { raises: 5 }, 10, 10, 5);
  await gm.click(attack, "Take the hit");
  await player.take(attack, "pick:kill");
  expect(gm.text(attack)).toContain("it is death");
  await gm.take(attack, "suffer");
  expect([table.read(captain, "wounds"), statusesOf(captain)]).toEqual([40, ["dead"]]);
});

it("the damage of a weapon names its Échelle", async () => {
  const { table, gm, player, hero, captain } = scene();
  table.actor(hero).item("cutlass").update({ scale: "machine" });
  const attack = await roll(player.target(captain), hero, "cutlass", {}, 5);
  await gm.click(attack, "Take the hit");
  expect(gm.text(await answer(player, attack, "Roll damage", 5))).toMatch(/Échelle: Machines.*Apply 87 damage/);
});

describe("an NPC at Fatal", () => {
  it("is named to the GM alone by a time card, and tests unseen", async () => {
    const { table, gm, player, captain } = scene();
    table.actor(captain).update({ wounds: 35 });
    const instant = await gm.clock("instant");
    const test = await answer(gm, instant, "Stay conscious", 5);
    expect(rowsOf(gm, instant)).toEqual(["Captain Dravenne Stays conscious"]);
    expect([rowsOf(player, instant), player.sees(test)]).toEqual([[], false]);
  });

  it("is named to players who may see NPCs' scores, unless it is hidden", async () => {
    const { table, gm, player, captain } = scene();
    table.world.showsNpcScores = true;
    table.actor(captain).update({ wounds: 35 });
    const instant = await gm.clock("instant");
    expect(rowsOf(player, instant)).toEqual(["Captain Dravenne Fatal wound"]);
    table.actor(captain).token!.hidden = true;
    expect(rowsOf(player, instant)).toEqual([]);
  });

  it("is not said to be so by the card of its damage", async () => {
    const { gm, player, captain } = scene();
    const fall = await deal(gm, captain, { dice: 0, amount: 35, ignoresArmour: true });
    await gm.click(fall, "Apply");
    expect([gm, player].map((seat) => seat.text(fall).includes("Fatal"))).toEqual([true, false]);
  });
});
