import { expect, test } from "vitest";
import { gather, press } from "./scene.ts";

test("a weapon finds a hand-made skill by its name, and keeps it through a renaming", async () => {
  const { table, one, hero } = gather("orsola", "ysaure");
  const actor = table.actor(hero);
  actor.item("melee").delete();
  const skill = actor.addItem({ type: "chiaroscuroSkill", name: "melee ", system: { rank: 2 } });
  const rankOfAttack = async () => table.card(await one.roll(hero, "dagger")).data.rank;
  expect(await rankOfAttack()).toBe(2);
  skill.rename("Knife work");
  expect(await rankOfAttack()).toBe(2);
});

test("Arcanes, Mystères and powers follow a hand-made skill that is renamed", async () => {
  const { table, one, hero } = gather("orsola", "ysaure");
  const actor = table.actor(hero);
  const skill = actor.addItem({ type: "chiaroscuroSkill", name: "Song", system: { rank: 1 } });
  for (const slug of ["gardeDuSeuil", "briseSilencieuse", "appelDesBetes"]) {
    actor.addItem(table.packItem(slug, { skill: "song", learnt: true }));
  }
  skill.rename("Chant");
  const { text } = await one.openRoll(hero, "appelDesBetes");
  expect(text).toContain("2d6");
  expect(text).toContain(`${actor.item("gardeDuSeuil").name} +2`);
  expect(text).toContain("Silent Breeze");
});

test("a power whose skill is missing is untrained on that skill's characteristic, and says so", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  table.actor(hero).addItem(table.packItem("appelDesBetes", { learnt: true }));
  const dialog = await one.openRoll(hero, "appelDesBetes");
  expect(dialog.text).toContain("Untrained: the sheet has no skill");
  const card = await dialog.submit();
  expect(one.text(card)).toContain("Untrained: the sheet has no skill");
  expect(table.card(card).data).toMatchObject({ rank: 0, characteristic: "intuition" });
});

test("a weapon that names no skill says so", async () => {
  const { table, one, hero } = gather("ysaure", "bastien");
  table.actor(hero).item("dagger").update({ skill: "" });
  expect(one.text(await one.roll(hero, "dagger"))).toContain("this item names no skill");
});

test("a learning roll stops saying untrained once another skill is picked", async () => {
  const { table, one, hero } = gather("orsola", "ysaure");
  const mystere = table.actor(hero).addItem(table.packItem("briseSilencieuse", { bought: true }));
  const dialog = await one.open(() => press(one, hero, "learn", mystere.id));
  expect(dialog.text).toContain("no skill “Stealth”");
  expect(dialog.enter({ skill: table.actor(hero).item("recherche").id }).text).not.toContain("no skill “Stealth”");
});

test("a roll link to a skill that the character lacks rolls its usual characteristic", async () => {
  const { table, one, hero } = gather("bastien", "ysaure");
  const card = await one.roll(hero, "furtivite");
  expect(table.card(card).data).toMatchObject({ rank: 0, characteristic: "agilite" });
  expect(one.text(card)).toContain("no skill “Stealth”");
});
