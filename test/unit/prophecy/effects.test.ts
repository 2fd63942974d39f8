import { describe, expect, it } from "vitest";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { effectOf } from "../support/documents.ts";
import { scene, skill } from "./scene.ts";

const on = (kind: string, amount: number, ref = "") => ({ kind, ref, amount });
const SWORD = {
  type: "prophecyWeapon",
  name: "Sword",
  system: { damage: { strength: 2, bonus: 1, dice: 1 }, equipped: true },
};

/** Each has Physique 3, Force 5 and three skills at 7. */
function duel() {
  const made = scene();
  const skills = [
    skill("edgedWeapons", "Blades", 7),
    skill("dodge", "Dodge", 7),
    skill("swimming", "Swimming", 7, { family: "movement" }),
  ];
  const ada = made.character("Ada", "player1", {}, [...skills, SWORD]);
  const bo = made.character("Bo", "player2", {}, skills);
  const give = (uuid: string, name: string, modifiers: object[], more = {}) =>
    made.table.actor(uuid).addEffect({ name, modifiers, ...more });
  const names = (uuid: string) => made.table.actor(uuid).system.effects.map(({ label }) => label);
  return { ...made, ada, bo, give, names };
}

describe("a test", () => {
  it("adds what helps, raises the ND by what hinders, and names both in dialog and card", async () => {
    const { one, ada, give } = duel();
    give(ada, "Fins", [on("skill", 3, "swimming")]);
    give(ada, "Cramp", [on("tests", -1, "movement")]);
    give(ada, "Rage", [on("tests", 4, "attack")]);
    const dialog = await one.openRoll(ada, "swimming");
    expect(dialog.text).toMatch(/Swimming 7 \+ Fins 3 ND 16.*Cramp 1 80%/);
    one.queueDice(3);
    expect(one.text(await dialog.submit())).toMatch(/Fins 3.*16.*Cramp 1.*Success/);
  });

  it("uses up an effect that lasts one roll, and undo gives it back", async () => {
    const { one, ada, give, names } = duel();
    give(ada, "Omen", [on("tests", 2)], { ends: "roll" });
    give(ada, "Resolve", [on("score", 2, "characteristics.will")], { ends: "roll" });
    const card = await one.roll(ada, "swimming");
    expect(names(ada)).toEqual(["Resolve"]);
    await one.take(card, "undo");
    await one.roll(ada, "will");
    expect(names(ada)).toEqual([]);
  });

  it("offers the sample Avantage as a tick on the rolls that it touches", async () => {
    const { table, one } = scene();
    const ysoline = table.importActor("ysoline", ["player1"]);
    const dialog = await one.openRoll(ysoline, "haggling");
    const [tick] = dialog.control("effects")!.options!;
    expect(tick.label).toBe("In a town +2");
    expect(dialog.enter({ effects: [tick.value] }).view.preview.sum).toContain("In a town");
    expect(dialog.enter({ skill: "swimming" }).text).not.toContain("In a town");
  });

  it("counts in both sides of an active opposition", async () => {
    const { gm, one, two, ada, bo, give } = duel();
    give(ada, "Nerve", [on("tests", 3, "opposition")]);
    give(bo, "Doubt", [on("tests", -2, "opposition")]);
    const card = await one.queueDice(5).roll(ada, "will", { declare: { situation: "active", opponent: bo } });
    await two.queueDice(5).take(card, "answer:side");
    await gm.take(card, "settle");
    expect(gm.text(card)).toMatch(/Will 16.*Will 11/);
  });

  it("counts for whoever resists unawares, and leaves their sheet as it is", async () => {
    const { gm, one, ada, bo, give, names } = duel();
    give(bo, "Wary", [on("tests", 3)], { ends: "roll" });
    const card = await one.roll(ada, "will", { declare: { situation: "passive", opponent: bo } });
    expect(gm.card(await gm.take(card, "resist")).total).toBe("16");
    expect(names(bo)).toEqual(["Wary"]);
  });

  it("counts what helps to resist a power", async () => {
    const { table, one, two, ada, bo, give } = duel();
    give(bo, "Ward", [on("tests", 4, "resisting")]);
    table.actor(ada).addItem({ type: "prophecyGear", system: { slug: "dust", workings: [{ resistance: "will" }] } });
    const dust = (actor) => actor.items.find(({ slug }) => slug === "dust");
    const card = await one.post(ada, (client, actor) => declareUse(client, actor!, dust(actor)), { targets: [bo] });
    expect(two.text(await two.queueDice(3).click(card, /^Resist/))).toMatch(/Ward 4.*Success/);
    expect(two.text(await two.roll(bo, "will"))).not.toContain("Ward");
  });
});

