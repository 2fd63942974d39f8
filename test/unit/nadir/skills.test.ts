import { expect, test } from "vitest";
import { writeCombatChoice } from "../../../src/games/nadir/ui/combat-skills.ts";
import { askCombatSkills } from "../../../src/games/nadir/ui/combat-skills-dialog.ts";
import { attack, scene } from "./scene.ts";

const handMade = (name: string, system: object) => ({ type: "nadirSkill", name, system });

test("a weapon finds a hand-made skill by its name, and keeps it through a renaming", async () => {
  const { table, ward, player } = scene();
  table.actor(ward).item("swords").delete();
  const skill = table.actor(ward).addItem(handMade("epees", { use: "combat", mastery: -5 }));
  expect(player.text(await player.roll(ward, "Sword"))).toContain("Threshold 14");
  skill.rename("Blades");
  expect(player.text(await player.roll(ward, "Sword"))).toContain("Threshold 14");
});

test("a gift finds its skill by name, or by the id that release 1.0 stored", async () => {
  const { table, ward, player } = scene();
  const skill = table.actor(ward).addItem(handMade("Stars", { first: "corps", second: "effort", mastery: 0 }));
  table.actor(ward).addItem({ type: "nadirTalent", name: "By id", system: { skill: skill.id, skillBy: -1 } });
  table.actor(ward).addItem({ type: "nadirTalent", name: "By name", system: { skill: "stars", skillBy: -2 } });
  expect(player.text(await player.roll(ward, "Stars"))).toContain("Threshold 15");
});

test("a weapon without its skill says so, in the dialog and on the card, for an attack and a parry", async () => {
  const { table, place, ward, gm, player } = scene();
  const notice = "Untrained: the sheet has no skill “Swords”.";
  table.actor(ward).item("swords").delete();
  const dialog = await player.openRoll(ward, "Sword");
  expect(dialog.text).toContain(notice);
  expect(player.text(await dialog.submit())).toContain(notice);
  const blow = await attack(gm, place("raider"), "Great axe", [ward], 9, 9, 9);
  expect(player.text(await player.click(blow, "Parry"))).toContain(notice);
});

test.each([
  ["tracking", "d20", 17],
  ["song", "d10", 9],
  ["axes", "3d12", 22],
  ["dodge", "3d12", 20],
])("without the skill %s, a %s is rolled against %i", async (slug, dice, threshold) => {
  const { table, ward, player } = scene();
  table.actor(ward).item("dodge").delete();
  const card = await player.roll(ward, slug);
  expect(table.card(card).data.dice).toBe(dice);
  expect(player.text(card)).toMatch(new RegExp(`Untrained: the sheet has no skill.*Threshold ${threshold}`));
});

/** Maelwen, who has Swords, Spears and Brawling, reopens her choice and takes Knives and Brawling. */
async function newChoice() {
  const { table, ward, player } = scene();
  const idOf = (slug: string) => table.actor(ward).item(slug).id;
  const examples = [{ value: "knives", label: "Knives" }];
  const dialog = await player.open(() => askCombatSkills(player.client, table.actor(ward).system, examples));
  const { text } = dialog.enter({ count: 2, "skills.0": "knives", "skills.1": idOf("brawling") });
  return { idOf, text, choice: (await dialog.submit())! };
}

test("a Ward who chooses again gives up the other combat skills, and is told so first", async () => {
  const { idOf, text, choice } = await newChoice();
  expect(text).toContain("“Swords” is given up");
  expect(choice).toEqual({
    added: [{ slug: "knives", mastery: -3 }],
    kept: [{ id: idOf("brawling"), mastery: -3, formerMastery: 1 }],
    dropped: [idOf("swords"), idOf("spears")],
  });
});

test("anyone else keeps their further combat skills", async () => {
  const { table, place, gm } = scene();
  const choice = await askCombatSkills(gm.client, table.actor(place("raider")).system, []);
  expect(choice).toMatchObject({ kept: [{ mastery: 1 }], dropped: [] });
});

test("a choice whose last write fails leaves the skills as they were", async () => {
  const { idOf, choice } = await newChoice();
  const before = { [idOf("swords")]: -3, [idOf("spears")]: -1, [idOf("brawling")]: 1 };
  const masteries = { ...before };
  const actor: any = {
    async createEmbeddedDocuments(_name, [source]) {
      masteries.created = source.system.mastery;
      return [{ id: "created" }];
    },
    async updateEmbeddedDocuments(_name, updates) {
      for (const { _id, system } of updates) masteries[_id] = system.mastery;
    },
    async deleteEmbeddedDocuments(_name, ids) {
      if (!ids.includes("created")) throw new Error("Connection lost");
      delete masteries.created;
    },
  };
  const examples = [{ slug: "knives", name: "Knives", typeName: "Skill", source: {} }];
  await expect(writeCombatChoice(actor, choice, examples)).rejects.toThrow("Connection lost");
  expect(masteries).toEqual(before);
});
