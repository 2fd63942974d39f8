import { phraseText, t } from "../../../core/engine/index.ts";
import type { GuideStep, SheetTools } from "../../../core/ui/index.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { AGE_POOLS, type CreationScores, type Tally, tallyCreation } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { ATTRIBUTES, CHARACTERISTICS, POOLS, TENDENCIES } from "../rules/scores.ts";
import { armsLists, belongingLists, skillLists } from "./lists.ts";

function creationScores(actor: ProphecyActorModel): CreationScores {
  return {
    age: actor.age,
    pools: { mastery: actor.mastery.max, luck: actor.luck.max },
    attributes: Object.values(actor.attributes),
    characteristics: Object.values(actor.characteristics),
    skills: actor.skills.map(({ value }) => value),
  };
}

function tallyView({ spent, budget, warnings }: Tally): Pick<GuideStep, "counters" | "warnings"> {
  const overBudget = budget !== null && spent > budget ? [t("PROPHECY.creation.over")] : [];
  return {
    counters: [{ label: t("PROPHECY.creation.spent"), value: Math.max(spent, 0), max: budget ?? undefined }],
    warnings: [...warnings.map(phraseText), ...overBudget],
  };
}

export function guide(actor: ProphecyActorModel, tools: SheetTools): GuideStep[] {
  const tallies = tallyCreation(creationScores(actor), actor.house(HOUSE));
  const step = (id: string, paths: string[], extras: Partial<GuideStep> = {}): GuideStep => ({
    title: t(`PROPHECY.step.${id}.title`),
    text: t(`PROPHECY.step.${id}.text`, { ...AGE_POOLS[actor.age] }),
    controls: paths.map((path) => tools.input(path)),
    ...extras,
  });
  const characteristicPaths = CHARACTERISTICS.map((id) => `characteristics.${id}`);
  const attributePaths = ATTRIBUTES.map((id) => `attributes.${id}`);
  const poolPaths = POOLS.map((id) => `${id}.max`);
  const tendencyPaths = TENDENCIES.map((id) => `tendencies.${id}.value`);
  return [
    step("origin", ["caste", "age"]),
    step("characteristics", characteristicPaths, tallyView(tallies.characteristics)),
    step("attributes", attributePaths, tallyView(tallies.attributes)),
    step("pools", poolPaths, tallyView(tallies.pools)),
    step("tendencies", tendencyPaths),
    step("skills", [], {
      ...tallyView(tallies.skills),
      lists: ATTRIBUTES.flatMap((id) => skillLists(actor, tools, id)),
    }),
    step("belongings", [], { lists: [...armsLists(actor, tools), ...belongingLists(actor, tools)] }),
  ];
}
