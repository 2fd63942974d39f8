import { say, t } from "../../../core/foundry/i18n.ts";
import type { SheetTools } from "../../../core/sheets/tools.ts";
import type { GuideStep } from "../../../core/sheets/types.ts";
import type { Hero } from "../data/actor.ts";
import { Skill } from "../data/items.ts";
import { house } from "../house.ts";
import { AGE_POOLS, type Tally, tallyCreation } from "../rules/creation.ts";
import { ATTRIBUTES, CHARACTERISTICS, POOLS, TENDENCIES } from "../rules/scores.ts";
import { armsLists, belongingLists, skillLists } from "./lists.ts";

function counted({ spent, budget, warnings }: Tally): Partial<GuideStep> {
  const over = budget !== null && spent > budget ? [t("PROPHECY.creation.over")] : [];
  return {
    counters: [{ label: t("PROPHECY.creation.spent"), value: Math.max(spent, 0), max: budget ?? undefined }],
    warnings: [...warnings.map(say), ...over],
  };
}

export function guide(hero: Hero, tools: SheetTools): GuideStep[] {
  const tallies = tallyCreation(
    {
      age: hero.age,
      pools: { mastery: hero.mastery.max, luck: hero.luck.max },
      attributes: Object.values(hero.attributes),
      characteristics: Object.values(hero.characteristics),
      skills: hero.itemsOf(Skill).map(({ value }) => value),
    },
    house.current(),
  );
  const step = (id: string, paths: string[], rest: Partial<GuideStep> = {}): GuideStep => ({
    title: t(`PROPHECY.step.${id}.title`),
    text: t(`PROPHECY.step.${id}.text`, { ...AGE_POOLS[hero.age] }),
    controls: paths.map((path) => tools.input(path)),
    ...rest,
  });
  return [
    step("origin", ["caste", "age"]),
    step(
      "characteristics",
      CHARACTERISTICS.map((id) => `characteristics.${id}`),
      counted(tallies.characteristics),
    ),
    step(
      "attributes",
      ATTRIBUTES.map((id) => `attributes.${id}`),
      counted(tallies.attributes),
    ),
    step(
      "pools",
      POOLS.map((id) => `${id}.max`),
      counted(tallies.pools),
    ),
    step(
      "tendencies",
      TENDENCIES.map((id) => `tendencies.${id}.value`),
    ),
    step("skills", [], { ...counted(tallies.skills), lists: ATTRIBUTES.flatMap((id) => skillLists(hero, tools, id)) }),
    step("belongings", [], { lists: [...armsLists(hero, tools), ...belongingLists(hero, tools)] }),
  ];
}
