import { expect, it } from "vitest";
import {
  type Build,
  type BuildSkill,
  combatWarnings,
  creationCounters,
  skillWarnings,
  traitWarnings,
} from "../../../src/games/nadir/rules/creation.ts";
import { type Gift, giftEffects } from "../../../src/games/nadir/rules/gifts.ts";
import { DEFAULT_HOUSE, HOUSE } from "../../../src/games/nadir/rules/house.ts";
import { formulaOf, skillBase, skillRatio, startingMasteries } from "../../../src/games/nadir/rules/skills.ts";
import { PRIMARY_IDS, TREE, diceForScore, scores } from "../../../src/games/nadir/rules/traits.ts";

const traits = {
  conscience: 2,
  perception: 9,
  memoire: 4,
  intellect: 5,
  psyche: 6,
  volonte: 7,
  observance: 8,
  manifestation: 9,
  vigueur: 10,
  dexterite: 11,
  effort: 12,
  reflexes: 8,
  presence: 3,
  charisme: 4,
};
const all = scores({ traits });
const skill = (changes: Partial<BuildSkill> = {}): BuildSkill => ({
  name: "Pister",
  category: "savoirFaire",
  use: "general",
  mastery: 1,
  specialisations: 0,
  ...changes,
});
const build = (changes: Partial<Build>): Build => ({
  traits,
  scores: all,
  skills: [],
  literate: false,
  ward: false,
  ...changes,
});
const keys = (phrases: { key: string }[]) => phrases.map(({ key }) => key.replace("NADIR.warn.", ""));
const fighting = (...masteries: number[]) => masteries.map((mastery) => skill({ use: "combat", mastery }));

it("a TRAIT is the sum of its Traits unless overridden", () => {
  expect(all).toMatchObject({ sens: 11, esprit: 9, ego: 13, lien: 17, corps: 21, acte: 20, aura: 7 });
  expect(scores({ traits, overrides: { sens: 15, ego: null } })).toMatchObject({ sens: 15, ego: 13, perception: 9 });
});

it("warns about a score of 1 and a score off the scale", () => {
  expect(traitWarnings(build({}))).toEqual([]);
  expect(keys(traitWarnings(build({ scores: { ...all, psyche: 1, effort: 13 } })))).toEqual(["peerless", "offScale"]);
});

it("the tree holds each TRAIT once, AURA and SENS at the top", () => {
  expect([TREE.root, ...TREE.somatique, ...TREE.pneumatique].sort()).toEqual([...PRIMARY_IDS].sort());
  expect([TREE.somatique.at(-1), TREE.pneumatique.at(-1)]).toEqual(["aura", "sens"]);
});

it("derives the Qualités, each with its dice", () => {
  expect(all).toMatchObject({ coeur: 8, endurance: 17, decision: 17, elusivite: 21 });
  expect((["coeur", "endurance", "decision", "elusivite", "sens", "effort"] as const).map(diceForScore)).toEqual([
    "d20",
    "d20",
    null,
    "3d12",
    "d20",
    "d10",
  ]);
});

it("a base is a TRAIT and a Trait, or three Traits", () => {
  expect(skillBase(["sens", "memoire"], all)).toBe(15);
  expect(skillBase(["effort", "memoire", "psyche"], all)).toBe(22);
  for (const formula of [[], ["sens"], ["sens", "ego"], ["effort", "memoire"], ["sens", "effort", "psyche"]]) {
    expect(() => skillBase(formula, all)).toThrow(/formula/);
  }
});

it("allows two thirds of Connaissances to a reader, and one third to others", () => {
  const mix = (known: number, done: number) => [
    ...Array<"connaissance">(known).fill("connaissance"),
    ...Array<"savoirFaire">(done).fill("savoirFaire"),
  ];
  expect([mix(4, 2), mix(5, 2)].map((list) => skillRatio(list, true).balanced)).toEqual([true, false]);
  expect([mix(2, 4), mix(2, 3), []].map((list) => skillRatio(list, false).balanced)).toEqual([true, false, true]);
  expect(keys(skillWarnings(build({ skills: [skill({ category: "connaissance", mastery: -10 })] })))).toEqual([
    "mastery",
    "ratioIlliterate",
  ]);
});

it("a combat skill is ACTE and a Trait, and Esquive rests on Élusivité", () => {
  const menus = { first: "memoire", second: "effort", third: "psyche" } as const;
  expect(formulaOf({ ...menus, use: "combat" })).toEqual(["acte", "effort"]);
  expect(skillBase(formulaOf({ ...menus, use: "dodge" }), all)).toBe(21);
  expect(formulaOf({ ...menus, use: "general" })).toHaveLength(3);
  expect(formulaOf({ ...menus, first: "sens", use: "general" })).toEqual(["sens", "effort"]);
});

it("a Ward has three choices, and anyone else starts at +1", () => {
  expect([1, 2, 3, 4].map((count) => startingMasteries(true, count))).toEqual([
    [-5],
    [-3, -3],
    [-3, -1, 1],
    [-3, -1, 1, 1],
  ]);
  expect(startingMasteries(false, 2)).toEqual([1, 1]);
  expect(combatWarnings(build({ ward: true, skills: fighting(1, -3, -1) }))).toEqual([]);
  expect(keys(combatWarnings(build({ ward: true, skills: fighting(-3, 1) })))).toEqual(["wardSpread"]);
  expect(keys(combatWarnings(build({})))).toEqual(["noCombatSkill"]);
});

it("counts creation points past what is free, and skills given up", () => {
  const skills = [...fighting(-4, -3), skill({ mastery: -1, specialisations: 1 })];
  expect(creationCounters(build({ ward: true, skills }), { ...DEFAULT_HOUSE, skillBudget: 8 })).toEqual({
    traits: { spent: 70, budget: 0 },
    skills: { spent: 4, budget: 8 },
    mastery: { spent: 3, budget: 0 },
  });
});

it("a Talent changes one Trait once, and all that derives from it follows", () => {
  const talent: Gift = {
    key: "swift",
    name: "Vif",
    trait: "reflexes",
    traitBy: -1,
    skill: "ride",
    skillBy: -2,
    action: "draw",
    actionBy: -1,
  };
  const effects = giftEffects([talent, talent]);
  const changed = scores({ traits, extras: effects.traits });
  expect(changed).toMatchObject({ reflexes: 7, acte: 19, decision: 16, elusivite: 20, coeur: 8 });
  expect(skillBase(["acte", "reflexes"], changed)).toBe(26);
  expect(effects.skills.get("ride")).toEqual([{ label: "Vif", value: -2 }]);
  expect(effects).toMatchObject({ costs: { draw: -1 }, repeated: ["Vif"] });
});

it("refuses house rules that make no sense", () => {
  const checking = (changes: object) => () => {
    HOUSE.check({ ...DEFAULT_HOUSE, ...changes });
  };
  expect(checking({})).not.toThrow();
  expect(checking({ woundPenalties: [] })).toThrow(/woundPenalties/);
  expect(checking({ woundPenalties: [1, -1] })).toThrow(/woundPenalties/);
  expect(checking({ destiny: "often" })).toThrow(/destiny/);
  expect(checking({ freeMoves: -1 })).toThrow(/freeMoves/);
});
