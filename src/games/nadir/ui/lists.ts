import type { ItemModel } from "../../../core/data/index.ts";
import { bonusesFor, numeral, percent, sumInWords, type World } from "../../../core/engine/index.ts";
import { sumOf } from "../../../core/rules/index.ts";
import type { ListView, RowSpec, SheetTools } from "../../../core/ui/index.ts";
import { assembleRoll, NOTHING_DECLARED } from "../cards/assemble/test.ts";
import { modifierTexts } from "../cards/modifiers.ts";
import { oddsOf } from "../cards/roll-data.ts";
import {
  type ActorThreshold,
  forPower,
  giftPartsBySkill,
  namedThreshold,
  skillThreshold,
  termsOf,
  weaponThreshold,
} from "../cards/thresholds.ts";
import type { NadirActorModel } from "../data/actor.ts";
import { CasteModel } from "../data/caste.ts";
import { ArmourModel, GearModel } from "../data/equipment.ts";
import { AdvantageModel, HeritageModel, TalentModel } from "../data/gifts.ts";
import type { SkillModel } from "../data/skill.ts";
import { CATEGORIES } from "../rules/skills.ts";

export function oddsText(world: World, actor: NadirActorModel, threshold: ActorThreshold): string {
  return percent(oddsOf(assembleRoll(world, actor, threshold, NOTHING_DECLARED)));
}

/** Gives the rows of one list. All roll the same dice, so equal thresholds share their odds. */
function scoredRows(world: World, actor: NadirActorModel): (threshold: ActorThreshold, facts: string[]) => RowSpec {
  const oddsByScore = new Map<number, string>();
  return (threshold, facts) => {
    const bonuses = bonusesFor(actor, threshold.subject).parts;
    const terms = [...termsOf(threshold), ...bonuses];
    const score = sumOf(terms);
    const aside = oddsByScore.get(score) ?? oddsText(world, actor, threshold);
    oddsByScore.set(score, aside);
    return {
      value: numeral(score),
      sum: sumInWords(terms),
      aside,
      note: [...facts, ...modifierTexts(bonuses)].join(" · "),
    };
  };
}

/** Each reading of `actor.skills` sorts them, so a tab reads them once and passes them to all its lists. */
function skillRow(actor: NadirActorModel, tools: SheetTools, skills: SkillModel[]): (skill: SkillModel) => RowSpec {
  const giftParts = giftPartsBySkill(actor, skills);
  const scoredRow = scoredRows(tools.client.world, actor);
  return (skill) => ({
    ...scoredRow(skillThreshold(actor, skill, skill.formula, giftParts), skill.facts()),
    inputs: ["mastery"],
  });
}

export function skillLists(actor: NadirActorModel, tools: SheetTools, skills = actor.skills): ListView[] {
  const row = skillRow(actor, tools, skills);
  return CATEGORIES.map((category) => {
    const items = skills.filter((skill) => skill.use === "general" && skill.category === category);
    return tools.list({ title: `NADIR.sheet.${category}`, type: "nadirSkill", preset: { category }, items, row });
  });
}

export function combatSkillList(actor: NadirActorModel, tools: SheetTools, skills = actor.skills): ListView {
  return tools.list({
    title: "NADIR.sheet.combatSkills",
    type: "nadirSkill",
    preset: { use: "combat", second: "effort" },
    items: skills.filter(({ use }) => use !== "general"),
    row: skillRow(actor, tools, skills),
  });
}

/** An NPC's few skills make one list, with their formulas left to the tooltip. */
export function shortSkillList(actor: NadirActorModel, tools: SheetTools): ListView {
  const { skills } = actor;
  const fullRow = skillRow(actor, tools, skills);
  const row = (skill: SkillModel): RowSpec => ({ ...fullRow(skill), note: "" });
  return tools.list({ title: "NADIR.sheet.skills", type: "nadirSkill", items: skills, row });
}

export function armsLists(actor: NadirActorModel, tools: SheetTools): ListView[] {
  const { world } = tools.client;
  const scoredRow = scoredRows(world, actor);
  const toggles = ["equipped"];
  return [
    tools.list({
      title: "NADIR.sheet.weapons",
      type: "nadirWeapon",
      items: actor.weapons,
      row: (weapon) => ({ ...scoredRow(weaponThreshold(world, actor, weapon, "attack"), weapon.facts()), toggles }),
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
  function row({ rank, effects }: GearModel): RowSpec {
    const mattersInHand = rank !== 0 || effects.some(({ occasion }) => occasion === "equipped");
    return { inputs: ["quantity"], toggles: mattersInHand ? ["equipped"] : [] };
  }
  return tools.list({ title: "TYPES.Item.nadirGear", type: "nadirGear", items: actor.itemsOf(GearModel), row });
}

export function giftLists(actor: NadirActorModel, tools: SheetTools): ListView[] {
  /** An NPC's one page has no room for texts. */
  const row = ({ gist }: ItemModel): RowSpec => (actor.isCharacter ? { gist } : {});
  function heritageRow(heritage: HeritageModel): RowSpec {
    const threshold = namedThreshold(actor, heritage.test);
    return threshold
      ? scoredRows(tools.client.world, actor)(forPower(threshold, heritage), heritage.facts())
      : row(heritage);
  }
  return [
    tools.list({ title: "TYPES.Item.nadirCaste", type: "nadirCaste", items: actor.itemsOf(CasteModel), row }),
    tools.list({ title: "NADIR.sheet.talents", type: "nadirTalent", items: actor.itemsOf(TalentModel), row }),
    tools.list({
      title: "NADIR.sheet.heritages",
      type: "nadirHeritage",
      items: actor.itemsOf(HeritageModel),
      row: heritageRow,
    }),
    tools.list({ title: "NADIR.sheet.advantages", type: "nadirAdvantage", items: actor.itemsOf(AdvantageModel), row }),
  ];
}
