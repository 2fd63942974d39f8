import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { CHAMAN_TALENTS, TALENTS } from "../../../src/games/loss/data/talents.ts";
import { creationOf } from "../../../src/games/loss/rules/creation.ts";
import { COMBAT_TRAITS, type Scores } from "../../../src/games/loss/rules/scores.ts";

interface Entry {
  slug: string;
  type: string;
  system: Scores & { category: string; trait: string };
}

function entries(pack: string, type: string): Entry[] {
  return (parse(readFileSync(`packs/loss/${pack}.yaml`, "utf8")) as Entry[]).filter((entry) => entry.type === type);
}

it("offers in menus exactly the compendium's Talents, but for a chaman's", () => {
  const listed = Object.entries(TALENTS).flatMap(([category, slugs]) => slugs.map((slug) => [category, slug]));
  const all = [...listed, ...CHAMAN_TALENTS.map((slug) => ["spirituality", slug])];
  expect(entries("items", "lossSkill").map(({ slug, system }) => [system.category, slug])).toEqual(all);
});

it("rolls a combat Talent that a sheet lacks on the compendium's Trait", () => {
  const combat = entries("items", "lossSkill").filter(({ system }) => system.category === "combat");
  expect(Object.fromEntries(combat.map(({ slug, system }) => [slug, system.trait]))).toEqual(COMBAT_TRAITS);
});

it("builds the four sample characters within the limits of creation", () => {
  const samples = entries("actors", "lossCharacter").map(({ system }) => creationOf(system));
  expect(samples.map(({ spent, budget, warnings }) => [budget - spent, warnings])).toEqual(Array(4).fill([0, []]));
});
