import { expect, test } from "vitest";
import { declareSign } from "../../../src/games/chiaroscuro/ui/declare.ts";
import { declareInitiative } from "../../../src/games/chiaroscuro/ui/initiative-dialog.ts";
import { refusalOf } from "../support/table.ts";
import { gather } from "./scene.ts";

test("a hidden difficulty shows neither odds nor advice", async () => {
  const { gm, one, hero } = gather("ysaure", "bastien");
  const dialog = await one.queueDice(3, 3).openRoll(hero, "vigilance", { difficulty: 13, hidden: true });
  expect(dialog.text).toContain("2d6");
  expect(dialog.text).not.toMatch(/%|13/);

  const card = await dialog.submit();
  await gm.take(card, "offerSpend");
  expect(one.text(card)).toContain("Obscur Aspect");
  expect(one.text(card)).not.toMatch(/13|failure|enough/i);
});

test("no difficulty is made up for a secret roll that has none", async () => {
  const { gm, one, hero } = gather("ysaure", "bastien");
  const card = await one.queueDice(3, 3).roll(hero, "vigilance", { hidden: true, skipDialog: true });
  expect(gm.card(card)).toMatchObject({ total: "10", target: undefined, verdict: undefined });
});

test("a private message mode withholds no initiative", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  table.startCombat([table.placeToken(hero)]);
  const card = await one.setMode("blind").queueDice(1).post(hero, declareInitiative);
  expect(one.text(card)).toContain("Clair Aspect");
  expect(table.rows[0].rank).toBe(10);
});

test("a private message mode withholds no sign", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  table.actor(hero).update({ "sign.characteristic": "" });
  await one.setMode("blind").queueDice(1).post(hero, declareSign);
  expect(table.read(hero, "sign.characteristic")).toBe("intellect");
});

test("a defence rolled against a blind attack stays secret once the attack is revealed", async () => {
  const { table, gm, one, hero } = gather("ysaure", "bastien");
  const foe = table.placeToken(table.importActor("cutthroat"));
  const attack = await one.target(foe).setMode("blind").queueDice(2, 2).roll(hero, "dagger");
  await gm.take(attack, "close");
  const defence = await gm.queueDice(4, 4).take(attack, "answer:defend");
  await gm.take(attack, "reveal");

  expect(one.sees(defence)).toBe(false);
  expect(one.text(attack)).toContain("The defence is not known yet.");
  expect(one.text(attack)).not.toMatch(/11|stopped|turns the failure/);
});

test("an attack's dialog gives the odds against a character's defence, not against an NPC's", async () => {
  const { table, one, hero, ally } = gather("ysaure", "bastien");
  const foe = table.placeToken(table.importActor("cutthroat"));
  expect((await one.target(ally).openRoll(hero, "dagger")).text).toMatch(/%/);
  expect((await one.target(foe).openRoll(hero, "dagger")).text).not.toMatch(/%/);
});

test.each([
  ["fails", 1],
  ["holds", 6],
])("the attacker's buttons do not tell that a secret defence %s", async (outcome, face) => {
  const { table, gm, one, hero } = gather("ysaure", "bastien");
  const foe = table.placeToken(table.importActor("cutthroat"));
  const attack = await one.target(foe).setMode("blind").queueDice(3, 3).roll(hero, "dagger");
  await gm.take(attack, "close");
  await gm.queueDice(face, face).take(attack, "answer:defend");
  await gm.take(attack, "reveal");

  expect(one.offers(attack).map(({ id }) => id)).toEqual(["aspect:clair"]);
  await refusalOf(one.take(attack, "damage"));
  expect(gm.text(attack)).toContain(outcome === "fails" ? "Roll damage" : "Accept the result");
});
