import { phraseText, signed, t } from "../../../core/engine/index.ts";
import { type GuideStep, joinSteps, type SheetTools } from "../../../core/ui/index.ts";
import { isOfMageCaste } from "../cards/actor.ts";
import type { ProphecyActorModel } from "../data/actor.ts";
import { PrivilegeModel } from "../data/features.ts";
import { SpellModel } from "../data/spell.ts";
import { AGE_FIGURES, CASTE_SKILL_LEVELS, CHARACTERISTIC_VALUES } from "../rules/creation-figures.ts";
import { attributeAdjustments, type CreationScores, type Tally, tallyCreation } from "../rules/creation-tally.ts";
import { AGE_POOLS } from "../rules/creation.ts";
import { HOUSE } from "../rules/house.ts";
import { DISCIPLINES, SPHERES } from "../rules/magic.ts";
import { ATTRIBUTES, CHARACTERISTICS, POOLS, TENDENCIES } from "../rules/scores.ts";
import { ageTable } from "./age-table.ts";
import { armsLists } from "./arms-lists.ts";
import { casteLists, DRAGON_PATHS } from "./caste-tab.ts";
import { belongingLists, skillLists, spellList } from "./lists.ts";

const MAGIC_PATHS = [...DISCIPLINES.map((id) => `disciplines.${id}`), ...SPHERES.map((id) => `spheres.${id}`)];
const SPENT = "PROPHECY.creation.spent";

function creationScores(actor: ProphecyActorModel): CreationScores {
  const stored = (path: string): number => Number(actor.storedAt(path));
  const skills = actor.skills.filter(({ specialises }) => specialises === "");
  return {
    age: actor.age,
    isMage: isOfMageCaste(actor),
    pools: { mastery: stored("mastery.max"), luck: stored("luck.max") },
    attributes: actor.storedAt("attributes") as CreationScores["attributes"],
    characteristics: actor.storedAt("characteristics") as CreationScores["characteristics"],
    skills,
    specialisations: actor.skills.length - skills.length,
    privileges: actor.itemsOf(PrivilegeModel).map(({ cost }) => cost),
    magic: MAGIC_PATHS.map(stored),
    spells: actor.itemsOf(SpellModel).map(({ complexity }) => complexity),
  };
}

/** One counter for each tally, by its label. */
function tallyView(tallies: Record<string, Tally>): Pick<GuideStep, "counters" | "warnings"> {
  const all = Object.values(tallies);
  const isOver = all.some(({ spent, budget }) => budget !== null && spent > budget);
  return {
    counters: Object.entries(tallies).map(([label, { spent, budget }]) => ({
      label: t(label),
      value: Math.max(spent, 0),
      max: budget ?? undefined,
    })),
    warnings: [
      ...all.flatMap(({ warnings }) => warnings.map(phraseText)),
      ...(isOver ? [t("PROPHECY.creation.over")] : []),
    ],
  };
}

/** A step whose scores are set values plus a modifier each, unless the GM has a budget of their own. */
function placingStep(
  step: GuideStep,
  { left }: Tally,
  values: readonly number[],
  modifiers: readonly number[],
  keys: { text: string; modifier: string },
): GuideStep {
  if (!left) return step;
  const progress =
    left.length > 0 ? t("PROPHECY.creation.left", { values: left.join(", ") }) : t("PROPHECY.creation.placed");
  return {
    ...step,
    text: `${step.text} ${t(keys.text, { values: values.join(", ") })} ${progress}`,
    controls: (step.controls ?? []).map((control, index) => {
      const modifier = modifiers[index] ?? 0;
      return modifier === 0 ? control : { ...control, hint: t(keys.modifier, { modifier: signed(modifier) }) };
    }),
  };
}

export function guide(actor: ProphecyActorModel, tools: SheetTools): GuideStep[] {
  const house = actor.house(HOUSE);
  const scores = creationScores(actor);
  const tallies = tallyCreation(scores, house);
  const figures = AGE_FIGURES[actor.age];
  const adjustments = attributeAdjustments(scores.characteristics);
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

  const characteristics = placingStep(
    step("characteristics", characteristicPaths, tallyView({ [SPENT]: tallies.characteristics })),
    tallies.characteristics,
    CHARACTERISTIC_VALUES,
    CHARACTERISTICS.map((id) => figures.modifiers[id] ?? 0),
    { text: "PROPHECY.creation.characteristics", modifier: "PROPHECY.creation.byAge" },
  );
  const attributes = placingStep(
    step("attributes", attributePaths, tallyView({ [SPENT]: tallies.attributes })),
    tallies.attributes,
    figures.attributes,
    ATTRIBUTES.map((id) => adjustments[id]),
    { text: "PROPHECY.creation.attributes", modifier: "PROPHECY.creation.byPair" },
  );
  const skills = step("skills", [], {
    ...tallyView({
      [SPENT]: tallies.skills,
      "PROPHECY.creation.casteSkills": tallies.casteSkills,
      "PROPHECY.creation.specialisations": tallies.specialisations,
    }),
    lists: ATTRIBUTES.flatMap((id) => skillLists(actor, tools, id, ["casteSkill", "otherCaste"])),
  });
  const prices = house.skillBudget > 0 ? "" : t("PROPHECY.creation.skills", { levels: CASTE_SKILL_LEVELS.join(", ") });
  const magic = { ...tallyView({ "PROPHECY.creation.worth": tallies.magic }), lists: [spellList(actor, tools)] };
  const standing = { ...tallyView({ "PROPHECY.creation.worth": tallies.privileges }), lists: casteLists(actor, tools) };
  return [
    step("origin", ["caste", "age", ...poolPaths], {
      ...tallyView({ [SPENT]: tallies.pools }),
      panel: { template: "prophecy/ages", context: () => Promise.resolve(ageTable(actor.age)) },
    }),
    joinSteps(t("PROPHECY.creation.scores"), [characteristics, attributes]),
    { ...skills, text: `${skills.text} ${prices}`.trim() },
    ...(scores.isMage || tallies.magic.spent > 0 ? [step("magic", MAGIC_PATHS, magic)] : []),
    step("standing", [...tendencyPaths, "casteStatus", "renown", ...DRAGON_PATHS], standing),
    step("belongings", [], { lists: [...armsLists(actor, tools), ...belongingLists(actor, tools)] }),
  ];
}
