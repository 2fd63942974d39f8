import { describe, expect, it } from "vitest";
import { attackChoices } from "../../../src/core/engine/play/attacks.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { paymentOf } from "../../../src/games/prophecy/rules/magic.ts";
import { woundBoxes } from "../../../src/games/prophecy/rules/wounds.ts";
import { refusalOf, type TableSetup } from "../support/table.ts";
import { offerIds, pools, scene } from "./scene.ts";

const UNHURT = { scratch: 0, light: 0, serious: 0, fatal: 0, death: 0 };

/** Sorcery 6 and Fire 4, with 4 + 5 points of magic and boxes of 3, 2, 2, 1 and 1. */
function mage(spell: object = {}, setup: TableSetup = {}, system: object = {}) {
  const made = scene(setup);
  const { table, one, character } = made;
  const scores = { disciplines: { sorcery: 6 }, spheres: { fire: 4 }, reserves: { fire: 4, general: 5 }, ...system };
  const flame = { type: "prophecySpell", name: "Flame", system: { sphere: "fire", discipline: "sorcery", ...spell } };
  const ada = character("Ada", "player1", scores, [flame]);
  return {
    ...made,
    ada,
    cast: (declare: Record<string, any>, ...faces: number[]) => one.queueDice(...faces).roll(ada, "Flame", { declare }),
    means: () => ["reserves.fire", "reserves.general", "health.value"].map((path) => table.read(ada, path)),
    maximum: (path: string) =>
      table
        .actor(ada)
        .system.pools()
        .find((pool) => pool.path === path)?.max,
  };
}

describe("a payment", () => {
  const means = { sphere: 2, general: 3, wounds: { ...UNHURT, scratch: 2 }, boxes: woundBoxes(5, 5) };

  it.each([
    [0, { sphere: 0, general: 0, wounds: [] }],
    [4, { sphere: 2, general: 2, wounds: [] }],
    [9, { sphere: 2, general: 3, wounds: ["scratch", "light", "light", "serious"] }],
    [13, null],
  ])("of %i comes from the sphere, the general reserve, then the free boxes", (cost, payment) => {
    expect(paymentOf(cost, means)).toEqual(payment);
  });
});

