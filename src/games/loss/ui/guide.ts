import { phraseText, t } from "../../../core/engine/index.ts";
import { sum } from "../../../core/rules/index.ts";
import type { GuideStep, SheetTools } from "../../../core/ui/index.ts";
import type { MajorActorModel } from "../data/major-actor.ts";
import { creationOf } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { CATEGORIES, VIRTUES } from "../rules/scores.ts";
import { chamanButtons } from "./chaman.ts";
import { archetypeList, armsLists, featureList, skillList } from "./lists.ts";
import { storyInputs, virtueView } from "./tabs.ts";

function step(id: string, content: Partial<GuideStep>): GuideStep {
  return { title: t(`LOSS.guide.${id}.title`), text: t(`LOSS.guide.${id}.text`), ...content };
}

/** A budget of 0 is no budget. */
function counter(label: string, spent: number, budget: number): NonNullable<GuideStep["counters"]>[number] {
  return { label: t(label), value: spent, max: budget === 0 ? undefined : budget };
}

export function guide(actor: MajorActorModel, tools: SheetTools): GuideStep[] {
  const { spent, budget, warnings } = creationOf(actor.storedScores);
  const { virtuePoints, talentPoints } = actor.house(HOUSE);
  const { skills } = actor;
  const virtues = VIRTUES.map((id) => virtueView(id, tools));
  return [
    step("origin", {
      panel: { template: "loss/origins", context: () => Promise.resolve({ story: storyInputs(actor, tools) }) },
      lists: [archetypeList(actor, tools)],
    }),
    step("scores", {
      panel: { template: "loss/virtues", context: () => Promise.resolve({ virtues }) },
      counters: [
        counter("LOSS.guide.virtuePoints", sum(Object.values(actor.storedScores.virtues)), virtuePoints),
        counter("LOSS.guide.traitPoints", spent, budget),
      ],
      warnings: warnings.map(phraseText),
    }),
    step("talents", {
      lists: CATEGORIES.map((id) => skillList(actor, tools, skills, id)),
      buttons: chamanButtons(actor),
      counters: [counter("LOSS.guide.points", sum(skills.map(({ score }) => score)), talentPoints)],
    }),
    step("features", { lists: [featureList(actor, tools), ...armsLists(actor, tools)] }),
  ];
}
