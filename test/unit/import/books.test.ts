import { beforeEach, describe, expect, test } from "vitest";
import { readGrid } from "../../../src/core/data/import/read-grid.ts";
import { gameIdOf } from "../../../src/core/engine/actors/skills.ts";
import { formatOf } from "../../../src/core/engine/import/format.ts";
import { withDefaults } from "../../../src/core/engine/import/read-entries.ts";
import { importContext, readText } from "../support/import.ts";
import { speak } from "../support/language.ts";

beforeEach(() => speak("fr"));

async function read(type: string, text: string) {
  const context = await importContext(gameIdOf(type));
  const { entries } = readText(context, type, text);
  const made = entries.map(withDefaults);
  const { remarks } = readGrid(text, formatOf(context, type).labels);
  return {
    made,
    items: Object.fromEntries((made[0].items ?? []).map(({ name, system }) => [name, system])),
    isRefused: entries.some((entry) => entry.remarks.some(({ kind }) => kind === "unreadable")),
    ofRows: entries.map((entry) => entry.remarks.map(({ why }) => why.key)),
    ofText: remarks.map(({ line, why }) => `${line} ${why.key.split(".").at(-1)}`),
  };
}

describe("a value", () => {
  test.each([
    ["prophecySpell", "Coût", "6 points", { cost: 6 }],
    ["prophecySpell", "Coût", "4 PM", { cost: 4 }],
    ["nadirHeritage", "Actions", "2 actions", { actions: 2 }],
    ["prophecySpell", "Sphère", "des Vents", { sphere: "winds" }],
    ["prophecySpell", "Sphère", "Sphère de l’Ombre", { sphere: "shadow" }],
  ])("of a %s under %s may be %j", async (type, header, cell, system) => {
    const { made, isRefused } = await read(type, `Nom;${header}\nBrise;${cell}`);
    expect(isRefused).toBe(false);
    expect(made[0].system).toMatchObject(system);
  });

  test.each([
    ["nadirHeritage", "Actions", "2 heures"],
    ["prophecySpell", "Coût", "2 points par tour"],
    ["prophecySpell", "Sphère", "Boule de feu"],
  ])("of a %s under %s may not be %j", async (type, header, cell) => {
    expect((await read(type, `Nom;${header}\nBrise;${cell}`)).isRefused).toBe(true);
  });
});

describe("an NPC's list", () => {
  test.each([" et ", " / ", "/", " – ", " "])("of skills may be parted by %j", async (between) => {
    const { items } = await read("prophecyNpc", `Nom;Compétences\nGarde;Commandement 6${between}Esquive 5`);
    expect(items).toMatchObject({ Commandement: { value: 6 }, Esquive: { value: 5 } });
  });

  test("of weapons may end with « et », and a name may hold it", async () => {
    const { items } = await read("prophecyNpc", "Nom;Armes;Compétences\nGarde;épée et dague;Us et coutumes 3");
    expect(Object.keys(items)).toEqual(expect.arrayContaining(["Épée", "Dague", "Us et coutumes"]));
  });
});

test("a Loss weapon that takes after a bow shoots, in the world and on an NPC", async () => {
  expect((await read("lossWeapon", "Arme;Dégâts\nArc de chasse;4")).made[0].system).toMatchObject({ ranged: true });
  expect((await read("lossNpc", "Nom;Armes\nGarde;Arc de chasse")).items["Arc de chasse"].ranged).toBe(true);
});

test("a Nadir mastery that is worse than none is pointed out, in a list and on an NPC", async () => {
  const isDoubted = (keys: string[]) => keys.includes("NADIR.import.highMastery");
  const skills = await read("nadirSkill", "Escalade (CORPS + Effort) 3\nNage (CORPS + Vigueur) −3");
  expect(skills.ofRows.map(isDoubted)).toEqual([true, false]);
  const npcs = await read("nadirNpc", "Nom;Compétences\nGarde;Esquive 4\nBandit;Esquive +1");
  expect(npcs.ofRows.map(isDoubted)).toEqual([true, false]);
});

test("a Nadir bow does not parry, unless its row says so", async () => {
  const { made } = await read("nadirWeapon", "Arme;Dégâts;Parade\nArc long;2;\nArc ferré;2;oui");
  expect(made.map(({ system }) => system.parries)).toEqual([false, true]);
});

test("arms in a list may end with their value, but not with a bonus", async () => {
  const armours = await read("chiaroscuroArmour", "Cuir 1\nMailles 2");
  expect(armours.made).toMatchObject([
    { name: "Cuir", system: { protection: 1 } },
    { name: "Mailles", system: { protection: 2 } },
  ]);
  const weapons = await read("prophecyWeapon", "Gourdin FOR+5+1D10\nÉpée +1");
  expect(weapons.made).toMatchObject([
    { name: "Gourdin", system: { damage: { strength: 1, bonus: 5, dice: 1 } } },
    { name: "Épée +1" },
  ]);
});

describe("a heading", () => {
  test("that is no category leaves the others theirs", async () => {
    const { made } = await read("prophecySkill", "Combat\nLasso\nFouet\nDivers :\nVannerie\nMouvement\nVoltige");
    expect(made.map(({ system }) => system.family)).toEqual(["combat", "combat", undefined, "movement"]);
  });

  test("that names what is listed is no entry, and gives its category if it has one", async () => {
    const text = "Compétences de combat\nLasso\nFouet\nCompétences diverses\nVannerie";
    const { made, ofText, isRefused } = await read("prophecySkill", text);
    expect(made.map(({ name }) => name)).toEqual(["Lasso", "Fouet", "Vannerie"]);
    expect(made[1].system.family).toBe("combat");
    expect(ofText).toEqual(["1 heading", "4 heading"]);
    expect(isRefused).toBe(false);
  });

  test.each([
    ["Natation (Vigueur)\nCourse (Vigueur)\nArts du cirque\nJonglerie (Agilité)", 3],
    ["Natation\nCourse\n\nArts du cirque\nJonglerie\nFunambule", 4],
  ])("that could be a name is pointed out, and a colon settles it: %j", async (text, line) => {
    expect((await read("chiaroscuroSkill", text)).ofText).toEqual([`${line} maybeHeading`]);
    const settled = await read("chiaroscuroSkill", text.replace("cirque", "cirque :"));
    expect(settled.ofText).toEqual([`${line} heading`]);
    expect(settled.isRefused).toBe(false);
    expect(settled.made.map(({ name }) => name)).toContain("Jonglerie");
  });
});
