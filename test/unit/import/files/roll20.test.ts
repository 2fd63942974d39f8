import { expect, test } from "vitest";
import { readFile } from "../../../../src/core/engine/import/files/read-file.ts";
import { readOnto } from "../../../../src/core/engine/import/files/read-onto.ts";
import { TALENT_NAMES } from "../../../../src/games/loss/ui/import/convert/names.ts";
import { readerFor, readOne, refusalFrom, remarksOf, tableOf } from "./reader.ts";
import { roll20Character, roll20Export } from "./roll20.ts";

const table = tableOf("loss");
const reader = readerFor(table);
const converted = (changes: object = {}) => readOne(roll20Export(changes), reader);
const withoutIds = (value: object) => JSON.stringify(value).replace(/new\d{13}/g, "");

test("scores, pools, the Chant, Légende and coins have their fields", () => {
  const { source, system } = converted();
  expect(source).toMatchObject({ name: "Naïs d’Armanth", type: "lossCharacter", prototypeToken: { actorLink: true } });
  expect(system).toMatchObject({
    virtues: { honour: 6, courage: 7, wisdom: 5, faith: 0 },
    traits: { power: 2, empathy: 4, strength: 3, agility: 4, mind: 3, instinct: 2 },
    affinities: { honour: 1, courage: 0 },
    inspirations: { honour: 6, courage: 7, wisdom: 5, faith: 0 },
    destiny: 1,
    damageModifier: 1,
    wounds: 12,
    adjustments: { armour: 1 },
    legend: { level: 0, points: 2 },
    chant: { gravity: { score: 2, awakening: 3 } },
    chantSpecialisations: { gravity: { awakening: "Chute" } },
    story: { people: "Athémaïs", motivation: "Revoir la mer" },
    purse: { c1: 12, c3: 1 },
    experience: [{ amount: 25 }],
  });
});

test("rows become items in the sheet's order, beside every Talent and bare hands", () => {
  const { source, named } = converted({ scoreLienTotemique: "2" });
  const slugs = source.items.map(({ system }) => system.slug).filter(Boolean);
  expect(slugs.toSorted()).toEqual([...Object.keys(TALENT_NAMES), "bareHands"].sort());
  expect(converted().named("totemBond")).toBeUndefined();
  expect(named("melee").system).toMatchObject({ score: 5, specialisation: "Sabre", category: "combat" });
  const own = source.items.filter(({ system }) => !system.slug).map(({ name }) => name);
  expect(own).toEqual(["Corsaire", "Sabre", "Dague", "Pistolet", "Pied marin", "Dette", "Longue-vue", "Cuir bouilli"]);
  expect(named("Sabre").system).toMatchObject({ damage: 3, weaponClass: "long", cost: null, talent: "melee" });
  expect(named("Sabre").system.description).toContain("Vitesse</strong>: 2");
  expect(named("Pistolet").system).toMatchObject({ ranged: true, talent: "impulseurs" });
  expect(named("Corsaire").system.legend.level1).toBe("Connue dans les ports");
});

test("the notes keep the biography and what has no field, as text, but not the GM's secrets", () => {
  const { source, system, said } = converted({ modDegats: "1d10" });
  expect(system.notes).toMatch(/^<p>Née sur l’eau.<\/p>.*1d10.*xpRestante<\/strong>: 7.*Cicatrice &lt;b&gt;/);
  expect(JSON.stringify(source)).not.toContain("espionne");
  expect(said).toMatch(/GM’s notes are left out[^]*In the notes: .*Affinity.*xpRestante/);
});

test("a Détresse of 16 survives creation, and one never typed starts full", () => {
  const distressOf = (changes) => table.actor(table.createActor(converted(changes).source)).system.distress;
  expect(distressOf({ valuesagesse: "7" })).toBe(16);
  expect(distressOf({ valuesagesse: "7", niveaudetresse: undefined })).toBe(20);
});

test("the levels under the worst one ticked count at their own size", () => {
  expect(converted({ blessureLeger: "8", PointsGrave4: "5" }).system).toMatchObject({
    levels: { light: 8, grave: null },
    wounds: 19,
  });
});

test("the shapes of both extensions give the same character, whatever the case of the names", () => {
  const { character } = roll20Export();
  const shouting = roll20Character();
  for (const each of shouting.attributes) if (each.name.startsWith("value")) each.name = each.name.toUpperCase();
  for (const file of [roll20Character(), { schema_version: 2, ...character }, shouting]) {
    expect(withoutIds(readOne(file, reader).source)).toBe(withoutIds(converted().source));
  }
});

test("in a campaign, a character of another sheet keeps only itself out", () => {
  const stranger = { name: "Table", attributes: [{ name: "hp", current: 3 }] };
  const entries = readFile(JSON.stringify({ characters: [stranger, roll20Character()] }), reader);
  expect(entries.map(({ line, source }) => [line, source.name, source.type])).toEqual([
    [1, "Table", ""],
    [2, "Naïs d’Armanth", "lossCharacter"],
  ]);
  expect(entries[0].remarks).toMatchObject([{ kind: "unreadable" }]);
  expect(remarksOf(entries[0])[0]).toContain("not of a sheet that Quatuor reads");
});

test("Import Data keeps the actor's type, portrait and token, or refuses a type that stores something else", () => {
  const onto = (type: string, file: object = roll20Export()) =>
    readOnto(JSON.stringify(file), { type, img: "own.webp", prototypeToken: { name: "Old", width: 2 } }, reader);
  const read = onto("lossNpc");
  expect(read.source).toMatchObject({
    type: "lossNpc",
    img: "own.webp",
    prototypeToken: { name: "Naïs d’Armanth", width: 2 },
  });
  expect(remarksOf(read)[0]).toContain("this sheet stays");
  for (const type of ["lossMinion", "lossWeapon", "party"])
    expect(refusalFrom(() => onto(type))).toContain("of the type");
  expect(refusalFrom(() => onto("lossNpc", [roll20Export(), roll20Export()]))).toContain("holds 2 entries");
});
