import { describe, expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { duel, shield, weapon } from "./arms-scene.ts";
import { skill } from "./scene.ts";

const house = { weaponsParry: true };
const sword = weapon("Sword");
const bow = weapon("Bow", { skill: "missileWeapons" });
const targe = shield("Targe", { protection: 4, wear: 1, parries: true });

async function defencesOf({ one, rookStrikes }: ReturnType<typeof duel>, name = "Sword") {
  const [question] = await one.questions(await rookStrikes(name, 6));
  return question!.buttons.map(({ label, odds }) => `${label} ${odds}`.trim());
}

describe("the strip", () => {
  const [DODGE, TAKE] = ["Dodge 40%", "Take the blow"];

  it.each([
    ["no weapon parries without the optional rule", [sword], {}, []],
    ["a weapon in use parries with its skill", [sword], house, ["Parry 70%"]],
    ["a shield adds what is left of its protection, with no rule", [targe], {}, ["Parry 80%"]],
    ["the likeliest parry is the one offered", [sword, targe], house, ["Parry 80%"]],
    ["a shield that covers does not parry", [shield("Targe", { protection: 4 })], house, []],
    ["nor does one with no hand for it", [weapon("Axe", { hands: 2 }), targe], {}, []],
    ["nor a sheathed or a spent weapon", [weapon("A", { equipped: false }), weapon("B", { quantity: 0 })], house, []],
    ["nor a bow, nor fangs", [bow, weapon("Fangs", { skill: "brawling" })], house, []],
  ])("%s", async (_title, items, rules, parries) => {
    expect(await defencesOf(duel(items, [sword], { house: rules }))).toEqual([DODGE, ...parries, TAKE]);
  });

  it("lets only a shield parry a shot", async () => {
    expect(await defencesOf(duel([sword], [bow], { house }), "Bow")).toEqual([DODGE, TAKE]);
    expect(await defencesOf(duel([sword, targe], [bow], { house }), "Bow")).toEqual([DODGE, "Parry 80%", TAKE]);
  });

  it("gives the odds that the ten faces bear out", async () => {
    let parried = 0;
    for (let face = 1; face <= 10; face += 1) {
      const { one, rookStrikes } = duel([targe], [sword]);
      const attack = await rookStrikes("Sword", 6);
      await one.queueDice(face).click(attack, "Parry");
      if (one.text(attack).includes("Ada parries")) parried += 1;
    }
    expect(parried).toBe(8);
  });
});

it("a parry uses an action, names its shield, and is undone", async () => {
  const { table, gm, one, ada, rook, rookStrikes } = duel([targe], [sword]);
  table.startCombat([table.placeToken(ada), rook]);
  await one.queueDice(9, 5, 2).rollInitiative(ada);
  await gm.queueDice(8, 4, 1).rollInitiative(rook);
  const attack = await rookStrikes("Sword", 6);
  const parry = await one.queueDice(2).click(attack, "Parry");
  expect(one.text(parry)).toMatch(/^Parry .*Targe.* 14 .*Shield 4 \+ Targe 3/);
  expect(one.text(attack)).toContain("fails to parry");
  expect(table.rows[0]).toMatchObject({ done: true, detail: "Action 1 of 3: parry" });
  await one.take(parry, "undo");
  expect(table.rows[0]).toMatchObject({ done: false });
  expect(table.awaited(attack)).toMatchObject([{ actor: ada, decision: "defence" }]);
});

it("the dialog changes the defence, and its skill with it", async () => {
  const { one, table, ada, rookStrikes } = duel([sword, targe], [sword], { house });
  const dialog = await one.openOffer(await rookStrikes("Sword", 6), "answer:parry");
  expect(dialog.text).toContain("Dodge 40% Parry: Targe 80% Parry: Sword 70%");
  expect(dialog.enter({ parry: "" }).view.preview.odds.text).toBe("40%");
  dialog.enter({ parry: table.actor(ada).item("Sword").id });
  one.queueDice(4);
  expect(one.text(await dialog.submit())).toMatch(/Sword.* 15 .*Edged weapons 6.*Success/);
});

it("a parry earns a riposte as a dodge does", async () => {
  const { one, rookStrikes } = duel([shield("Wall", { protection: 6, parries: true })], [sword]);
  const parry = await one.queueDice(10).click(await rookStrikes("Sword", 4), "Parry");
  expect(one.offers(parry).map(({ id }) => id)).toContain("riposte");
});

it("a shield that is put down while the dialog is open no longer parries", async () => {
  const { one, table, ada, rookStrikes } = duel([targe], [sword]);
  const dialog = await one.openOffer(await rookStrikes("Sword", 6), "answer:parry");
  table.actor(ada).item("Targe").update({ equipped: false });
  expect(await refusalOf(dialog.submit())).toBe("This is no longer available.");
});

it("whoever steps in to parry with empty hands is told so", async () => {
  const { gm, one, rook } = duel([], [sword], { house });
  const attack = await gm.queueDice(6).roll(rook, "Sword");
  expect(await refusalOf(one.click(attack, "Parry"))).toBe("Nothing in hand can parry this blow.");
});

it.each([
  ["parries when that is likelier", [sword], "parries", 0.7 * 0.3],
  [
    "dodges when its weapon would do worse",
    [weapon("Club", { skill: "clubs" }), skill("clubs", "Clubs", 1)],
    "dodges",
    0.7 * 0.6,
  ],
])("an automatic NPC %s, as the forecast expects", async (_title, items, outcome, hit) => {
  const { table, gm, one, adaStrikes, forecast } = duel([sword], items, { house });
  table.world.autoNpcs = true;
  expect((await forecast("Sword")).hit).toBeCloseTo(hit);
  const attack = await adaStrikes("Sword", 6);
  await table.playAutomatic(attack, gm.queueDice(8), one);
  expect(one.text(attack)).toContain(`Rook ${outcome}`);
});
