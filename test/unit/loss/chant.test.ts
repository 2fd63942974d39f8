import { describe, expect, it } from "vitest";
import { attackChoices } from "../../../src/core/engine/play/attacks.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { effectOf } from "../support/documents.ts";
import { refusalOf } from "../support/table.ts";
import { answer, fightScene, offerIds, roll, scene } from "./scene.ts";

/** Nehmi, played by `singing`, joins the scene with two sbires. */
function choir() {
  const made = scene();
  const { table } = made;
  const raider = table.importActor("raider");
  const singer = table.placeToken(table.importActor("nehmi", ["player2"]));
  const singing = table.join("player2");
  return {
    ...made,
    singer,
    singing,
    raiders: [table.placeToken(raider), table.placeToken(raider)],
    learn: (system: object, ...effects: object[]) =>
      table.actor(singer).addItem({
        type: "lossChant",
        name: "Dirge",
        system,
        effects: effects.map((spec) => effectOf({ occasion: "given", ...spec })),
      }).id,
    namesOn: (uuid: string): string[] =>
      table.actor(uuid).system.effects.flatMap(({ item, label }) => (item ? [] : label)),
    settle: (card: string) => table.playAutomatic(card, made.gm, made.player, singing),
  };
}

describe("a Chanteur", () => {
  it("is whoever has a score of the Chant or one of its effects", () => {
    const { table, hero, captain } = scene();
    const areChanteurs = () => [hero, captain].map((uuid) => table.actor(uuid).system.isChanteur);
    expect(areChanteurs()).toEqual([false, false]);
    table.actor(hero).update({ "chant.life.harmony": 1 });
    table.actor(captain).addItem(table.packItem("lightStep"));
    expect(areChanteurs()).toEqual([true, true]);
  });

  it("gains a free raise from the specialisation of the skill that is sung", async () => {
    const { table, singing, singer } = choir();
    table.actor(singer).update({ "chantSpecialisations.gravity.awakening": "Lifting" });
    const total = async (ref: string, declare = {}) =>
      Number(singing.card(await roll(singing, singer, ref, declare, 2)).total);
    expect([await total("gravity-awakening"), await total("lightStep")]).toEqual([15, 15]);
    expect([await total("lightStep", { sources: [] }), await total("gravity-creation")]).toEqual([10, 8]);
  });

  it("is never a sbire", async () => {
    const { table, gm, raiders } = choir();
    table.actor(raiders[0]).addItem(table.packItem("lightStep"));
    expect(await refusalOf(gm.roll(raiders[0], "lightStep"))).toContain("A sbire has no scores of the Chant");
  });
});

describe("a helpful effect of the Chant", () => {
  it("grows with declared raises and free ones kept as effects, and leaves none to spend", async () => {
    const { table, singing, singer, hero, settle } = choir();
    const card = await roll(
      singing.target(hero),
      singer,
      "lightStep",
      { raises: 1, inspirations: 1, asEffect: 1 },
      10,
      2,
    );
    await settle(card);
    expect([table.read(hero, "traits.agility"), table.read(singer, "distress")]).toEqual([12, 31]);
    expect(offerIds(singing, card, "pick")).toEqual([]);
  });

  it("is paid for when it fails, and its raises go to the GM, not to the ally", async () => {
    const { table, singing, singer, hero, namesOn, settle } = choir();
    await settle(await roll(singing.target(hero), singer, "lightStep", { raises: 2 }, 3));
    expect([namesOn(hero), table.read(hero, "bank"), table.read(singer, "distress")]).toEqual([[], [], 31]);
    expect(table.read(singer, "bank")).toMatchObject([{ use: "complication", count: 2 }]);
  });

  it("is taken back when the GM's correction makes it fail", async () => {
    const { gm, singing, singer, hero, namesOn, settle } = choir();
    const card = await roll(singing.target(hero), singer, "lightStep", {}, 7);
    await settle(card);
    expect(namesOn(hero)).toEqual(["Light step"]);
    await gm.take(card, "correct", { difficulty: 20 });
    expect(namesOn(hero)).toEqual([]);
  });

  it.each([
    [12, 5],
    [3, 0],
    [0, 0],
    [40, 40],
  ])("heals %i wounds down to %i, but not the dead", async (wounds, left) => {
    const { table, singing, singer, hero, settle } = choir();
    table.actor(hero).update({ wounds });
    const card = await roll(singing.target(hero), singer, "mendingHum", { raises: 1 }, 10, 6);
    await settle(card);
    await answer(singing, card, "Roll healing", 4);
    await settle(card);
    expect([table.read(hero, "wounds"), table.awaited(card)]).toEqual([left, []]);
  });
});

