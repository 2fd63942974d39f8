import { describe, expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { answer, blockOn, fightScene, offerIds, oppose, roll, rowsOf, scene } from "./scene.ts";

describe.each([
  ["dead", "Dead"],
  ["unconscious", "Unconscious"],
  ["stunned", "Stunned"],
  ["neutralised", "Neutralised"],
])("someone %s", (status, name) => {
  const cause = `cannot act: ${name}`;

  it("neither rolls, spends Inspirations nor defends", async () => {
    const { table, gm, player, hero, captain } = scene();
    table.actor(hero).setStatus(status);
    expect(await refusalOf(roll(player, hero, "climbing", { inspirations: 1 }))).toContain(cause);
    expect(await refusalOf(player.open(() => oppose(player, hero)))).toContain(cause);
    expect(blockOn(player, await roll(gm.target(hero), captain, "cutlass", {}, 9), "Dodge")).toContain(cause);
    expect(table.read(hero, "inspirations.courage")).toBe(7);
  });

  it("neither picks effects nor deals the damage of an earlier hit", async () => {
    const { table, gm, player, hero, captain } = scene();
    const attack = await roll(player.target(captain), hero, "cutlass", { raises: 1 }, 9);
    await gm.click(attack, "Take the hit");
    table.actor(hero).setStatus(status);
    expect(blockOn(player, attack, "Roll damage")).toContain(cause);
    expect(blockOn(player, attack, "Feint")).toContain(cause);
  });

  it("keeps nobody waiting for initiative", async () => {
    const { table, gm, hero, captain } = scene();
    table.actor(hero).setStatus(status);
    table.startCombat([hero, captain]);
    await gm.queueDice(5).rollInitiative(captain);
    await gm.nextTurn();
    await gm.nextTurn();
    expect(table.world.combat!.round).toBe(2);
  });
});

it("the stunned test to stay conscious, and the unconscious do not", async () => {
  const { table, gm, player, hero } = scene();
  table.actor(hero).update({ wounds: 35 });
  table.actor(hero).setStatus("stunned");
  expect(gm.text(await roll(player, hero, "conscious", { modifier: -1 }, 1, 5))).toContain("Falls unconscious");
  expect(await refusalOf(player.roll(hero, "conscious"))).toContain("cannot act: Unconscious");
});

it("a bidding ends when a side that can no longer roll gives way", async () => {
  const { table, gm, player, hero, captain } = scene();
  const duel = await gm.click(await oppose(player.target(captain), hero, { bidding: true }), "Oppose");
  await player.click(duel, /^Bid 20$/);
  table.actor(captain).setStatus("unconscious");
  expect(blockOn(gm, duel, "Bid 25")).toContain("Unconscious");
  await gm.click(duel, "Pass");
  await gm.take(duel, "concede");
  expect(player.text(duel)).toMatch(/Ysaure Valcrène wins.*1 raise to spend/);
  expect(offerIds(gm, duel, "roll")).toEqual([]);
});

it("a stun ends with the Instant, on any scene, and a grab with the Scène", async () => {
  const { table, gm, captain, statusesOf } = scene();
  table.actor(captain).token!.hidden = true;
  table.actor(captain).setStatus("stunned");
  table.actor(captain).setStatus("grabbed");
  await gm.clock("instant");
  expect(statusesOf(captain)).toEqual(["grabbed"]);
  await gm.clock("scene");
  expect(statusesOf(captain)).toEqual([]);
});

it("an Instant of release 1.0 leaves a stun, and is still undone", async () => {
  const { table, gm, hero, statusesOf } = scene();
  table.actor(hero).setStatus("stunned");
  const saved = { type: "lossTime", data: { period: "instant", dying: [] }, targets: [{ uuid: hero, name: "" }] };
  await gm.take(await gm.post("", () => saved), "undo");
  const instant = await gm.post("", () => saved);
  expect([table.card(instant).data.endsStun, statusesOf(hero)]).toEqual([false, ["stunned"]]);
});

describe("surprise", () => {
  it("gives two raises and no defence, ends with the attack, and comes back on its undo", async () => {
    const { table, gm, player, hero, captain, statusesOf } = scene();
    table.actor(captain).setStatus("surprised");
    const attack = await roll(player.target(captain), hero, "cutlass", {}, 5);
    expect(player.text(attack)).toContain("Target surprised: 2 free");
    expect(offerIds(gm, attack, "answer")).toEqual([]);
    expect(statusesOf(captain)).toEqual([]);
    await player.take(attack, "undo");
    expect(statusesOf(captain)).toEqual(["surprised"]);
  });

  it("denies a defence to the one target that was surprised", async () => {
    const { table, gm, player, hero, captain } = scene();
    const raider = table.placeToken(table.importActor("raider"));
    table.actor(captain).setStatus("surprised");
    const attack = await roll(player.target(captain, raider), hero, "cutlass", {}, 5);
    expect(offerIds(gm, attack, "answer:dodge")).toEqual([`answer:dodge:${raider}`]);
    expect(rowsOf(gm, attack)[0]).toBe("Captain Dravenne is hit");
  });

  it("ends for a target that a correction adds", async () => {
    const { table, gm, player, hero, captain, statusesOf } = scene();
    table.actor(captain).setStatus("surprised");
    const attack = await roll(player, hero, "cutlass", {}, 5);
    await gm.take(attack, "correct", { targets: [captain] });
    expect([rowsOf(gm, attack), statusesOf(captain)]).toEqual([["Captain Dravenne is hit"], []]);
  });

  it("does not make an attack wait for an absent GM", async () => {
    const { table, gm, player, hero, captain } = scene();
    table.actor(captain).setStatus("surprised");
    gm.leave();
    expect(rowsOf(player, await roll(player.target(captain), hero, "cutlass", {}, 5))).toEqual([
      "Captain Dravenne is hit",
    ]);
  });

  it("ends with the round", async () => {
    const { table, gm, captain, statusesOf } = await fightScene();
    table.actor(captain).setStatus("surprised");
    await gm.nextRound();
    expect(statusesOf(captain)).toEqual([]);
  });
});

it("the disarmed neither wield a weapon nor parry until they pick it up, but can punch and dodge", async () => {
  const { table, gm, player, hero, captain } = await fightScene();
  table.actor(hero).setStatus("disarmed");
  expect(await refusalOf(player.roll(hero, "cutlass"))).toContain("Disarmed");
  await roll(player, hero, "bareHands", {}, 5);
  const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
  expect([blockOn(player, attack, "Dodge"), blockOn(player, attack, "Parry")]).toEqual([
    undefined,
    expect.stringContaining("Disarmed"),
  ]);
  await player.act(hero, "pickUp");
  expect(player.card(await roll(player, hero, "cutlass", {}, 9)).total).toBe("29");
});

it.each([
  [{}, "20"],
  [{ savedByFirstRelease: true }, "15"],
])("the grabbed cannot move and, with %j, attack against %s", async (setup, target) => {
  const { table, player, hero } = await fightScene(setup);
  table.actor(hero).setStatus("grabbed");
  expect(await refusalOf(player.act(hero, "move"))).toContain("Grabbed");
  expect(player.card(await roll(player, hero, "cutlass", {}, 5)).target!.value).toBe(target);
});

it.each(["prone", "blinded"])("someone %s has two raises imposed on attacks and defences", async (status) => {
  const { table, gm, player, hero, captain } = scene({ house: { defence: "success" } });
  table.actor(hero).setStatus(status);
  expect(player.card(await roll(player, hero, "cutlass", {}, 5)).target!.value).toBe("25");
  const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
  expect(player.card(await answer(player, attack, "Dodge", 5)).target!.value).toBe("25");
});

it("the blinded cannot dodge a shot", async () => {
  const { table, gm, player, hero, captain } = scene();
  table.actor(hero).setStatus("blinded");
  expect(blockOn(player, await roll(gm.target(hero), captain, "pistol", {}, 9), "Dodge")).toContain("Blinded");
});
