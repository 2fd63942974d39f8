import { describe, expect, it } from "vitest";
import { effectOf } from "../support/documents.ts";
import { answer, fightScene, oppose, roll, scene } from "./scene.ts";

const modifier = (kind: string, amount: number, ref = "") => ({ kind, ref, amount });
const onTests = (amount: number, family = "") => [modifier("tests", amount, family)];
const namesOn = (table, uuid: string): string[] =>
  table.actor(uuid).system.effects.flatMap(({ item, label }) => (item ? [] : label));
const totalOf = (seat, card: string): number => Number(seat.card(card).total);

describe("a test", () => {
  it("names an effect in its dialog and on its card, and counts it in its odds", async () => {
    const { table, player, hero } = scene();
    table.actor(hero).addEffect({ name: "Chalk", modifiers: [modifier("skill", 2, "climbing")] });
    const dialog = await player.openRoll(hero, "climbing");
    expect(dialog.text).toMatch(/Chalk 2.*90%/);
    await dialog.close();
    const card = await roll(player, hero, "climbing", {}, 2);
    expect(player.text(card)).toMatch(/Chalk 2.*15.*success/);
    expect(totalOf(player, await roll(player, hero, "athletics", {}, 2))).toBe(14);
  });

  it.each([
    ["physical", "climbing", "vigilance"],
    ["perception", "vigilance", "climbing"],
    ["attack", "cutlass", "melee"],
    ["conscious", "conscious", "courage"],
    ["chant", "gravity-awakening", "faith"],
  ])("of the family %s is %s, and not %s", async (family, inside, outside) => {
    const { table, player, hero } = scene();
    table.actor(hero).addEffect({ name: "Omen", modifiers: onTests(-3, family) });
    expect(player.text(await roll(player, hero, inside, {}, 5))).toContain("Omen");
    expect(player.text(await roll(player, hero, outside, {}, 5))).not.toContain("Omen");
  });

  it("takes the effect of a Talent that the sheet lacks", async () => {
    const { table, gm, captain } = scene();
    table.actor(captain).addEffect({ modifiers: [modifier("skill", 4, "climbing")] });
    expect(totalOf(gm, await roll(gm, captain, "climbing", {}, 5))).toBe(15);
  });

  it("uses up what lasted until it, which its undo brings back", async () => {
    const { table, player, hero } = scene();
    table.actor(hero).addEffect({ name: "Spring", modifiers: [modifier("score", 2, "traits.agility")], ends: "roll" });
    await roll(player, hero, "vigilance", {}, 5);
    expect(namesOn(table, hero)).toEqual(["Spring"]);
    const card = await roll(player, hero, "climbing", {}, 5);
    expect([totalOf(player, card), namesOn(table, hero)]).toEqual([18, []]);
    await player.take(card, "undo");
    expect(namesOn(table, hero)).toEqual(["Spring"]);
  });

  it("counts the sample Avantage only when it is ticked", async () => {
    const { player, hero } = scene();
    const dialog = await player.openRoll(hero, "climbing");
    const [{ value, label }] = dialog.control("effects")!.options!;
    await dialog.close();
    expect(label).toBe("Sea legs, aboard a ship +2");
    expect(totalOf(player, await roll(player, hero, "climbing", {}, 5))).toBe(16);
    expect(totalOf(player, await roll(player, hero, "climbing", { effects: [value] }, 5))).toBe(18);
  });
});

describe("an opposition", () => {
  it("takes each side's effects", async () => {
    const { table, gm, player, hero, captain } = scene();
    table.actor(hero).addEffect({ modifiers: onTests(2, "opposition"), ends: "roll" });
    table.actor(captain).addEffect({ modifiers: onTests(-1, "opposition"), ends: "roll" });
    const opening = await oppose(player.target(captain).queueDice(5), hero);
    const response = await answer(gm, opening, "Oppose", 5);
    expect([totalOf(gm, opening), totalOf(gm, response)]).toEqual([17, 15]);
    expect([hero, captain].flatMap((uuid) => namesOn(table, uuid))).toEqual([]);
  });

  it("keeps them for the roll that ends a bidding", async () => {
    const { table, gm, player, hero, captain } = scene();
    table.actor(hero).addEffect({ modifiers: onTests(2), ends: "roll" });
    const response = await answer(gm, await oppose(player.target(captain), hero, { bidding: true }), "Oppose");
    await player.click(response, "Pass");
    expect(totalOf(player, await player.queueDice(5).take(response, "roll:0"))).toBe(17);
  });
});

