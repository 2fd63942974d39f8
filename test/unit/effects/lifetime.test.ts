import { describe, expect, it } from "vitest";
import { ADD_EFFECT, END_EFFECT } from "../../../src/core/engine/active-effects/commands.ts";
import { nativeChangeText } from "../../../src/core/engine/active-effects/describe.ts";
import { nativeChangesIn } from "../../../src/core/engine/active-effects/source.ts";
import { roundsLeft } from "../../../src/core/engine/active-effects/state.ts";
import { createItem, deleteItem } from "../../../src/core/engine/actors/changes.ts";
import { endRound } from "../../../src/core/engine/play/turns.ts";
import { ActorEdit } from "../../../src/core/engine/writes/actor-edit.ts";
import { gaugeOf, pathOf, shareGauges } from "../gauges/scene.ts";
import { effectOf } from "../support/documents.ts";
import { refusalOf } from "../support/table.ts";
import { saveEdit } from "../support/writer.ts";
import { modifier, scene } from "./scene.ts";

const STRENGTH = "characteristics.strength";
const might = { name: "Might", modifiers: [modifier("score", 2, STRENGTH)] };

describe("an effect on a score", () => {
  it("is named in the sum, and added and removed through the log", async () => {
    const { table, one, hero, effectsOn } = scene();
    await one.command(hero, ADD_EFFECT, { id: "might00000000000", effect: might as any });
    expect(table.actor(hero).system.partsOf(STRENGTH, "Force")).toEqual([
      { label: "Force", value: 5 },
      { label: "Might", value: 2 },
    ]);
    const added = table.actor(hero).system.receipts[0].key;
    await one.command(hero, END_EFFECT, { id: "might00000000000" });
    expect(table.read(hero, STRENGTH)).toBe(5);
    expect(await refusalOf(one.undoLogLine(hero, added))).toContain("Effect ended");
    await one.undoLogLine(hero);
    expect(table.read(hero, STRENGTH)).toBe(7);
    await one.undoLogLine(hero);
    expect(effectsOn(hero)).toEqual([]);
  });

  it("takes no more than there is, and says what it really took", () => {
    const { table, hero } = scene();
    table.actor(hero).addEffect({ name: "Palsy", modifiers: [modifier("score", -9, STRENGTH)] });
    expect(table.actor(hero).system.partsOf(STRENGTH, "Force")[1]).toEqual({ label: "Palsy", value: -5 });
  });

  it("holds on an item only while it is worn", () => {
    const { table, hero } = scene();
    const effects = [effectOf({ ...might, occasion: "equipped" }), effectOf({ ...might, occasion: "given" })];
    const mail = table.actor(hero).addItem({ type: "prophecyArmour", effects });
    expect(table.read(hero, STRENGTH)).toBe(5);
    mail.update({ equipped: true });
    expect(table.read(hero, STRENGTH)).toBe(7);
  });
});

describe("an effect that counts rounds", () => {
  function fight(spec: object) {
    const made = scene();
    made.table.actor(made.hero).addEffect({ ends: "rounds", rounds: 2, ...spec });
    made.table.startCombat([made.hero, ...made.foes]);
    const left = () => {
      const { effects, countdowns } = made.table.actor(made.hero).system;
      return effects.map((effect) => roundsLeft(effect, countdowns));
    };
    return { ...made, left };
  }

  it("ends on time, and comes back with the round", async () => {
    const { gm, left } = fight(might);
    await gm.nextRound();
    expect(left()).toEqual([1]);
    await gm.nextRound();
    expect(left()).toEqual([]);
    await gm.previousRound();
    expect(left()).toEqual([1]);
    await gm.previousRound();
    expect(left()).toEqual([2]);
  });

  it("ends with the fight", async () => {
    const { table, gm, hero, left } = fight({ ...might, rounds: 9 });
    const last = { combat: table.world.combat!.id, round: 1 };
    await endRound(gm.client, last, [table.actor(hero).system], { isFightOver: true });
    expect(left()).toEqual([]);
  });

  it("wounds at the end of each of its rounds, and stepping back heals that", async () => {
    const { table, gm, one, hero, wounds } = fight({ name: "Venom", modifiers: [modifier("harm", 4)] });
    for (const expected of [1, 2]) {
      await gm.nextRound();
      await one.take(table.cards.at(-1)!, `apply:${hero}`);
      expect(wounds(hero)).toBe(expected);
    }
    await gm.nextRound();
    expect(table.cards).toHaveLength(2);
    await gm.previousRound();
    await gm.previousRound();
    expect(wounds(hero)).toBe(1);
  });

  it("deals a round's damage once, even if the round is set back by hand", async () => {
    const { table, gm, left } = fight({ name: "Venom", modifiers: [modifier("harm", 4)] });
    await gm.nextRound();
    table.world.combat!.round = 1;
    await gm.nextRound();
    expect([table.cards.length, left()]).toEqual([1, [1]]);
  });

  it("heals with no click", async () => {
    const { table, gm, one, hero, wounds } = fight({ name: "Balm", modifiers: [modifier("healing", 1)] });
    table.actor(hero).update({ "wounds.scratch": 2 });
    await gm.nextRound();
    await table.playAutomatic(table.cards[0], one);
    expect(wounds(hero)).toBe(1);
  });
});