describe("a harmful effect of the Chant", () => {
  it("is resisted by each sbire with no click, harms the one that fails, and is called off whole", async () => {
    const { table, gm, singing, singer, raiders, namesOn, settle } = choir();
    table.world.autoNpcs = true;
    const card = await roll(singing.target(...raiders), singer, "leadenAir", {}, 9);
    gm.queueDice(5, 4);
    await settle(card);
    await answer(singing, card, "Roll damage", 6);
    await settle(card);
    const state = () => raiders.map((uuid) => [table.read(uuid, "wounds"), ...namesOn(uuid)].join()).sort();
    expect(state()).toEqual(["0", "6,Leaden air"]);
    expect(singing.block(card).isSettled).toBe(true);
    await gm.take(card, "cancel");
    expect([...state(), table.read(singer, "distress")]).toEqual(["0", "0", 32]);
  });

  it("is resisted against its declared raises, in a dialog that asks for no raise and spends no next action's", async () => {
    const { table, player, singing, singer, hero } = choir();
    await roll(singing.target(hero), singer, "leadenAir", { raises: 1 }, 2);
    table.actor(hero).addEffect({ name: "Ward", modifiers: [{ kind: "tests", ref: "resistance", amount: 2 }] });
    const card = await roll(singing, singer, "leadenAir", { raises: 1 }, 10, 9);
    const dialog = await player.openOffer(card, offerIds(player, card, "answer")[0]);
    expect(dialog.text).toMatch(/Ward 2.*Against 20.*80%/);
    expect(["raises", "difficulty", "targets", "trait"].filter((name) => dialog.control(name))).toEqual([]);
    await dialog.close();
    await answer(player, card, "Resist", 3);
    expect(player.text(card)).toContain("resists");
    expect(table.read(hero, "bank")).toMatchObject([{ use: "action", count: 1 }]);
  });

  it("is resisted with a Talent that the target lacks, on its usual Trait", async () => {
    const { gm, singing, singer, captain, learn } = choir();
    const card = await roll(singing.target(captain), singer, learn({ workings: [{ resistance: "escape" }] }), {}, 9);
    expect(gm.text(await answer(gm, card, "Resist", 5))).toMatch(/11 Agilité 6/);
  });

  it("foresees the chance through the resistance", async () => {
    const { gm, singer, raiders } = choir();
    const dialog = await gm.target(raiders[0]).openRoll(singer, "leadenAir");
    const [forecast] = dialog.state.validate()!.forecasts!;
    expect(forecast.hit).toBeCloseTo(0.2 * 0.4, 10);
    expect(forecast.wound).toContain("1 to 10 damage");
  });

  it("harms a larger foe ten times less, unless Destin lifts it", async () => {
    const { table, gm, singing, singer, learn, settle } = choir();
    const beast = table.placeToken(table.importActor("beast"));
    table.world.autoNpcs = true;
    table.actor(singer).update({ destiny: 1 });
    const dirge = learn({ difficulty: 5, workings: [{ impact: "damage", amount: { base: 25 } }] });
    await settle(await roll(singing.target(beast), singer, dirge, {}, 9));
    expect(table.read(beast, "wounds")).toBe(2);
    const lifted = await roll(singing, singer, dirge, { lifted: true }, 9);
    await settle(lifted);
    expect(table.read(beast, "wounds")).toBe(27);
    await gm.take(lifted, "cancel");
    expect([table.read(beast, "wounds"), table.read(singer, "destiny")]).toEqual([2, 1]);
  });

  it("does nothing while it is rolled blind, and tells no player what got through to an NPC", async () => {
    const { table, gm, singing, singer, captain, learn, settle } = choir();
    table.world.autoNpcs = true;
    const dirge = learn({ workings: [{ impact: "damage", amount: { base: 9 } }] });
    const card = await roll(singing.target(captain).setMode("blind"), singer, dirge, {}, 9);
    await settle(card);
    expect(table.read(captain, "wounds")).toBe(0);
    await gm.take(card, "reveal");
    await settle(card);
    const damage = [...table.world.messages.keys()].at(-1)!;
    expect([table.read(captain, "wounds"), gm.text(damage)]).toEqual([6, expect.stringContaining("6")]);
    expect(singing.text(damage)).not.toContain("6");
  });

  it("calls for the test to stay conscious", async () => {
    const { table, player, singing, singer, hero, learn, settle } = choir();
    const card = await roll(
      singing.target(hero),
      singer,
      learn({ workings: [{ impact: "damage", amount: { base: 33 } }] }),
      {},
      9,
    );
    await settle(card);
    await player.click(table.awaited(card)[0].card, "Apply 32");
    expect(table.awaited(card)).toMatchObject([{ actor: hero, decision: "test" }]);
  });
});