describe("a casting", () => {
  it("rolls discipline + sphere with its keys, at the odds that its dialog gave", async () => {
    const { table, one, ada } = mage({ cost: 6, keys: "A pinch of ash" });
    const dialog = await one.openRoll(ada, "Flame");
    expect(dialog.text).toMatch(/Missing keys 10%.*Keys present 60%.*Perfect key 100%.*A pinch of ash/);
    expect(dialog.text).toContain("Cost: 4 (Fire), 2 (general reserve)");
    one.queueDice(5);
    const card = await dialog.enter({ keys: "perfect" }).submit();
    expect(one.text(card)).toMatch(/Sorcery 6.*Fire 4.*Perfect key 5.*Success, 1 NR/);
    expect(table.card(card).type).toBe("prophecyCast");
  });

  it("counts the score of an empty sphere, the wound malus and missing keys", async () => {
    const { one, cast } = mage({}, { house: { missingKeys: 2 } }, { reserves: { general: 5 }, wounds: { light: 1 } });
    expect(one.text(await cast({ keys: "missing" }, 8))).toMatch(/Fire 4.*ND 18.*Missing keys 2.*Success/);
  });

  it("has no malus in an unknown sphere, and confirms a critical against the sphere", async () => {
    const unknown = mage({ sphere: "shadow" });
    expect(unknown.one.card(await unknown.cast({}, 9)).verdict?.text).toBe("Success");
    const { one, cast } = mage({}, { house: { criticals: true } });
    expect([one.card(await cast({}, 10, 3)).total, one.card(await cast({}, 10, 4)).total]).toEqual(["25", "20"]);
  });

  it("pays down to wound boxes only after a warning, even with no dialog asked for, and is undone whole", async () => {
    const { one, ada, means } = mage({ cost: 13 });
    const dialog = await one.openRoll(ada, "Flame", { skipDialog: true });
    expect(dialog.text).toMatch(/reserves fall short.*Scratch × 3, Light wound/);
    expect(means()).toEqual([4, 5, 9]);
    const card = await dialog.submit();
    expect(means()).toEqual([0, 0, 5]);
    await one.take(card, "undo");
    expect(means()).toEqual([4, 5, 9]);
  });

  it("says when it would kill, and refuses what nothing can pay", async () => {
    const { one, ada, means } = mage({ cost: 18 });
    const dialog = await one.openRoll(ada, "Flame");
    expect(dialog.text).toContain("will kill its caster");
    expect(dialog.enter({ cost: 19 }).refusal).toContain("cannot pay a cost of 19");
    expect(dialog.enter({ cost: -1 }).refusal).toContain("Cost");
    await dialog.close();
    expect(means()).toEqual([4, 5, 9]);
  });

  it("pays from the reserves as they are when the dice fall", async () => {
    const { one, ada, means } = mage({ cost: 3 });
    const dialog = await one.openRoll(ada, "Flame");
    await one.adjust(ada, "reserves.fire", -3);
    await dialog.submit();
    expect(means()).toEqual([0, 3, 9]);
  });

  it("pays for a failure, unless the table says otherwise and until Chance turns it", async () => {
    const usual = mage({ cost: 3 });
    await usual.cast({}, 2);
    expect(usual.means()).toEqual([1, 5, 9]);

    const { one, cast, means } = mage({ cost: 3 }, { house: { failedCastPays: false } }, pools(0, 5));
    const card = await cast({}, 2);
    expect(means()).toEqual([4, 5, 9]);
    await one.take(card, "luck");
    expect(means()).toEqual([1, 5, 9]);
  });

  it("does not betray a secret failure by costing nothing", async () => {
    const { gm, one, ada, means } = mage({ cost: 3 }, { house: { failedCastPays: false } });
    const card = await one.queueDice(2).roll(ada, "Flame", { hidden: true });
    expect(means()).toEqual([1, 5, 9]);
    await gm.take(card, "reveal");
    expect(means()).toEqual([4, 5, 9]);
  });

  it("keeps an NPC's reserves from players", async () => {
    const { table, gm, one } = scene();
    const spell = { type: "prophecySpell", name: "Flame", system: { sphere: "fire" } };
    const witch = table.createActor({
      type: "prophecyNpc",
      system: { reserves: { general: 2 }, spheres: { city: 1 } },
      items: [spell],
    });
    const card = await gm.roll(witch, "Flame");
    expect([gm, one].map((seat) => seat.text(card).includes("general reserve"))).toEqual([true, false]);
  });

  it("uses the actions of its casting time, and says when the round is too short", async () => {
    const time = { value: 2, unit: "actions" };
    const { table, one, ada, cast } = mage({ time });
    table.startCombat([ada]);
    await one.queueDice(9, 8, 7).rollInitiative(ada);
    expect(one.card(await cast({}, 5)).notices).toEqual([]);
    expect(one.text(await cast({}, 5))).toContain("It takes 2 actions to cast");
    expect(await refusalOf(cast({}, 5))).toContain("No action");
  });

  it("stays a free skill test for a spell with no sphere", async () => {
    const { table, one, cast, means } = mage({ sphere: "", cost: 3 });
    const card = await cast({}, 5);
    expect([table.card(card).type, one.card(card).total, means()]).toEqual(["prophecyTest", "8", [4, 5, 9]]);
  });
});

describe("the reserves", () => {
  it("are Volonté plus what was bought, and each sphere's score, with their effects", () => {
    const { table, ada, maximum } = mage({}, {}, { boughtReserve: 2 });
    const modifiers = [
      { kind: "maximum", ref: "reserves.general", amount: 3 },
      { kind: "score", ref: "spheres.fire", amount: 1 },
      { kind: "maximum", ref: "luck.value", amount: 2 },
    ];
    table.actor(ada).addEffect({ name: "Eclipse", modifiers });
    expect(["reserves.general", "reserves.fire", "luck.value"].map(maximum)).toEqual([10, 5, 2]);
    const edits = { "spheres.fire": 6, "characteristics.will": 4, "luck.max": 1 };
    expect(table.actor(ada).system.maximaAfter((path) => edits[path])).toMatchObject({
      "reserves.general": 9,
      "reserves.fire": 7,
      "luck.value": 3,
    });
  });

  it("are none for someone with no magic", () => {
    const { maximum } = mage({}, {}, { disciplines: {}, spheres: {}, reserves: {} });
    expect(maximum("reserves.general")).toBe(0);
  });

  it("refill with the night, an NPC's too, and the night is undone", async () => {
    const { table, gm, cast, means } = mage({ cost: 10 });
    const witch = table.createActor({ type: "prophecyNpc", system: { spheres: { city: 3 }, reserves: { city: 1 } } });
    await cast({}, 5);
    const night = await gm.clock("night");
    expect([...means(), table.read(witch, "reserves.city")]).toEqual([4, 5, 8, 3]);
    await gm.take(night, "undo");
    expect(means()).toEqual([0, 0, 8]);
  });
});

