import { describe, expect, it } from "vitest";
import { attackChoices } from "../../../src/core/engine/play/attacks.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { refusalOf } from "../support/table.ts";
import { attack, scene } from "./scene.ts";

/** Enora has one action, at rank 17. A brigand's Cœur is 19 and his Endurance 18; the raider's are 16 and 14. */
function fight(house: Partial<House> = {}) {
  const setup = scene({ declarations: "never", ...house });
  const { table, place, ward } = setup;
  const enora = place("enora", "player1");
  const foes = [place("brigand"), place("raider")];
  table.startCombat([enora, ward, ...foes]);
  const effectsOn = (uuid: string) => table.actor(uuid).effects.map(({ _source }) => _source.name);
  const actionsLeft = (uuid: string) => table.rows.filter(({ actor, done }) => actor === uuid && !done).length;
  return { ...setup, enora, foes, effectsOn, actionsLeft };
}

describe("an Héritage that is rolled", () => {
  it("helps an ally for an action, until its rounds are over", async () => {
    const { table, gm, player, enora, ward, effectsOn, actionsLeft } = fight();
    const card = await attack(player, enora, "stoneWard", [ward], 5);
    await table.playAutomatic(card, player);
    expect([effectsOn(ward), actionsLeft(enora)]).toEqual([["Strength of the stones"], 0]);
    expect(Number(player.card(await attack(player, ward, "sword", [])).target?.value)).toBe(14);
    await gm.nextRound();
    await gm.nextRound();
    expect(effectsOn(ward)).toEqual([]);
  });

  it("does nothing when it fails, but takes its action", async () => {
    const { table, gm, player, enora, foes, actionsLeft } = fight();
    const card = await attack(player, enora, "barrowVoice", foes, 10);
    expect([table.awaited(card), actionsLeft(enora)]).toEqual([[], 0]);
    await gm.take(card, "undo");
    expect(actionsLeft(enora)).toBe(1);
  });

  it("is resisted by Cœur, shocks who fails, and is called off whole", async () => {
    const { table, gm, player, enora, foes, effectsOn, actionsLeft } = fight();
    table.world.autoNpcs = true;
    const card = await attack(player, enora, "barrowVoice", foes, 11);
    await table.playAutomatic(card, gm.queueDice(19, 15, 15), player);
    expect(foes.map(effectsOn)).toEqual([[], ["Voice of the barrow"]]);
    expect(table.read(foes[1], "strains")).toMatchObject([{ strain: "shock", state: "compensated" }]);
    expect(player.block(card).isSettled).toBe(true);
    await gm.take(card, "cancel");
    expect([foes.flatMap(effectsOn), actionsLeft(enora)]).toEqual([[], 1]);
  });

  it("forecasts its chance through the resistance, for whoever knows the target's scores", async () => {
    const { table, gm, player, enora, foes } = fight();
    const [actor, raider] = [enora, foes[1]].map((uuid) => table.actor(uuid).system);
    const oddsFor = async ({ client }) =>
      (await attackChoices(client, actor, [raider])).find(({ item }) => item.slug === "barrowVoice")?.odds;
    expect([await oddsFor(gm), await oddsFor(player)]).toEqual([0.5 * 0.75, 0.5]);
  });

  it("wounds through the card of a fall, keeping an NPC's armour secret", async () => {
    const { table, gm, player, enora, foes } = fight();
    table.world.autoNpcs = true;
    table.actor(foes[1]).addItem(table.packItem("mail", { equipped: true }));
    const workings = [{ targets: { base: 2 }, impact: "damage", amount: { base: 2 } }];
    table.actor(enora).addItem({ type: "nadirHeritage", name: "Thorns", system: { test: "herbs", workings } });
    const card = await attack(player, enora, "Thorns", foes, 12, 12, 12);
    await table.playAutomatic(card, gm.queueDice(1, 20), player);
    expect(foes.map((foe) => table.read(foe, "health.max") - table.read(foe, "health.value"))).toEqual([2, 1]);
    const [wounds] = table.card(card).children;
    expect([gm, player].map((seat) => /armour/i.test(seat.text(wounds.id)))).toEqual([true, false]);
    await gm.take(card, "cancel");
    expect(foes.map((foe) => table.read(foe, "health.value"))).toEqual([3, 5]);
  });

  it("is rolled untrained without its skill", async () => {
    const { table, player, enora } = fight();
    table.actor(enora).item("stoneWard").update({ test: "tracking" });
    expect(table.card(await player.roll(enora, "stoneWard")).data).toMatchObject({
      dice: "d20",
      base: [{ value: 14 }],
    });
  });
});

describe.each([
  ["stoneWard", "enora"],
  ["mistHowl", "wolf"],
])("in a fight, %s", (power, slug) => {
  function caster(house: Partial<House> = {}) {
    const made = fight(house);
    const user = made.place(slug);
    made.table.actor(user).update({ implication: 2 });
    made.table.startCombat([user]);
    return { ...made, user };
  }

  it("waits for the declarations", async () => {
    const { gm, user } = caster({ declarations: "first" });
    expect(await refusalOf(gm.roll(user, power))).toMatch(/declared/);
  });

  it("costs its actions, less what a gift takes off, and gets them back when undone", async () => {
    const { table, gm, user, actionsLeft } = caster();
    table.actor(user).item(power).update({ actions: 3 });
    expect(await refusalOf(gm.roll(user, power))).toMatch(/Not enough actions/);
    table.actor(user).addItem({ type: "nadirTalent", system: { action: "power", actionBy: -1 } });
    const card = await gm.roll(user, power);
    expect([actionsLeft(user), gm.text(card).includes("2 actions")]).toEqual([0, true]);
    await gm.take(card, "undo");
    expect(actionsLeft(user)).toBe(2);
  });
});

it("an Héritage with no roll is resisted at its circumstance", async () => {
  const { table, gm, player, place, ward, effectsOn } = fight();
  const howl = await attack(gm, place("wolf"), "mistHowl", [ward]);
  const resistance = await player.queueDice(12).click(howl, /^Resist/);
  expect(Number(player.card(resistance).target?.value)).toBe(13);
  await table.playAutomatic(howl, gm, player);
  await player.take(howl, "receive");
  expect(effectsOn(ward)).toEqual(["Howl of the mists"]);
});

it("a declared power changes the rank for that round", async () => {
  const { table, gm, player, enora } = fight();
  await player.act(enora, "declare", { power: table.actor(enora).item("barrowVoice").id });
  expect(table.rows.find(({ actor }) => actor === enora)?.rank).toBe(19);
  expect(player.card(await player.roll(enora, "barrowVoice")).notices ?? []).toEqual([]);
  await gm.nextRound();
  expect(player.text(await player.roll(enora, "barrowVoice"))).toContain("its +2 to the rank is not counted");
});

it.each([
  [2, 1],
  [0, 0],
  [7, 7],
])("a cordial takes an action and leaves %i levels at %i", async (before, after) => {
  const { table, player, enora, ward, actionsLeft } = fight();
  table.actor(ward).update({ "wounds.open": before });
  const cordial = table.actor(enora).item("cordial");
  const card = await player.target(ward).post(enora, (client, actor) => declareUse(client, actor, cordial.system));
  await table.playAutomatic(card, player);
  expect([table.read(ward, "wounds.open"), cordial.system.quantity, actionsLeft(enora)]).toEqual([after, 1, 0]);
});