describe("a casting", () => {
  it("that does not grow leaves its raises to spend, and shows its text", async () => {
    const { singing, singer, learn } = choir();
    const card = await roll(
      singing,
      singer,
      learn({ difficulty: 10, description: "<p>Lamps flicker.</p>" }),
      { raises: 1 },
      7,
    );
    expect(offerIds(singing, card, "pick")).toContain("pick:result");
    expect(JSON.stringify(singing.card(card))).toContain("Lamps flicker.");
  });

  it("refuses more targets than its raises reach, and Inspirations that its cost needs", async () => {
    const { singing, singer, captain, raiders, learn } = choir();
    const dialog = await singing.target(captain, ...raiders).openRoll(singer, "leadenAir");
    expect(dialog.refusal).toContain("2 targets");
    expect(dialog.enter({ raises: 1 }).refusal).toBeUndefined();
    await dialog.close();
    const dirge = learn({ workings: [{ pool: "inspirations.faith", cost: { base: 3 } }] });
    expect(await refusalOf(singing.target().roll(singer, dirge, { declare: { inspirations: 2 } }))).toContain(
      "Inspirations",
    );
  });

  it("is in the tracker's list, and costs its points of initiative", async () => {
    const { table, singing, singer, raiders } = choir();
    table.startCombat([singer, raiders[0]]);
    await singing.queueDice(2).rollInitiative(singer);
    const [actor, foe] = [singer, raiders[0]].map((uuid) => table.actor(uuid).system);
    const choices = await attackChoices(singing.client, actor, [foe]);
    expect(choices.find(({ item }) => item.slug === "leadenAir")).toMatchObject({ isAimed: true, odds: 0.2 });
    await roll(singing.target(raiders[0]), singer, "leadenAir", {}, 2);
    await roll(singing, singer, "leadenAir", {}, 2);
    expect(await refusalOf(singing.roll(singer, "leadenAir"))).toContain("Not enough initiative points");
  });
});

it("the sample potion heals, helps one physical test, and is used up", async () => {
  const { table, singing, singer, namesOn, settle } = choir();
  table.actor(singer).update({ wounds: 5 });
  const cordial = (actor) => actor.items.find(({ slug }) => slug === "cordial");
  await settle(await singing.post(singer, (client, actor) => declareUse(client, actor, cordial(actor))));
  expect([table.read(singer, "wounds"), cordial(table.actor(singer).system).quantity]).toEqual([2, 1]);
  expect(singing.text(await roll(singing, singer, "dodge", {}, 5))).toContain("cordial 2");
  expect(namesOn(singer)).toEqual([]);
});

describe("a potion in a fight", () => {
  async function cellar(house = {}) {
    const made = await fightScene({ house });
    const { table, player, hero } = made;
    const { id } = table.actor(hero).addItem(table.packItem("cordial"));
    const flask = (actor) => actor.items.find((item) => item.id === id);
    return { ...made, drink: () => player.post(hero, (client, actor) => declareUse(client, actor, flask(actor))) };
  }

  it("costs 2 points of initiative, which come back when it is undone", async () => {
    const { player, hero, pointsOf, drink } = await cellar();
    const card = await drink();
    expect(player.text(card)).toContain("2 initiative points");
    expect(pointsOf(hero)).toBe(15);
    await player.click(card, "Undo");
    expect(pointsOf(hero)).toBe(17);
  });

  it("is refused when the points are short of what the table charges", async () => {
    const { drink } = await cellar({ useCost: 18 });
    expect(await refusalOf(drink())).toContain("Not enough initiative points");
  });

  it("is free at a table that says so", async () => {
    const { hero, pointsOf, drink } = await cellar({ useCost: 0 });
    await drink();
    expect(pointsOf(hero)).toBe(17);
  });
});
