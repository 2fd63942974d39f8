/** How Chiaroscuro's tables and stat blocks are written. */
import type { TypeVocabulary, Vocabulary } from "../../../../core/engine/index.ts";
import { sum } from "../../../../core/rules/index.ts";
import { pathLabel, rankLabel } from "../../cards/labels.ts";
import { CHARACTERISTICS } from "../../rules/characteristics.ts";
import { DEGREES, PATHS } from "../../rules/magic.ts";
import { RANKS } from "../../rules/test.ts";

const SCORES = CHARACTERISTICS.map((id) => `characteristics.${id}`);
const LORE = { hidden: ["triesLeft"], whenOwned: { learnt: true } };

const ACTOR: TypeVocabulary = {
  usual: [...SCORES, "vitality", "chiaroscuroSkill", "chiaroscuroWeapon", "chiaroscuroArmour", "chiaroscuroPower"],
  names: {
    vitality: ["vitalité", "vitality", "VIT", "PV", "HP", "points de vie"],
    "characteristics.intellect": ["ITL", "intel"],
    "characteristics.intuition": ["ITU", "intu"],
    "aspect.clair": ["clair"],
    "aspect.obscur": ["obscur"],
    "sign.name": ["signe", "sign"],
    chiaroscuroPower: ["sort", "spell"],
  },
  hidden: ["restOwed"],
  derived: ["initiative", "init"],
  essentials: () => [...SCORES, "vitality"],
  starting({ system, items = [] }) {
    const mysteres = items.filter(({ type }) => type === "chiaroscuroMystere");
    return { "health.value": Number(system.vitality) + sum(mysteres.map((item) => Number(item.system.vitality))) };
  },
};

export const vocabulary: Vocabulary = {
  types: {
    chiaroscuroSkill: {
      usual: ["characteristic", "rank", "defends"],
      main: "rank",
      names: {
        characteristic: ["carac", "caract", "attribut", "attribute", "stat"],
        rank: ["niveau", "niv", "level", "valeur", "value", "score"],
        defends: ["défense", "defence", "defense"],
      },
      choices: { rank: Object.fromEntries(RANKS.map((_, rank) => [rank, rankLabel(rank)])) },
      essentials: () => ["characteristic"],
    },
    chiaroscuroWeapon: {
      usual: ["dice", "skill", "ranged", "price"],
      main: "dice",
      names: { dice: ["dés"] },
      links: { ammunition: "chiaroscuroGear" },
      essentials: () => ["dice", "skill", "ranged"],
      settle(system) {
        if (system.skill === "tir" || system.skill === "melee") system.ranged ??= system.skill === "tir";
      },
      starting: ({ system }) => ({ skill: system.ranged ? "tir" : "melee" }),
    },
    chiaroscuroArmour: { usual: ["protection", "price"], main: "protection", essentials: () => ["protection"] },
    chiaroscuroGear: { usual: ["quantity", "price"], main: "quantity" },
    chiaroscuroPotion: {
      usual: ["value", "quantity", "price"],
      main: "value",
      names: { value: ["vitalité", "valeur", "soins", "healing"] },
      essentials: () => ["value"],
    },
    chiaroscuroArcane: { ...LORE, usual: ["skill", "bonus"], main: "bonus", essentials: () => ["skill", "bonus"] },
    chiaroscuroMystere: { ...LORE, usual: ["skill", "vitality", "protection"], names: { vitality: ["vitalité"] } },
    chiaroscuroPower: {
      ...LORE,
      usual: ["form", "path", "skill", ...DEGREES.map((degree) => `degrees.${degree}.effect`)],
      names: {
        name: ["sort", "spell"],
        form: ["forme", "magie", "magic"],
        path: ["voie", "saison", "season"],
        ...Object.fromEntries(DEGREES.map((degree) => [`degrees.${degree}.effect`, [degree]])),
      },
      choices: { path: Object.fromEntries(["", ...Object.values(PATHS).flat()].map((id) => [id, pathLabel(id)])) },
      essentials: () => ["form", "skill"],
      settle(system) {
        const [form] = Object.entries(PATHS).find(([, paths]) => paths.some((path) => path === system.path)) ?? [];
        if (form) system.form ??= form;
      },
      starting({ system: { form } }) {
        const skills = { animiste: "magieAnimiste", quarte: "magieQuarte" };
        return { skill: form === "animiste" || form === "quarte" ? skills[form] : (form ?? "") };
      },
    },
    chiaroscuroCharacter: ACTOR,
    chiaroscuroNpc: ACTOR,
    chiaroscuroSeraphin: ACTOR,
  },
};