describe("a blow", () => {
  it("takes effects on its attack, its defence, its damage and the armour that it meets", async () => {
    const { table, gm, player, hero, captain } = scene();
    table.actor(hero).addEffect({ name: "Edge", modifiers: [modifier("damage", 4)], ends: "roll" });
    table.actor(captain).addEffect({ name: "Lead", modifiers: [...onTests(-2, "defence"), modifier("protection", 2)] });
    const attack = await roll(player.target(captain), hero, "cutlass", {}, 5);
    expect(totalOf(gm, await answer(gm, attack, "Dodge", 5))).toBe(13);
    expect(namesOn(table, hero)).toEqual(["Edge"]);
    table.actor(hero).addEffect({ name: "Late", modifiers: [modifier("damage", 1)], ends: "roll" });
    const damage = await answer(player, attack, "Roll damage", 5);
    expect(player.text(damage)).toContain("Edge 4");
    await gm.click(damage, "Apply");
    expect([totalOf(gm, damage), table.read(captain, "wounds"), namesOn(table, hero)]).toEqual([13, 8, ["Late"]]);
  });

  it("is foreseen with the effects of its own weapon and those ticked", async () => {
    const { table, gm, hero, captain } = scene();
    const onDamage = (occasion: string, amount: number) =>
      effectOf({ occasion, modifiers: [modifier("damage", amount)] });
    table
      .actor(hero)
      .addItem({ ...table.packItem("dagger"), effects: [onDamage("wielded", 5), onDamage("ticked", 1)] });
    const dialog = await gm.target(captain).openRoll(hero, "dagger");
    expect(dialog.text).toContain("5 to 14 damage");
    const damageEffects = dialog.control("damageEffects")!.options!.map(({ value }) => value);
    expect(dialog.enter({ damageEffects }).text).toContain("6 to 15 damage");
    await dialog.close();
    expect((await gm.openRoll(hero, "cutlass")).text).toContain("2 to 11 damage");
  });
});

describe("in a fight", () => {
  it("initiative names its effects and those of its Traits, and asks only when there is one to tick", async () => {
    const { table, player, hero, captain } = scene();
    table.startCombat([hero, captain]);
    table.actor(hero).addEffect({ name: "Spring", modifiers: [modifier("score", 3, "traits.agility")] });
    table.actor(hero).addEffect({ name: "Haste", modifiers: [modifier("initiative", 3)], ends: "roll" });
    const tick = effectOf({ occasion: "ticked", modifiers: [modifier("initiative", 1)] });
    const { id } = table.actor(hero).addItem({ type: "lossFeature", name: "Ambusher", effects: [tick] });
    const card = await player.queueDice(5).rollInitiative(hero, { effects: [`${id}/${tick._id}`] });
    expect(player.text(card)).toMatch(/7.*Spring 2.*Haste 3.*Ambusher 1/);
    expect([table.rows.find(({ actor }) => actor === hero)!.rank, namesOn(table, hero)]).toEqual([18, ["Spring"]]);
  });

  it("a poison wounds through armour at the round's end, and calls for the test to stay conscious", async () => {
    const { table, gm, player, hero } = await fightScene();
    table.actor(hero).update({ wounds: 28 });
    table.actor(hero).addEffect({ name: "Venom", modifiers: [modifier("harm", 3)], ends: "rounds", rounds: 1 });
    await gm.nextRound();
    const card = [...table.world.messages.keys()].at(-1)!;
    await player.click(card, "Apply 3");
    expect(table.awaited(card)).toMatchObject([{ actor: hero, decision: "test" }]);
    await gm.previousRound();
    expect([table.read(hero, "wounds"), namesOn(table, hero)]).toEqual([28, ["Venom"]]);
  });

  it("standing up ends an effect that only knocks down, and is refused under one that does more", async () => {
    const { table, player, hero, statusesOf } = await fightScene();
    const prone = modifier("condition", 0, "prone");
    table.actor(hero).addEffect({ name: "Gust", modifiers: [prone] });
    await player.act(hero, "standUp");
    expect(statusesOf(hero)).toEqual([]);
    table.actor(hero).addEffect({ name: "Weight", modifiers: [prone, ...onTests(-1)] });
    expect(player.turnActions(hero).find(({ id }) => id === "standUp")!.blocked).toContain("Weight");
  });
});

