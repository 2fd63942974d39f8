import { beforeEach, describe, expect, test } from "vitest";
import { readGrid } from "../../../src/core/data/import/read-grid.ts";
import { tableText } from "../../../src/core/data/import/table-text.ts";
import { blankRows, exportRows } from "../../../src/core/engine/import/export-table.ts";
import { formatOf } from "../../../src/core/engine/import/format.ts";
import { guessType } from "../../../src/core/engine/import/guess-type.ts";
import { withDefaults } from "../../../src/core/engine/import/read-entries.ts";
import type { ItemSource, Remark } from "../../../src/core/engine/import/shapes.ts";
import { gameIdOf } from "../../../src/core/engine/actors/skills.ts";
import { phraseText } from "../../../src/core/engine/text.ts";
import { importContext, readText } from "../support/import.ts";
import { asLine, speak } from "../support/language.ts";

beforeEach(() => speak("fr"));

const said = (remarks: Remark[]) => remarks.map(({ kind, why }) => `${kind}: ${asLine(phraseText(why))}`);

async function read(type: string, text: string, world: ItemSource[] = [], chosen = {}) {
  const { mapping, remarks, entries } = readText(await importContext(gameIdOf(type), world), type, text, chosen);
  const [entry] = entries;
  const made = withDefaults(entry);
  const items = Object.fromEntries((made.items ?? []).map(({ name, system }) => [name, system]));
  return { mapping, entries, entry, made, items, ofColumns: said(remarks), ofRow: said(entry.remarks) };
}

describe("columns", () => {
  test.each([
    ["fr", "Compétence\tCaractéristique\tRang"],
    ["en", "Compétence\tCaractéristique\tRang"],
    ["fr", "Skill\tCharacteristic\tRank"],
    ["fr", "NOM\tcarac.\tNiveau"],
    ["en", "competences\tCARACTERISTIQUE (usuelle)\tniv"],
  ] as const)("are known in %s under %j", async (lang, header) => {
    speak(lang);
    const { entries, ofColumns, ofRow } = await read("chiaroscuroSkill", `${header}\nNatation\tVigueur\t2`);
    expect(entries.map(({ source }) => source)).toEqual([
      { type: "chiaroscuroSkill", name: "Natation", system: { characteristic: "vigueur", rank: 2 } },
    ]);
    expect([...ofColumns, ...ofRow]).toEqual([]);
  });

  test("are guessed from what they hold, which is said", async () => {
    const { mapping, ofColumns } = await read("chiaroscuroWeapon", "Hache\tMêlée\t2d6\nFronde\tTir\t1D6");
    expect(mapping).toEqual(["name", "skill", "dice"]);
    expect(ofColumns).toHaveLength(3);
    expect(ofColumns[2]).toMatch(/^guessed: .*2d6.*Dés de dégâts/);
  });

  test("that mean nothing, several things or what the sheet works out are ignored, each with its reason", async () => {
    const text = "Nom;Page;INT;Initiative;VIG\nLoup;12;1;7;4";
    const { entry, ofColumns } = await read("chiaroscuroNpc", text);
    expect(entry.source.system).toEqual({ characteristics: { vigueur: 4 } });
    expect(ofColumns).toEqual([
      expect.stringMatching(/^ignored: .*Page/),
      expect.stringMatching(/^ignored: .*INT.*Intellect · Intuition/),
      expect.stringMatching(/^ignored: .*Initiative.*calcule/),
    ]);
    const remapped = await read("chiaroscuroNpc", text, [], { 2: "characteristics.intuition", 4: "" });
    expect(remapped.entry.source.system).toEqual({ characteristics: { intuition: 1 } });
  });

  test("of prices wait for the table's coins to be named", async () => {
    const { ofColumns } = await read("nadirGear", "Nom;Prix\nCorde;3");
    expect(ofColumns).toEqual([expect.stringMatching(/^ignored: .*monnaies/)]);
  });
});

