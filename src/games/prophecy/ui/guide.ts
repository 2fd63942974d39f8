import { phraseText, t } from "../../../core/engine/index.ts";
import type { GuideStep, SheetTools } from "../../../core/ui/index.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { AGE_POOLS, type CreationScores, type Tally, tallyCreation } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { DISCIPLINES, SPHERES } from "../rules/magic.ts";
import { ATTRIBUTES, CHARACTERISTICS, POOLS, TENDENCIES } from "../rules/scores.ts";
import { armsLists, belongingLists, skillLists, spellList } from "./lists.ts";

function creationScores(actor: ProphecyActorModel): CreationScores {
  const stored = (path: string): number => Number(actor.storedAt(path));
  return {
    age: actor.age,
    pools: { mastery: stored("mastery.max"), luck: stored("luck.max") },
    attributes: ATTRIBUTES.map((id) => stored(`attributes.${id}`)),
    characteristics: CHARACTERISTICS.map((id) => stored(`characteristics.${id}`)),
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
  const magicPaths = [...DISCIPLINES.map((id) => `disciplines.${id}`), ...SPHERES.map((id) => `spheres.${id}`)];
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
    ...(actor.caste === "mage" ? [step("magic", magicPaths, { lists: [spellList(actor, tools)] })] : []),
    step("belongings", [], { lists: [...armsLists(actor, tools), ...belongingLists(actor, tools)] }),
  ];
}