describe("the sheet's numbers", () => {
  it("take effects on their maxima, a sbire's health included", () => {
    const { table, hero } = scene();
    const minion = table.importActor("raider");
    const modifiers = ["wounds", "distress", "inspirations.courage"].map((path) => modifier("maximum", 3, path));
    for (const uuid of [hero, minion]) table.actor(uuid).addEffect({ modifiers });
    const maxima = (uuid: string) =>
      table
        .actor(uuid)
        .system.pools()
        .map(({ max }) => max);
    expect(maxima(hero).slice(0, 4)).toEqual([43, 19, 5, 10]);
    expect(maxima(minion)).toEqual([13]);
  });

  it("keep their maxima under an effect on a Vertu that will end, and not under one that lasts", () => {
    const { table, hero } = scene();
    const modifiers = [modifier("score", -2, "virtues.wisdom")];
    const maxima = () => [
      table.actor(hero).system.maxDistress().value,
      table.actor(hero).system.maxInspirations("wisdom").value,
    ];
    table.actor(hero).addEffect({ name: "Daze", modifiers, ends: "rounds" });
    expect(maxima()).toEqual([16, 4]);
    table.actor(hero).addEffect({ name: "Age", modifiers });
    expect(maxima()).toEqual([12, 2]);
  });

  it.each([
    modifier("score", 2, "virtues.wisdom"),
    modifier("score", -2, "virtues.wisdom"),
    modifier("maximum", -6, "inspirations.wisdom"),
  ])("are exactly refilled by the Épisode that ends $amount on $ref", async (change) => {
    const { table, gm, hero } = scene();
    table.actor(hero).update({ "inspirations.wisdom": 0 });
    table.actor(hero).addEffect({ modifiers: [change], ends: "clock", period: "episode" });
    const episode = await gm.clock("episode");
    expect(table.read(hero, "inspirations.wisdom")).toBe(4);
    await gm.take(episode, "undo");
    expect(table.read(hero, "inspirations.wisdom")).toBe(0);
  });

  it("never have a maximum below 0", () => {
    const { table, hero } = scene();
    table.actor(hero).addEffect({ modifiers: [modifier("maximum", -2, "inspirations.faith")] });
    expect(table.actor(hero).system.reserves().at(-1)).toMatchObject({ path: "inspirations.faith", max: 0 });
  });

  it("keep an effect on top of an edit, and out of the stored scores", () => {
    const { table, hero } = scene();
    const modifiers = [modifier("score", 2, "traits.mind"), modifier("maximum", 1, "distress")];
    table.actor(hero).addEffect({ modifiers });
    const { system } = table.actor(hero);
    expect(system.maximaAfter((path) => (path === "traits.mind" ? 5 : undefined)).distress).toBe(23);
    expect([system.traits.mind, system.storedScores.traits.mind]).toEqual([6, 4]);
  });
});

it.each([
  ["instant", ["scene", "episode", "adventure"]],
  ["scene", ["episode", "adventure"]],
  ["episode", ["adventure"]],
  ["adventure", []],
  ["complications", ["instant", "scene", "episode", "adventure"]],
])("the button %s leaves what lasts %j, even on a sbire", async (button, left) => {
  const { table, gm } = scene();
  const minion = table.placeToken(table.importActor("raider"));
  for (const period of ["instant", "scene", "episode", "adventure"]) {
    table.actor(minion).addEffect({ name: period, ends: "clock", period });
  }
  const card = await gm.clock(button);
  expect(namesOn(table, minion)).toEqual(left);
  await gm.take(card, "undo");
  expect(namesOn(table, minion)).toHaveLength(4);
});