describe("values", () => {
  const damage = (strength: number, bonus: number, dice: number) => ({ damage: { strength, bonus, dice } });

  test.each([
    ["prophecyWeapon", "Dommages", "FOR x 2 + 3 + 1D10", damage(2, 3, 1)],
    ["prophecyWeapon", "dmg", "(2×Force) − 1 + 2d10", damage(2, -1, 2)],
    ["prophecyWeapon", "Dégâts", "14+D10", damage(0, 14, 1)],
    ["prophecyWeapon", "Init.", "−2", { initiative: -2 }],
    ["prophecyWeapon", "Portée", "15 m / 30 m", { range: { effective: 15, max: 30 } }],
    ["prophecyWeapon", "Compétence", "Edged weapons", { skill: "edgedWeapons" }],
    ["prophecyWeapon", "Prix", "2 dracs d'or et 3 da", { price: { c3: 2, c2: 3 } }],
    ["prophecyWeapon", "Prix (df)", "1 200", { price: { c0: 1200 } }],
    ["prophecyArmour", "Encombrement", "-2", { encumbrance: 2 }],
    ["prophecySpell", "Temps", "2 tours", { time: { value: 2, unit: "rounds" } }],
    ["prophecySpell", "Sphère", "Dreams", { sphere: "dreams" }],
    ["prophecySpell", "Effet", "1 < 2 <b>", { description: "<p>1 &lt; 2 &lt;b&gt;</p>" }],
    ["chiaroscuroSkill", "Rang", "Expert", { rank: 2 }],
    ["chiaroscuroSkill", "Défense", "oui", { defends: true }],
    ["chiaroscuroWeapon", "Dégâts", "2d6", { dice: 2 }],
    ["chiaroscuroPower", "Saison", "Été", { path: "ete", form: "quarte" }],
    ["lossWeapon", "Classe", "longue", { weaponClass: "long" }],
    ["lossWeapon", "Prix", "5 po", { price: { c3: 5 } }],
    ["nadirSkill", "Formule", "Effort + corps", { first: "corps", second: "effort", use: "general" }],
    ["nadirSkill", "Formule", "Élusivité", { use: "dodge" }],
  ])("a %s's %s may be %j", async (type, header, cell, system) => {
    const { entry } = await read(type, `Nom\t${header}\nChose\t${cell}`);
    expect(entry.source.system).toEqual(system);
  });

  test.each([
    ["prophecyWeapon", "Dégâts", "2d6", "FOR x 2 + 3 + 1D10"],
    ["prophecyWeapon", "Dégâts", "(FOR + 3) x 2", "FOR x 2 + 3 + 1D10"],
    ["prophecyWeapon", "Dégâts", "+10", "FOR x 2 + 3 + 1D10"],
    ["prophecyWeapon", "Dégâts", "FOR x 11", "de 0 à 10"],
    ["prophecyWeapon", "Prix", "12", "Drac de fer"],
    ["prophecyWeapon", "Init", "1,5", "nombre entier"],
    ["chiaroscuroSkill", "Caractéristique", "Int", "Intellect · Vigueur"],
    ["chiaroscuroWeapon", "Dégâts", "2d10", "d6"],
    ["nadirSkill", "Formule", "CORPS + ACTE", "un TRAIT et un Trait"],
  ])("a %s's %s may not be %j: the line, the value and the fix are named", async (type, header, cell, fix) => {
    const { entry, ofRow } = await read(type, `Nom\t${header}\nChose\t${cell}`);
    expect(entry.remarks).toMatchObject([{ kind: "unreadable", line: 2 }]);
    for (const words of [header, cell, fix]) expect(ofRow[0]).toContain(words);
  });

  test("in brackets are read, part of the name, or reported", async () => {
    const { entries } = await read("nadirSkill", "Escalade (CORPS + Effort)\nLangues (latin)\nNage (CORPS + Efort)");
    expect(entries[0].source).toMatchObject({ name: "Escalade", system: { first: "corps", second: "effort" } });
    expect(entries[0].remarks).toEqual([]);
    expect(entries[1].source.name).toBe("Langues (latin)");
    expect(said(entries[1].remarks)).toEqual([expect.stringMatching(/^guessed: .*SENS \+ Conscience/)]);
    expect(entries[2].remarks).toMatchObject([{ kind: "unreadable", line: 3 }]);
  });

  test("of the compendium's skill go to a new namesake, and never to an update", async () => {
    const { entry, made } = await read("chiaroscuroSkill", "Nom;Rang\nDodge;2");
    expect(entry.source.system).toEqual({ rank: 2 });
    expect(made.system).toMatchObject({ slug: "esquive", characteristic: "agilite", defends: true, rank: 2 });
  });
});