describe("a clock button", () => {
  it("ends what lasts until it and what counts rounds out of a fight, and is undone with them", async () => {
    const { table, gm, one, hero, foes, effectsOn } = scene();
    table.actor(hero).addEffect({ name: "Vigil", ends: "clock", period: "night" });
    table.actor(hero).addEffect({ name: "Haste", ends: "rounds" });
    table.actor(hero).addEffect({ name: "Oath" });
    table.actor(foes[0]).addEffect({ name: "Rage", ends: "clock", period: "night" });
    const night = await gm.clock("night");
    expect([effectsOn(hero), effectsOn(foes[0])]).toEqual([["Oath"], []]);
    expect(one.text(night)).toContain("Hero: 2 effects end (Vigil, Haste).");
    expect(one.text(night)).not.toContain("Rage");
    await gm.take(night, "undo");
    expect([effectsOn(hero).sort(), effectsOn(foes[0])]).toEqual([["Haste", "Oath", "Vigil"], ["Rage"]]);
  });
});

describe("an effect that lowers a maximum", () => {
  function cursed(modifiers: object[]) {
    const made = scene();
    const { table, one, hero } = made;
    table.actor(hero).update({ "luck.max": 5, "luck.value": 5, "spheres.fire": 1, "reserves.general": 5 });
    const effect: any = { name: "Curse", modifiers, ends: "clock", period: "night" };
    return { ...made, curse: () => one.command(hero, ADD_EFFECT, { id: "curse00000000000", effect }) };
  }

  it.each([
    ["luck.value", modifier("maximum", -2, "luck.value")],
    ["reserves.general", modifier("score", -2, "characteristics.will")],
  ])("ends before the night refills %s", async (pool, lowering) => {
    const { table, gm, hero, curse } = cursed([lowering]);
    await curse();
    expect(table.read(hero, pool)).toBe(3);
    const night = await gm.clock("night");
    expect(table.read(hero, pool)).toBe(5);
    await gm.take(night, "undo");
    expect(table.read(hero, pool)).toBe(3);
  });

  it.each([
    ["reserves.metal", 0, modifier("maximum", -2, "reserves.metal")],
    ["reserves.metal", 0, modifier("score", -2, "spheres.metal")],
    ["reserves.fire", 1, modifier("maximum", -3, "reserves.fire")],
    ["luck.value", 5, modifier("maximum", -7, "luck.value")],
    [pathOf("Mana"), 10, modifier("maximum", -12, pathOf("Mana"))],
  ])("refills %s to %i and no further when it took more than there was", async (pool, full, lowering) => {
    const { table, gm, hero, curse } = cursed([lowering]);
    shareGauges(table, gaugeOf("Mana", { period: "night" }));
    await curse();
    const night = await gm.clock("night");
    expect(table.actor(hero).system.storedAt(pool)).toBe(full);
    await gm.take(night, "undo");
    expect(table.actor(hero).system.storedAt(pool)).toBe(0);
  });

  it("gives back the points that it took when it is undone", async () => {
    const { table, one, hero, curse } = cursed([modifier("maximum", -2, "luck.value")]);
    await curse();
    await one.undoLogLine(hero, table.actor(hero).system.receipts[0].key);
    expect(table.read(hero, "luck.value")).toBe(5);
  });
});

it("gives and takes an item with a receipt", async () => {
  const { table, one, hero } = scene();
  const names = () => table.actor(hero).system.items.map(({ name }) => name);
  function apply(key: string, change) {
    const edit = new ActorEdit(table.world, table.actor(hero).system);
    edit.apply([change], { key, request: key, user: "player1", time: 0, card: "", label: key, note: "" });
    saveEdit(table.world, edit);
  }
  apply(
    "Gift",
    createItem({ _id: "lantern000000000", name: "Lantern", type: "prophecyGear", system: { quantity: 3 } }),
  );
  apply("Theft", deleteItem("lantern000000000"));
  expect(names()).toEqual([]);
  expect(await refusalOf(one.undoLogLine(hero, "Gift"))).toContain("Theft");
  await one.undoLogLine(hero, "Theft");
  expect(table.actor(hero).item("Lantern").system.quantity).toBe(3);
  await one.undoLogLine(hero, "Gift");
  expect(names()).toEqual([]);
});

it.each([
  ["multiply", 1, "Force × 2"],
  ["add", 2, "Force\u00a0+2"],
  ["downgrade", 3, "Force at most 2"],
  ["upgrade", 4, "Force at least 2"],
  ["override", 5, "Force set to 2"],
])("describes a macro's %s as what it is, on both generations", (type, mode, text) => {
  scene();
  const change = { key: `system.${STRENGTH}`, value: "2" };
  const sources = [{ changes: [{ ...change, mode }] }, { system: { changes: [{ ...change, type }] } }];
  const texts = sources
    .flatMap(nativeChangesIn)
    .map((each) => nativeChangeText([{ ref: STRENGTH, label: "Force" }], each));
  expect(texts).toEqual([text, text]);
});
