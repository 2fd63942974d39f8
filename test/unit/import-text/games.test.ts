import { beforeEach, expect, test } from "vitest";
import { importContext, readText } from "../support/import.ts";
import { speak } from "../support/language.ts";

beforeEach(() => speak("fr"));

async function sourcesOf(game: string, kind: string, ...lines: string[]) {
  const { entries } = readText(await importContext(game), game + kind, lines.join("\n"));
  expect(entries.flatMap(({ remarks }) => remarks).filter((remark) => remark.kind === "unreadable")).toEqual([]);
  return entries.map(({ source }) => source);
}

test("Prophecy's blocks may spell a label in two ways, and turn a page", async () => {
  const sources = await sourcesOf(
    "prophecy",
    "Npc",
    ...["Garde", "Caste : Combattant", "FOR 6 RES 7", "Compétences : Armes tranchantes 6, Es-", "quive 4"],
    ...["", "112", "PROPHECY", "", "Dragon", "Force 12 Résistance 11", "Homme de main", "FOR RES", "5 4"],
  );
  expect(sources).toMatchObject([
    { name: "Garde", system: { caste: "fighter", characteristics: { strength: 6, resistance: 7 } } },
    { name: "Dragon", system: { characteristics: { strength: 12, resistance: 11 } } },
    { name: "Homme de main", system: { characteristics: { strength: 5, resistance: 4 } } },
  ]);
  expect(sources[0]?.items?.map(({ name }) => name)).toEqual(["Armes tranchantes", "Esquive"]);
  expect(JSON.stringify(sources)).not.toContain("PROPHECY");
});

test("a spell names its sphere with no colon", async () => {
  expect(await sourcesOf("prophecy", "Spell", "Trait de feu", "Sphère du Feu", "Coût : 3")).toMatchObject([
    { name: "Trait de feu", system: { sphere: "fire", cost: 3 } },
  ]);
});

test("skills take the family that they stand under", async () => {
  const lines = ["Compétences physiques", "Combat", "Lasso", "Filet", "Mouvement", "Saut"];
  expect(await sourcesOf("prophecy", "Skill", ...lines)).toMatchObject([
    { name: "Lasso", system: { family: "combat" } },
    { name: "Filet", system: { family: "combat" } },
    { name: "Saut", system: { family: "movement" } },
  ]);
});

test("Loss's Traits may stand in brackets after their Vertu", async () => {
  const lines = ["Marchande", "Honneur 3 (Pouvoir 4, Empathie 5)", "Courage 2 (Puissance 2, Agilité 6)"];
  expect(await sourcesOf("loss", "Npc", ...lines)).toMatchObject([
    { name: "Marchande", system: { virtues: { honour: 3, courage: 2 }, traits: { power: 4, agility: 6 } } },
  ]);
});

test("Nadir's formulas are read in brackets or after a colon", async () => {
  expect(await sourcesOf("nadir", "Skill", "• Escalade (CORPS + Effort)", "• Pistage : SENS + Mémoire")).toMatchObject([
    { name: "Escalade", system: { first: "corps", second: "effort" } },
    { name: "Pistage", system: { first: "sens", second: "memoire" } },
  ]);
});

test("Chiaroscuro's weapons give their dice after their name", async () => {
  expect(await sourcesOf("chiaroscuro", "Weapon", "Épée : 2d6", "Hache 3d6")).toMatchObject([
    { name: "Épée", system: { dice: 2 } },
    { name: "Hache", system: { dice: 3 } },
  ]);
});

test("a table that lost its columns and has no header still gives its choices", async () => {
  expect(await sourcesOf("chiaroscuro", "Skill", "Natation Vigueur 2", "Vie de cour Aura 3")).toMatchObject([
    { name: "Natation", system: { characteristic: "vigueur", rank: 2 } },
    { name: "Vie de cour", system: { characteristic: "aura", rank: 3 } },
  ]);
});