describe("an NPC", () => {
  test("has skills as a list or as columns, the world's weapons, full pools and its armour on", async () => {
    const world = [{ type: "prophecyWeapon", name: "Épée", system: { damage: { strength: 2, bonus: 1, dice: 1 } } }];
    const text = [
      "Nom;FOR;RÉS;Maîtrise;Compétences;Bouclier;Armes;Armure",
      "Garde;6;7;2;Esquive 4, Tranchantes 6, Cuisine (Manuel) 2;3;épée, Arc;5",
    ].join("\n");
    const { made, items, ofRow } = await read("prophecyNpc", text, world);
    expect(made.system).toMatchObject({
      characteristics: { strength: 6, resistance: 7 },
      mastery: { value: 2, max: 2 },
    });
    expect(items).toMatchObject({
      Esquive: { slug: "dodge", value: 4 },
      "Armes tranchantes": { value: 6 },
      Cuisine: { attribute: "manual", value: 2 },
      Bouclier: { slug: "shield", value: 3 },
      Épée: { damage: { strength: 2 }, equipped: true },
      Arc: { slug: "bow" },
      "Armes à projectiles": { slug: "missileWeapons" },
      Armure: { protection: 5, equipped: true },
    });
    for (const words of ["Tranchantes", "Cuisine", "Armes à projectiles", "Volonté 5"]) {
      expect(ofRow.join()).toContain(words);
    }
  });

  test("is read from a stat block, with its Vitalité full", async () => {
    const text = "Ours\nVigueur 6 Agilité 2 Vitalité 40\nCompétences : Mêlée Expert\nArme : Griffes\nDégâts : 3d6";
    const { made, items } = await read("chiaroscuroNpc", text);
    expect(made.system).toMatchObject({ vitality: 40, health: { value: 40 } });
    expect(items).toEqual({ Mêlée: expect.objectContaining({ rank: 2 }), Griffes: { dice: 3, skill: "melee" } });
  });

  test("of Nadir keeps a TRAIT that is not the sum of its Traits, and its negative maîtrises", async () => {
    const text = "Nom;Vigueur;Dextérité;CORPS;ACTE;Compétences\nOgre;8;7;15;14;Épées −2, Escalade (CORPS + Effort) -1";
    const { made, items } = await read("nadirNpc", text);
    expect(made.system.overrides).toEqual({ corps: null, acte: 14 });
    expect(items).toMatchObject({ Épées: { mastery: -2 }, Escalade: { first: "corps", mastery: -1 } });
  });

  test.each(["chiaroscuroNpc", "nadirNpc", "prophecyNpc", "lossMinion"])(
    "%s with no weapon fights bare-handed",
    async (type) => {
      const { entry, made } = await read(type, "Nom;Notes\nBadaud;Il passe.");
      expect(made.items?.map((item) => item.type.replace(/^[a-z]+/, ""))).toEqual(["Weapon", "Skill"]);
      expect(entry.source.items).toBeUndefined();
    },
  );
});

