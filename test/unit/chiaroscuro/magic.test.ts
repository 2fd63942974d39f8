import { expect, test } from "vitest";
import { declareUse, workingAt } from "../../../src/core/engine/index.ts";
import { attackChoices } from "../../../src/core/engine/play/attacks.ts";
import { powerRulesOf } from "../../../src/core/ui/effects/vocabulary.ts";
import { workingForm } from "../../../src/core/ui/effects/working-form.ts";
import { effectOf } from "../support/documents.ts";
import { refusalOf } from "../support/table.ts";
import { effectsOn, gather, modifier } from "./scene.ts";

test("the dialog shows the difficulty and the odds of each degree, and the card the effect cast", async () => {
  const { table, gm, one, hero } = gather("orsola", "anselme");
  table.actor(hero).update({ horoscope: -1, "health.value": 13 });
  const dialog = await one.queueDice(5, 5, 5, 5).openRoll(hero, "souffleDeGivre");
  expect(dialog.control("degree")?.options?.map(({ note }) => note)).toEqual(["13 · 84.1%", "16 · 55.6%", "22 · 5.4%"]);
  const card = await dialog.enter({ degree: "superieur" }).submit();
  expect(gm.text(card)).toContain("A bridge of ice");
});

function scene() {
  const gathered = gather("orsola", "anselme");
  const foes = ["cutthroat", "wolf"].map((slug) => gathered.table.placeToken(gathered.table.importActor(slug)));
  const cast = (ref: string, degree: string, targets: string[], face = 6) =>
    gathered.one.queueDice(face, face, face, face).roll(gathered.hero, ref, { declare: { degree, targets } });
  return { ...gathered, foes, cast };
}

test.each([
  ["simple", "All tests +1 · 2 rounds", 1, 3],
  ["avance", "All tests +2 · 3 rounds", 2, 3],
  ["superieur", "All tests +2 · Protection +1 · until the end of the session", 2, 4],
])("the degree %s has its own effect", async (degree, facts, bonus, protection) => {
  const { table, one, two, ally, cast } = scene();
  const card = await cast("monteeDeSeve", degree, [ally]);
  await table.playAutomatic(card, one, two);
  expect(two.text(card)).toContain(facts);
  expect(two.card(await two.queueDice(1).roll(ally, "aura")).total).toBe(String(5 + bonus));
  expect(table.read(ally, "protection.value")).toBe(protection);
});

test("each degree has its own number of targets", async () => {
  const { one, hero, ally } = scene();
  const dialog = (await one.openRoll(hero, "monteeDeSeve")).enter({ targets: [hero, ally] });
  expect(dialog.refusal).toBe("This reaches only 1 target.");
  expect(dialog.enter({ degree: "avance" }).refusal).toBeUndefined();
});

test("the end of the séance ends what lasts until then, and its undo brings that back", async () => {
  const { table, gm, one, hero, cast } = scene();
  await table.playAutomatic(await cast("monteeDeSeve", "superieur", []), one);
  const end = await gm.clock("closeSeance");
  expect(effectsOn(table, hero)).toEqual([]);
  await gm.take(end, "undo");
  expect(effectsOn(table, hero)).toEqual(["Rising Sap"]);
});

test("a failure waits for the point of Aspect that would turn it, and reaches nobody until then", async () => {
  const { table, one, two, ally, cast } = scene();
  const card = await cast("monteeDeSeve", "simple", [ally], 1);
  await table.playAutomatic(card, one, two);
  expect(table.awaited(card)).toMatchObject([{ decision: "spend" }]);
  expect(effectsOn(table, ally)).toEqual([]);
  await one.take(card, "concede");
  expect(table.awaited(card)).toEqual([]);
  await one.take(card, "undo");
  await one.take(card, "aspect");
  await table.playAutomatic(card, one, two);
  expect(effectsOn(table, ally)).toEqual(["Rising Sap"]);
});

