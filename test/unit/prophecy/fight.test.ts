import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { pools, scene, skill } from "./scene.ts";

const sword = {
  type: "prophecyWeapon",
  name: "Sword",
  system: { skill: "edgedWeapons", damage: { strength: 1, bonus: 10, dice: 0 }, initiative: 1, equipped: true },
};
const arms = [skill("edgedWeapons", "Edged weapons", 6), skill("dodge", "Dodge", 6), sword];
const mail = { type: "prophecyArmour", name: "Mail", system: { protection: 10, equipped: true } };

/** Ada has three actions; Bo has two, and wears mail. */
async function duel() {
  const made = scene();
  const { table, one, two, character } = made;
  const scores = { attributes: { physical: 8 }, ...pools(6, 2) };
  const ada = character("Ada", "player1", scores, arms);
  const bo = character("Bo", "player2", { ...scores, characteristics: { perception: 2 } }, [...arms, mail]);
  table.startCombat([table.placeToken(ada), table.placeToken(bo)]);
  await one.queueDice(9, 2, 6).rollInitiative(ada);
  await two.queueDice(7, 3).rollInitiative(bo);
  const strike = (declare: Record<string, string | number>, face: number) =>
    one.target(bo).queueDice(face).roll(ada, "Sword", { declare });
  return { ...made, ada, bo, strike };
}

describe("a round", () => {
  it("has one row an action, from one initiative roll a fighter", async () => {
    const { table, one, ada } = await duel();
    expect(table.rows.map(({ rank, name }) => `${rank} ${name}`)).toEqual(["10 Ada", "8 Bo", "7 Ada", "4 Bo", "3 Ada"]);
    expect(await one.rollInitiative(ada)).toBe("");
  });

  it("allows no dodge and no attack once the actions are used", async () => {
    const { table, two, strike } = await duel();
    for (const face of [2, 2]) await two.queueDice(9).click(await strike({}, face), "Dodge");
    const last = await strike({}, 2);
    expect(two.buttons(last).find(({ label }) => label === "Dodge")?.blocked).toContain("No action left");
    expect(await refusalOf(strike({}, 2))).toBe("No action left this round.");
    expect(table.rows.filter(({ done, current }) => !done || current)).toEqual([]);
  });
});

describe("an exchange", () => {
  it("is a plain attack short of its zone, whose damage waits for a dodge that Chance could save", async () => {
    const { table, one, two, bo, strike } = await duel();
    const attack = await strike({ zone: "bare" }, 6);
    expect(one.text(attack)).toContain("Zone missed: a plain attack with 1 NR");
    const dodge = await two.queueDice(1).click(attack, "Dodge", { modifier: -2 });
    expect(two.offers(dodge)).toContainEqual({ id: "luck", label: "Spend 2 Chance", blocked: "" });
    expect(one.text(attack)).not.toContain("Roll damage");
    await two.click(dodge, "Accept the result");
    const damage = await one.queueDice(4).click(attack, "Roll damage");
    await two.click(damage, "Apply 9 damage");
    expect(table.read(bo, "wounds.scratch")).toBe(1);
  });

  it("gives a dodge 2 NR ahead a riposte that costs no action", async () => {
    const { table, one, two, ada, bo, strike } = await duel();
    const attack = await strike({}, 2);
    const dodge = await two.queueDice(8).click(attack, "Dodge", { mastery: 3 });
    expect(one.text(attack)).toContain("Bo dodges");
    const riposte = await two.queueDice(3).click(dodge, "Riposte");
    await one.click(riposte, "Take the blow");
    await one.click(await two.click(riposte, "Roll damage"), "Apply 15 damage");
    expect(table.read(ada, "wounds.light")).toBe(1);
    expect(table.rows.filter(({ actor }) => actor === bo).map(({ done }) => done)).toEqual([true, false]);
  });

  it("in a vital zone ignores armour and raises the wound, which an undo clears", async () => {
    const { table, one, two, ada, bo, strike, points } = await duel();
    table.actor(ada).update({ "wounds.light": 1 });
    table.actor(bo).update({ "wounds.scratch": 1 });
    const attack = await strike({ zone: "vital", mastery: 6, modifier: 6 }, 10);
    expect(one.text(attack)).toMatch(/ND 16.*4 NR.*Zone reached: 1 NR left/);
    await two.click(attack, "Take the blow");
    const damage = await one.queueDice(4).click(attack, "Roll damage");
    await two.click(damage, "Apply 19 damage");
    expect(one.text(damage)).toContain("Fatal wound");
    expect([...table.actor(bo).statuses]).toEqual(["fatalWound"]);
    await two.click(damage, "Undo");
    expect(table.read(bo, "health")).toEqual({ value: 8, max: 9 });
    expect(points(ada)).toEqual([0, 2]);
  });

  it("offers damage or a riposte as the dice decide, never both", async () => {
    const face = fc.integer({ min: 1, max: 10 });
    const property = fc.asyncProperty(face, face, fc.nat(6), async (attackFace, dodgeFace, mastery) => {
      const { table, one, two, bo, strike } = await duel();
      table.actor(bo).update({ "luck.value": 0 });
      const attack = await strike({}, attackFace);
      const dodge = await two.queueDice(dodgeFace).click(attack, "Dodge", { modifier: -3, mastery });
      const attackMargin = 14 + attackFace - 15;
      const dodgeMargin = 14 + dodgeFace + mastery - 18;
      const lead = Math.floor(dodgeMargin / 5) - Math.floor(attackMargin / 5);
      expect(one.text(attack).includes("Roll damage")).toBe(dodgeMargin < 0);
      expect(two.offers(dodge).some(({ id }) => id === "riposte")).toBe(lead >= 2);
    });
    await fc.assert(property, { numRuns: 100 });
  });
});