describe("the sample mage", () => {
  function party() {
    const made = scene();
    const { table, one } = made;
    table.world.autoNpcs = true;
    const orsan = table.importActor("orsan", ["player1"]);
    const itemOf = (uuid: string, slug: string) => table.actor(uuid).system.items.find((item) => item.slug === slug)!;
    return {
      ...made,
      orsan,
      itemOf,
      ally: table.importActor("ysoline", ["player2"]),
      foes: [table.importActor("brigand"), table.importActor("ashWolf")],
      cast: (slug: string, targets: string[], face: number) =>
        one
          .target(...targets)
          .queueDice(face)
          .roll(orsan, itemOf(orsan, slug).id),
      rounds: (uuid: string) =>
        table
          .actor(uuid)
          .system.effects.filter(({ item }) => !item)
          .map(({ rounds }) => rounds),
    };
  }

  it("helps an ally for longer with each NR", async () => {
    const { table, two, ally, cast, rounds } = party();
    await table.playAutomatic(await cast("guidingBreeze", [ally], 9), two);
    expect(rounds(ally)).toEqual([3]);
  });

  it("harms the foe who fails to resist, and the GM calls it all off", async () => {
    const { table, gm, one, orsan, foes, cast, rounds } = party();
    const card = await cast("cinderSquall", foes, 5);
    gm.queueDice(9, 2);
    await table.playAutomatic(card, gm, one);
    await one.queueDice(6).click(card, "Roll damage");
    await table.playAutomatic(card, gm, one);
    const state = () => [
      foes.map(rounds),
      foes.map((foe) => table.read(foe, "wounds.light")),
      table.read(orsan, "reserves.fire"),
    ];
    expect(state()).toEqual([[[], [2]], [0, 1], 1]);
    expect(one.block(card).isSettled).toBe(true);
    await gm.take(card, "cancel");
    expect(state()).toEqual([[[], []], [0, 0], 6]);
  });

  it("is waited for when Chance could turn a failure", async () => {
    const { table, one, orsan, foes, cast } = party();
    const card = await cast("cinderSquall", foes, 4);
    expect(table.awaited(card)).toMatchObject([{ actor: orsan, decision: "spend" }]);
    await one.take(card, "concede");
    expect(table.awaited(card)).toEqual([]);
    expect(offerIds(one, card)).not.toContain("luck");
  });

  it("heals the lightest boxes, and nothing on the dead", async () => {
    const { table, one, two, ally, cast } = party();
    table.actor(ally).update({ "wounds.scratch": 1, "wounds.serious": 2 });
    await table.playAutomatic(await cast("hearthWarmth", [ally], 10), one, two);
    expect(table.read(ally, "wounds")).toEqual({ ...UNHURT, serious: 1 });
    table.actor(ally).update({ "wounds.death": 1 });
    await table.playAutomatic(await cast("hearthWarmth", [ally], 10), one, two);
    expect(table.read(ally, "wounds.serious")).toBe(1);
  });

  it("has its spells in the tracker's list, with their odds", async () => {
    const { table, one, orsan, foes } = party();
    const choices = await attackChoices(
      one.client,
      table.actor(orsan).system,
      foes.map((foe) => table.actor(foe).system),
    );
    expect(choices.find(({ item }) => item.slug === "cinderSquall")).toMatchObject({ isAimed: true, odds: 0.6 });
  });

  it("has a friend whose potion takes an action and lasts until the night", async () => {
    const { table, gm, two, ally, itemOf } = party();
    table.startCombat([ally]);
    await two.queueDice(9, 8, 7).rollInitiative(ally);
    const card = await two.post(ally, (client, actor) => declareUse(client, actor!, itemOf(ally, "carterCordial")));
    await table.playAutomatic(card, two);
    expect(table.read(ally, "characteristics.strength")).toBe(6);
    expect(table.read(ally, "marks").filter(({ kind }) => kind === "action")).toHaveLength(1);
    await gm.clock("night");
    expect(table.read(ally, "characteristics.strength")).toBe(4);
  });
});