describe("a fight", () => {
  it("takes effects on the attack, the dodge, the damage and the protection", async () => {
    const { table, one, two, ada, bo, give, names } = duel();
    give(ada, "Rage", [on("tests", 2, "attack"), on("score", 1, "characteristics.strength")]);
    give(ada, "Venom", [on("damage", 4)], { ends: "roll" });
    give(bo, "Bark", [on("tests", -3, "dodge"), on("protection", 5)]);
    const attack = await one.queueDice(3).roll(ada, "Sword", { declare: { targets: [bo] } });
    expect(two.text(await two.queueDice(5).take(attack, "answer:dodge"))).toMatch(/ND 18.*Bark 3.*Failure/);
    expect(names(ada)).toContain("Venom");
    const damage = await one.queueDice(6).take(attack, "damage");
    expect(one.text(damage)).toMatch(/23.*Strength 5.*Strength 5.*Rage 2.*Venom 4/);
    expect(names(ada)).toEqual(["Rage"]);
    await two.click(damage, "Apply 18 damage");
    expect(table.read(bo, "wounds.light")).toBe(1);
  });

  it("carries a tick from the attack to its forecast and its damage", async () => {
    const { table, gm, two, ada, bo } = duel();
    const effects = [effectOf({ name: "Bane", occasion: "ticked", modifiers: [on("damage", 40)] })];
    table.actor(ada).addItem({ type: "prophecyAdvantage", effects });
    const dialog = (await gm.openRoll(ada, "Sword")).enter({ targets: [bo] });
    const [tick] = dialog.control("effects")!.options!;
    const likely = () => dialog.view.preview.forecasts[0].wound;
    expect([tick.label, likely()]).toEqual(["Bane +40 to damage", expect.stringContaining("Light")]);
    dialog.enter({ effects: [tick.value] });
    expect(likely()).toContain("Death");
    gm.queueDice(5);
    const attack = await dialog.submit();
    await two.take(attack, "pass");
    expect(gm.card(await gm.queueDice(1).take(attack, "damage")).total).toBe("52");
  });

  it("takes a weapon's own effect only on the rolls made with it", async () => {
    const { table, one, ada } = duel();
    const effects = [effectOf({ occasion: "wielded", modifiers: [on("tests", 2)] })];
    table.actor(ada).addItem({ ...SWORD, name: "Rapier", effects });
    const totalWith = async (weapon: string) => one.card(await one.queueDice(5).roll(ada, weapon)).total;
    expect([await totalWith("Rapier"), await totalWith("Sword")]).toEqual(["17", "15"]);
  });

  it("adds to each rank of initiative", async () => {
    const { table, one, ada, give, names } = duel();
    give(ada, "Haste", [on("initiative", 3)], { ends: "roll" });
    table.startCombat([ada]);
    expect(one.text(await one.queueDice(9, 5, 1).rollInitiative(ada))).toMatch(/Haste 3.*12, 8, 4/);
    expect(names(ada)).toEqual([]);
  });

  it("wounds through armour at the end of a round", async () => {
    const { table, gm, two, bo, give } = duel();
    give(bo, "Poison", [on("harm", 12), on("protection", 20)]);
    table.startCombat([bo]);
    await gm.nextRound();
    await two.click(table.cards.at(-1)!, "Apply 12 damage");
    expect(table.read(bo, "wounds.light")).toBe(1);
  });
});
