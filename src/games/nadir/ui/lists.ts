import { numeral, percent, sumInWords, type World } from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/ui/index.ts";
import { assembleRoll, NOTHING_DECLARED } from "../cards/assemble-test.ts";
import { oddsOf } from "../cards/roll-data.ts";
import { giftPartsBySkill, skillThreshold, termsOf, weaponThreshold } from "../cards/thresholds.ts";
import type { Threshold } from "../cards/types.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { ArmourModel, GearModel } from "../data/equipment.ts";
import { AdvantageModel, CasteModel, HeritageModel, TalentModel } from "../data/gifts.ts";
import type { SkillModel } from "../data/skill.ts";
import { CATEGORIES } from "../rules/skills.ts";

export function oddsText(world: World, actor: NadirActorModel, threshold: Threshold): string {
  return percent(oddsOf(assembleRoll(world, actor, threshold, NOTHING_DECLARED)));
}

function scoredRow(world: World, actor: NadirActorModel, threshold: Threshold, facts: string[]): RowSpec {
  const terms = termsOf(threshold);
  return {
    value: numeral(sumOf(terms)),
    sum: sumInWords(terms),
    aside: oddsText(world, actor, threshold),
    note: facts.join(" · "),
  };
}

function skillList(
  actor: NadirActorModel,
  tools: SheetTools,
  title: string,
  preset: object,
  items: SkillModel[],
): ListView {
  const giftParts = giftPartsBySkill(actor);
  const row = (skill: SkillModel): RowSpec => ({
    ...scoredRow(tools.client.world, actor, skillThreshold(actor, skill, skill.formula, giftParts), skill.facts()),
    inputs: ["mastery"],
  });
  return tools.list({ title, type: "nadirSkill", preset, items, row });
}

export function skillLists(actor: NadirActorModel, tools: SheetTools): ListView[] {
  const skills = actor.skills.filter(({ use }) => use === "general");
  return CATEGORIES.map((category) => {
    const items = skills.filter((skill) => skill.category === category);
    return skillList(actor, tools, `NADIR.sheet.${category}`, { category }, items);
  });
}

export function combatSkillList(actor: NadirActorModel, tools: SheetTools): ListView {
  const skills = actor.skills.filter(({ use }) => use !== "general");
  return skillList(actor, tools, "NADIR.sheet.combatSkills", { use: "combat", second: "effort" }, skills);
}

export function armsLists(actor: NadirActorModel, tools: SheetTools): ListView[] {
  const { world } = tools.client;
  const toggles = ["equipped"];
  return [
    tools.list({
      title: "NADIR.sheet.weapons",
      type: "nadirWeapon",
      items: actor.weapons,
      row: (weapon) => ({ ...scoredRow(world, actor, weaponThreshold(world, actor, weapon), weapon.facts()), toggles }),
    }),
    tools.list({
      title: "NADIR.sheet.armours",
      type: "nadirArmour",
      items: actor.itemsOf(ArmourModel),
      row: () => ({ toggles }),
    }),
  ];
}

export function gearList(actor: NadirActorModel, tools: SheetTools): ListView {
  const row = ({ rank }: GearModel): RowSpec => ({ inputs: ["quantity"], toggles: rank === 0 ? [] : ["equipped"] });
  return tools.list({ title: "TYPES.Item.nadirGear", type: "nadirGear", items: actor.itemsOf(GearModel), row });
}

export function giftLists(actor: NadirActorModel, tools: SheetTools): ListView[] {
  return [
    tools.list({ title: "TYPES.Item.nadirCaste", type: "nadirCaste", items: actor.itemsOf(CasteModel) }),
    tools.list({ title: "NADIR.sheet.talents", type: "nadirTalent", items: actor.itemsOf(TalentModel) }),
    tools.list({ title: "NADIR.sheet.heritages", type: "nadirHeritage", items: actor.itemsOf(HeritageModel) }),
    tools.list({ title: "NADIR.sheet.advantages", type: "nadirAdvantage", items: actor.itemsOf(AdvantageModel) }),
  ];
}
