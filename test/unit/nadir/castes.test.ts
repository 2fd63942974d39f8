import { expect, test } from "vitest";
import { TAKE_ITEMS } from "../../../src/core/engine/actors/take-items.ts";
import { type Caste, isHeld, isOfAnotherCaste, type Talent, talentsOf } from "../../../src/games/nadir/cards/castes.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { createTable, refusalOf } from "../support/table.ts";

const caste = (name: string, more = {}) => ({ type: "nadirCaste", name, slug: "", earlierNames: [], ...more }) as Caste;
const talent = (name: string, link: string, slug = "") => ({ type: "nadirTalent", name, slug, caste: link }) as Talent;

function offered(own: Caste, castes: Caste[], talents: Talent[], examples: Talent[] = []): string[] {
  return talentsOf(own, { castes, talents }, examples).map(({ name }) => name);
}

test("a Caste has the Talents that name it, however it is typed", () => {
  const talents = [talent("Knots", "pecheurs"), talent("Anvil", "Forgerons"), talent("Luck", "")];
  expect(offered(caste("Pêcheurs"), [], talents)).toEqual(["Knots"]);
});

test("the compendium's examples give way to the table's own Talents", () => {
  const table = createTable(nadir);
  const examples = table.catalogue().filter(({ type }) => type === "nadirTalent") as Talent[];
  const ward = caste("Ward", { slug: "ward" });
  expect(talentsOf(ward, { castes: [], talents: [] }, examples).map(({ slug }) => slug)).toEqual([
    "drilled",
    "hardened",
  ]);
  expect(offered(ward, [], [talent("Oath", "ward")], examples)).toEqual(["Oath"]);
});

test("a Caste that is renamed, in the world or on a sheet, keeps its Talents old and new", () => {
  const original = caste("Marins", { earlierNames: ["Pêcheurs"] });
  const talents = [talent("Knots", "Pêcheurs"), talent("Stars", "Marins")];
  for (const own of [caste("Pêcheurs"), caste("Marins"), caste("Marins du sud", { earlierNames: ["Marins"] })]) {
    expect(offered(own, [original], talents)).toEqual(["Knots", "Stars"]);
  }
});

test("a Caste made from a copy of another does not take its Talents", () => {
  const original = caste("Marins", { slug: "commoner", earlierNames: ["Pêcheurs"] });
  const copy = caste("Forgerons", { slug: "commoner", earlierNames: ["Marins", "Pêcheurs"] });
  const talents = [talent("Knots", "Pêcheurs"), talent("Stars", "Marins"), talent("Anvil", "Forgerons")];
  expect(offered(copy, [original, copy], talents)).toEqual(["Anvil"]);
});

test("a Talent is of another Caste only when it names one, and its owner has a different one", () => {
  const own = [caste("Marins")];
  const isForeign = (link: string, castes = own) => isOfAnotherCaste(talent("Any", link), castes, []);
  expect([isForeign("Forgerons"), isForeign("marins"), isForeign(""), isForeign("Forgerons", [])]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("an example is held under either language's name, and the table's own by its name alone", () => {
  const held = [talent("Drilled", "ward", "drilled")];
  expect(isHeld(talent("Rompu à l’exercice", "ward", "drilled"), held, true)).toBe(true);
  expect(isHeld(talent("Oath", "ward", "drilled"), held, false)).toBe(false);
});

function taking() {
  const table = createTable(nadir);
  const player = table.join("player1");
  const hero = table.importActor("tudwal", ["player1"]);
  const take = (source: object, seat = player) =>
    seat.command(hero, TAKE_ITEMS, { items: [{ _id: table.world.newId(), ...source } as never] });
  return { table, player, hero, take };
}

test("a Talent that is taken counts at once, even from another Caste, and is undone from the log", async () => {
  const { table, player, hero, take } = taking();
  await take(table.packItem("hardened"));
  expect(table.read(hero, "totals.volonte")).toBe(7);
  expect(await refusalOf(take(table.packItem("hardened")))).toContain("already has “Hardened”");
  await player.undoLogLine(hero);
  expect(table.read(hero, "totals.volonte")).toBe(8);
});

test("nobody takes an item for another's character, from another game, or with no name", async () => {
  const { table, hero, take } = taking();
  const hardened = table.packItem("hardened");
  await refusalOf(take(hardened, table.join("player2")));
  await refusalOf(take({ ...hardened, type: "lossSkill" }));
  await refusalOf(take({ ...hardened, name: "" }));
  expect(table.read(hero, "receipts")).toEqual([]);
});
