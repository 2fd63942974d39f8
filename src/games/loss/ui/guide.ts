import { say, t } from "../../../core/foundry/i18n.ts";
import { sum } from "../../../core/rules/sum.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { GuideStep } from "../../../core/sheets/types.ts";
import type { Hero } from "../data/hero.ts";
import { Skill } from "../data/items.ts";
import { house } from "../house.ts";
import { creationOf } from "../rules/creation.ts";
import { CATEGORIES, TRAITS, VIRTUES } from "../rules/scores.ts";
import { archetypeList, armsLists, featureList, skillList } from "./lists.ts";

function step(id: string, content: Partial<GuideStep>): GuideStep {
  return { title: t(`LOSS.guide.${id}.title`), text: t(`LOSS.guide.${id}.text`), ...content };
}

export function guide(hero: Hero, tools: SheetTools): GuideStep[] {
  const { spent, budget, warnings } = creationOf(hero);
  const { virtuePoints, talentPoints } = house.current();
  const skills = hero.itemsOf(Skill);
  const points = (value: number, max: number): GuideStep["counters"] => [
    { label: t("LOSS.guide.points"), value, max: max || undefined },
  ];
  return [
    step("origin", { controls: [tools.input("story.motivation"), tools.input("story.people")] }),
    step("virtues", {
      controls: VIRTUES.map((id) => tools.input(`virtues.${id}`)),
      counters: points(sum(Object.values(hero.virtues)), virtuePoints),
    }),
    step("traits", {
      controls: TRAITS.map((id) => tools.input(`traits.${id}`)),
      counters: points(spent, budget),
      warnings: warnings.map(say),
    }),
    step("archetype", { lists: [archetypeList(hero, tools)] }),
    step("youth", { controls: [tools.input("story.childhood"), tools.input("story.training")] }),
    step("talents", {
      lists: CATEGORIES.map((id) => skillList(hero, tools, skills, id)),
      counters: points(sum(skills.map(({ score }) => score)), talentPoints),
    }),
    step("features", { lists: [featureList(hero, tools), ...armsLists(hero, tools)] }),
  ];
}
