import { phraseText, t } from "../../../core/engine/index.ts";
import { sum } from "../../../core/rules/index.ts";
import type { GuideStep, SheetTools } from "../../../core/ui/index.ts";
import type { MajorActorModel } from "../data/major-actor.ts";
import { creationOf } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { CATEGORIES, TRAITS, VIRTUES } from "../rules/scores.ts";
import { chamanButtons } from "./chaman.ts";
import { archetypeList, armsLists, featureList, skillList } from "./lists.ts";

function step(id: string, content: Partial<GuideStep>): GuideStep {
  return { title: t(`LOSS.guide.${id}.title`), text: t(`LOSS.guide.${id}.text`), ...content };
}

/** A budget of 0 is no budget. */
function pointCounters(spent: number, budget: number): GuideStep["counters"] {
  return [{ label: t("LOSS.guide.points"), value: spent, max: budget === 0 ? undefined : budget }];
}

export function guide(actor: MajorActorModel, tools: SheetTools): GuideStep[] {
  const { spent, budget, warnings } = creationOf(actor.storedScores);
  const { virtuePoints, talentPoints } = actor.house(HOUSE);
  const { skills } = actor;
  return [
    step("origin", { controls: [tools.input("story.motivation"), tools.input("story.people")] }),
    step("virtues", {
      controls: VIRTUES.map((id) => tools.input(`virtues.${id}`)),
      counters: pointCounters(sum(Object.values(actor.storedScores.virtues)), virtuePoints),
    }),
    step("traits", {
      controls: TRAITS.map((id) => tools.input(`traits.${id}`)),
      counters: pointCounters(spent, budget),
      warnings: warnings.map(phraseText),
    }),
    step("archetype", { lists: [archetypeList(actor, tools)] }),
    step("youth", { controls: [tools.input("story.childhood"), tools.input("story.training")] }),
    step("talents", {
      lists: CATEGORIES.map((id) => skillList(actor, tools, skills, id)),
      buttons: chamanButtons(actor),
      counters: pointCounters(sum(skills.map(({ score }) => score)), talentPoints),
    }),
    step("features", { lists: [featureList(actor, tools), ...armsLists(actor, tools)] }),
  ];
}