test.each([
  ["chiaroscuro", "Compétence\tCaractéristique\nNatation\tVigueur", "chiaroscuroSkill"],
  ["chiaroscuro", "Hache\t2d6\nFronde\t1d6", "chiaroscuroWeapon"],
  ["nadir", "Escalade (CORPS + Effort)\nChasse (SENS + Mémoire)", "nadirSkill"],
  ["prophecy", "Nom;Sphère;Coût\nBraise;Feu;2", "prophecySpell"],
  ["prophecy", "Garde\nFOR 6 RÉS 5 INT 4\nCompétences : Esquive 4", "prophecyNpc"],
  ["loss", "Nom;Honneur;Courage\nRufus;4;6", "lossNpc"],
  ["loss", "Pomme\nPoire", undefined],
  ["prophecy", "Nom;Protection\nChose;2", undefined],
])("in %s, %j is guessed to be %s", async (game, text, type) => {
  expect(guessType(await importContext(game), (labels) => readGrid(text, labels))).toBe(type);
});

describe("an export", () => {
  const skill = (name: string, value: number) => ({
    _id: name.padEnd(16, "0"),
    type: "prophecySkill",
    name,
    system: { value },
  });
  const items = [skill("Esquive", 4), skill("Jeu", 2), skill("Lois", 0)];
  const guard = { type: "prophecyNpc", name: "=Garde", system: { notes: "<p><em>Las</em></p>" }, items };

  test("takes what was edited in its cells over what it kept", async () => {
    const context = await importContext("prophecy");
    const text = tableText(exportRows([guard], formatOf(context, guard.type)), "file");
    expect(text).toContain("'=Garde;5;");
    expect(guessType(context, (labels) => readGrid(text, labels))).toBe(guard.type);
    const edited = text.replace("Esquive 4, Jeu 2", "Esquive 6").replace(";Las;", ";Reposé;");
    const [{ source }] = readText(context, guard.type, edited).entries;
    expect(source).toMatchObject({ name: "=Garde", system: { notes: "<p>Reposé</p>" } });
    expect(source.items).toMatchObject([skill("Esquive", 6), { name: "Lois" }]);
  });

  test("shows a weapon's damage, which can be edited there", async () => {
    const context = await importContext("prophecy");
    const axe = { _id: "axe".padEnd(16, "0"), type: "prophecyWeapon", name: "Hache", system: { hands: 2 } };
    const text = tableText(exportRows([{ ...guard, items: [axe] }], formatOf(context, guard.type)), "file");
    const [{ source }] = readText(context, guard.type, text.replace("(FOR + 1D10)", "(FOR x 2 + 1D10)")).entries;
    expect(source.items).toMatchObject([{ ...axe, system: { hands: 2, damage: { strength: 2 } } }]);
  });

  test("whose kept data were cut short is refused", async () => {
    const { ofRow } = await read("prophecyNpc", 'Nom\tDonnées Quatuor\nGarde\t{"type":"prophecyNpc","sys');
    expect(ofRow).toEqual([expect.stringMatching(/^unreadable: .*exportez de nouveau/)]);
  });

  test("of nothing but the usual columns is the blank table", async () => {
    expect(blankRows(formatOf(await importContext("nadir"), "nadirSkill"))).toEqual([
      ["Nom", "Formule", "Catégorie", "Usage", "Description"],
    ]);
  });
});

test("a game with no vocabulary imports by its schemas alone", async () => {
  const context = { ...(await importContext("loss")), vocabulary: { types: {} } };
  const [skill] = readText(context, "lossSkill", "Nom;Trait habituel;Score\nNage;Agilité;2").entries;
  expect(skill.source.system).toEqual({ trait: "agility", score: 2 });
  const [npc] = readText(context, "lossNpc", "Nom;HON;Talents\nRufus;4;Esquive 3").entries;
  expect(npc.source).toMatchObject({ system: { virtues: { honour: 4 } }, items: [{ system: { score: 3 } }] });
});