test("automatic foes resist or suffer, take the damage less armour, and it is called off whole", async () => {
  const { table, gm, one, foes, cast } = scene();
  table.world.autoNpcs = true;
  const card = await cast("morsureDeLHiver", "avance", foes);
  await table.playAutomatic(card, gm.queueDice(1, 1, 6, 6), one);
  await one.queueDice(4, 5).click(card, "Roll damage");
  await table.playAutomatic(card, gm, one);
  const state = () =>
    foes.flatMap((foe) => [table.read(foe, "health.value"), table.read(foe, "characteristics.agilite")]);
  expect(state()).toEqual([16, 1, 22, 4]);
  expect(one.block(card).isSettled).toBe(true);
  await gm.take(card, "cancel");
  expect(state()).toEqual([22, 3, 22, 4]);
});

test("a resistance left blank is rolled against the degree's difficulty, and takes the effects on resistance", async () => {
  const { table, two, hero, ally, cast } = scene();
  table
    .actor(hero)
    .item("souffleDeGivre")
    .update({ workings: [{ resistance: "volonte" }] });
  const card = await cast("souffleDeGivre", "avance", [ally]);
  const dialog = await two.openOffer(card, "answer:resist");
  dialog.enter({ effects: [dialog.control("effects")!.options![0].value] });
  expect(dialog.text).toContain("Volonté 5 + Talisman, by night 2 Difficulty 16");
});

test("so does the resistance to an item", async () => {
  const { table, one, two, hero, ally } = scene();
  const dust = table.actor(hero).addItem({ type: "chiaroscuroGear", system: { workings: [{ resistance: "tir" }] } });
  const card = await one.post(hero, (client, actor) => declareUse(client, actor, dust.system), { targets: [ally] });
  expect((await two.openOffer(card, "answer:resist")).text).toContain("Talisman, by night +2");
});

test("the tracker lists a power among the attacks, with its odds", async () => {
  const { table, one, hero, foes } = scene();
  const choices = await attackChoices(one.client, table.actor(hero).system, [table.actor(foes[0]).system]);
  const choiceOf = (slug: string) => choices.find(({ item }) => item.slug === slug);
  expect(choiceOf("morsureDeLHiver")).toMatchObject({ isAimed: true, odds: expect.closeTo(0.973), refusal: undefined });
  expect(choiceOf("glypheDeTranchant")).toMatchObject({ isAimed: false });
});

test("a spell on targets is its caster's turn", async () => {
  const { table, one, hero, ally, cast } = scene();
  table.startCombat([hero]);
  await one.rollInitiative(hero);
  await cast("monteeDeSeve", "simple", [ally]);
  expect(table.rows).toMatchObject([{ done: true }]);
});

test("a power's dialog offers no healing, and says why", () => {
  const { table, hero } = scene();
  const impactOf = (ref: string) => {
    const item = table.actor(hero).item(ref).system;
    const working = workingAt(item, 0);
    const controls = workingForm(powerRulesOf(item)!, [], working, []).controls(working, []) as any[];
    const { options, hint } = controls.find((control) => control?.name === "impact");
    return [options.map(({ value }) => value), hint, controls.some((control) => control?.name === "degree")];
  };
  expect(impactOf("souffleDeGivre")).toEqual([["", "damage"], "CHIAROSCURO.refuse.noHealing", true]);
  expect(impactOf("lantern")).toEqual([["", "damage", "healing"], undefined, false]);
});

test.each([
  { system: { learnt: true, workings: [{ impact: "healing", amount: { base: 3 } }] } },
  { system: { learnt: true }, effects: [effectOf({ occasion: "given", modifiers: [modifier("healing", 1)] })] },
])("a healing spell that a macro wrote is refused", async (source) => {
  const { table, one, hero } = scene();
  const { id } = table.actor(hero).addItem({ type: "chiaroscuroPower", ...source });
  expect(await refusalOf(one.roll(hero, id))).toContain("no healing spell");
});

test("a power that is not learnt has no Use button", () => {
  const { table, hero } = scene();
  expect(table.actor(hero).addItem(table.packItem("monteeDeSeve")).system.isUsable).toBe(false);
});
