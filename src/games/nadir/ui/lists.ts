import { numeral, percent, sumInWords } from "../../../core/foundry/i18n.ts";
import { sumOf } from "../../../core/rules/sum.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/sheets/tools.ts";
import { oddsOf, plainThrow } from "../cards/throw.ts";
import type { Person } from "../data/actor.ts";
import { Armour, Gear, Weapon } from "../data/equipment.ts";
import { Advantage, Caste, Heritage, Talent } from "../data/gifts.ts";
import { Skill } from "../data/skill.ts";
import { skillThreshold, termsOf, type Threshold, weaponThreshold } from "../data/thresholds.ts";
import { CATEGORIES } from "../rules/skills.ts";

export function chanceText(person: Person, threshold: Threshold): string {
  return percent(oddsOf(plainThrow(person, threshold)));
}

function scoredRow(person: Person, threshold: Threshold, facts: string[]): RowSpec {
  const terms = termsOf(threshold);
  return {
    value: numeral(sumOf(terms)),
    sum: sumInWords(terms),
    aside: chanceText(person, threshold),
    note: facts.join(" · "),
  };
}

function skillList(person: Person, tools: SheetTools, title: string, preset: object, items: Skill[]): ListView {
  const row = (skill: Skill): RowSpec => ({
    ...scoredRow(person, skillThreshold(person, skill), skill.facts()),
    inputs: ["mastery"],
  });
  return tools.list({ title, type: "nadirSkill", preset, items, row });
}

export function skillLists(person: Person, tools: SheetTools): ListView[] {
  const skills = person.itemsOf(Skill).filter(({ use }) => use === "general");
  return CATEGORIES.map((category) =>
    skillList(
      person,
      tools,
      `NADIR.sheet.${category}`,
      { category },
      skills.filter((skill) => skill.category === category),
    ),
  );
}

export function combatSkillList(person: Person, tools: SheetTools): ListView {
  const skills = person.itemsOf(Skill).filter(({ use }) => use !== "general");
  return skillList(person, tools, "NADIR.sheet.combatSkills", { use: "combat", second: "effort" }, skills);
}

export function armsLists(person: Person, tools: SheetTools): ListView[] {
  const toggles = ["equipped"];
  return [
    tools.list({
      title: "NADIR.sheet.weapons",
      type: "nadirWeapon",
      items: person.itemsOf(Weapon),
      row: (weapon) => ({ ...scoredRow(person, weaponThreshold(person, weapon), weapon.facts()), toggles }),
    }),
    tools.list({
      title: "NADIR.sheet.armours",
      type: "nadirArmour",
      items: person.itemsOf(Armour),
      row: () => ({ toggles }),
    }),
  ];
}

export function gearList(person: Person, tools: SheetTools): ListView {
  const row = ({ rank }: Gear): RowSpec => ({ inputs: ["quantity"], toggles: rank === 0 ? [] : ["equipped"] });
  return tools.list({ title: "TYPES.Item.nadirGear", type: "nadirGear", items: person.itemsOf(Gear), row });
}

export function giftLists(person: Person, tools: SheetTools): ListView[] {
  return [
    tools.list({ title: "TYPES.Item.nadirCaste", type: "nadirCaste", items: person.itemsOf(Caste) }),
    tools.list({ title: "NADIR.sheet.talents", type: "nadirTalent", items: person.itemsOf(Talent) }),
    tools.list({ title: "NADIR.sheet.heritages", type: "nadirHeritage", items: person.itemsOf(Heritage) }),
    tools.list({ title: "NADIR.sheet.advantages", type: "nadirAdvantage", items: person.itemsOf(Advantage) }),
  ];
}