describe("with no map", () => {
  async function luckyHit() {
    const made = scene();
    const ada = made.character("Ada", "player1", pools(0, 4), arms);
    const bo = made.character("Bo", "player2", { wounds: { light: 2 } });
    const attack = await made.one.queueDice(3).roll(ada, "Sword", { declare: { zone: "light" } });
    await made.one.click(attack, "Spend 3 Chance");
    return { ...made, ada, bo, attack };
  }

  it("Chance hits but reaches no zone", async () => {
    const { one, attack } = await luckyHit();
    expect(one.text(attack)).toContain("a plain attack with 0 NR");
  });

  it("the GM aims the damage, a full level spills, and a correction has it applied anew", async () => {
    const { table, gm, one, bo, attack } = await luckyHit();
    const damage = await one.click(attack, "Roll damage");
    await gm.take(damage, "correct", { targets: [bo] });
    await gm.click(damage, "Apply 15 damage");
    expect(table.read(bo, "wounds")).toMatchObject({ light: 2, serious: 1 });
    await gm.take(damage, "correct", { modifier: -5 });
    await gm.click(damage, "Apply 10 damage");
    expect(table.read(bo, "wounds")).toMatchObject({ scratch: 1, light: 2, serious: 0 });
  });

  it("the dialog says what a zone does to armour", async () => {
    const { one, ada } = await luckyHit();
    const dialog = await one.openRoll(ada, "Sword");
    expect(dialog.enter({ zone: "light" }).text).toContain("House rule: 50% of the armour counts.");
  });
});

it("five players fight six unlinked copies, one hidden and one deleted in mid-contest", async () => {
  const { table, gm, character } = scene();
  const brigand = table.importActor("brigand");
  const foes = [0, 1, 2, 3, 4, 5].map((index) =>
    table.placeToken(brigand, { name: `Foe ${index}`, hidden: index === 5 }),
  );
  const players = (["player1", "player2", "player3", "player4", "player5"] as const).map((name) => ({
    seat: table.join(name),
    uuid: table.placeToken(character(name, name, { attributes: { physical: 8 }, ...pools(2, 2) }, arms)),
  }));
  table.startCombat([...players.map(({ uuid }) => uuid), ...foes]);

  for (const [index, { seat, uuid }] of players.entries()) {
    const dialog = await seat.target(foes[index]!).openRoll(uuid, "Sword");
    expect(dialog.text).toContain("Foe 0");
    expect(dialog.text).not.toContain("Foe 5");
    seat.queueDice(2);
    const attack = await dialog.submit();
    if (index === 4) table.deleteActor(foes[index]!);
    await gm.click(attack, "Take the blow");
    const damage = await seat.click(attack, "Roll damage");
    if (index < 4) await gm.click(damage, "Apply 10 damage");
    expect(seat.cards.map((card) => seat.text(card)).join()).not.toContain("Foe 5");
  }
  const survivors = [...foes.toSpliced(4, 1), brigand];
  expect(survivors.map((uuid) => table.read(uuid, "wounds.scratch"))).toEqual([1, 1, 1, 1, 0, 0]);
});

it.each([
  [{ strength: 1, bonus: 10, dice: 0 }, "Strength + 10"],
  [{ strength: 2, bonus: -3, dice: 1 }, "Strength × 2 + 1d10 − 3"],
  [{ strength: 0, bonus: 0, dice: 0 }, "0"],
])("a weapon spells out its damage: %o", (damage, text) => {
  const { table, character } = scene();
  const weapon = table.actor(character("Ada", "player1", {})).addItem({ type: "prophecyWeapon", system: { damage } });
  expect(weapon.system.facts()).toEqual([text]);
});
