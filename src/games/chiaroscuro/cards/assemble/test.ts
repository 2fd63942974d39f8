import {
  bonusesFor,
  type MissingSkill,
  type RollOptions,
  type RollSubject,
  type World,
} from "../../../../core/engine/index.ts";
import type { Characteristic } from "../../rules/characteristics.ts";
import { HOUSE } from "../../rules/house.ts";
import { USUAL_DIFFICULTY } from "../../rules/test.ts";
import { type ChiaroscuroActor, rollParts, scoreOf } from "../actor.ts";
import { ARCANE, findItem, type Lore, loreOf, MYSTERE, SKILL, type Skill } from "../items.ts";
import { characteristicLabel } from "../labels.ts";
import { type Purpose, testSubject } from "../subjects.ts";
import type { LearningData, TestData } from "../types.ts";

/** What a skill roll starts from, before the player's choices. */
export interface TestDefaults extends Purpose {
  /** The skill's or the characteristic's name when left out. */
  title?: string;
  skill?: Skill | undefined;
  /** The name of the skill that was wanted and is not on the sheet; blank when an item names none. */
  missingSkill?: string;
  /** Whether the player may pick another skill. */
  picksSkill?: boolean;
  /** The one rolled when there is no skill. */
  characteristic: Characteristic;
  difficulty: number | null;
}

/** What a weapon, a power or lore gets from the skill that it is tied to. */
export type LinkedSkill = Pick<TestDefaults, "skill" | "missingSkill"> & { characteristic?: Characteristic };

/** What the player chooses. */
export interface TestValues {
  /** An item's id, or blank. */
  skill: string;
  /** Blank for the skill's usual one. */
  characteristic: Characteristic | "";
  /** The ids of those that apply. */
  arcanes: string[];
  /** The effects that are ticked. */
  effects: string[];
  difficulty: number | null;
  modifier: number;
}

/** A secret difficulty is the GM's to give: none is made up. */
function usualDifficulty({ hidden }: RollOptions): number | null {
  return hidden ? null : USUAL_DIFFICULTY;
}

export function testDefaults(rolled: Skill | Characteristic, options: RollOptions): TestDefaults {
  const difficulty = usualDifficulty(options);
  if (typeof rolled === "string") return { characteristic: rolled, picksSkill: true, difficulty };
  return { skill: rolled, characteristic: rolled.characteristic, difficulty };
}

export function untrainedDefaults({ name, example }: MissingSkill, options: RollOptions): TestDefaults {
  const characteristic = SKILL.is(example) ? example.characteristic : "intellect";
  return { title: name, missingSkill: name, characteristic, difficulty: usualDifficulty(options) };
}

export function initialValues(defaults: TestDefaults, options: RollOptions = {}): TestValues {
  return {
    skill: defaults.skill?.id ?? "",
    characteristic: "",
    arcanes: [],
    effects: [],
    difficulty: options.difficulty ?? defaults.difficulty,
    modifier: options.modifier ?? 0,
  };
}

export function usualCharacteristic(actor: ChiaroscuroActor, defaults: TestDefaults, skillId: string): Characteristic {
  return findItem(actor, SKILL, skillId)?.characteristic ?? defaults.characteristic;
}

export function subjectOf(actor: ChiaroscuroActor, defaults: TestDefaults, values: TestValues): RollSubject {
  const characteristic = values.characteristic || usualCharacteristic(actor, defaults, values.skill);
  return testSubject(characteristic, values.skill || defaults.missingSkill, defaults);
}

export function assembleTest(
  world: World,
  actor: ChiaroscuroActor,
  defaults: TestDefaults,
  values: TestValues,
): TestData {
  const skill = findItem(actor, SKILL, values.skill);
  const characteristic = values.characteristic || usualCharacteristic(actor, defaults, values.skill);
  const arcanes = loreOf(actor, ARCANE, values.skill).filter(({ id }) => values.arcanes.includes(id));
  return {
    title: defaults.title ?? skill?.name ?? characteristicLabel(characteristic),
    characteristic,
    score: scoreOf(actor, characteristic),
    rank: skill?.rank ?? 0,
    parts: [...rollParts(actor, characteristic), ...arcanes.map(({ name, bonus }) => ({ label: name, value: bonus }))],
    bonuses: bonusesFor(actor, subjectOf(actor, defaults, values), values.effects),
    modifier: values.modifier,
    difficulty: values.difficulty,
    aspectReturn: world.house(HOUSE).aspectReturn,
    mysteres: loreOf(actor, MYSTERE, values.skill).map(({ name, gist }) => ({ name, use: gist })),
  };
}

export function learningDefaults(lore: Lore, linked: LinkedSkill = {}): TestDefaults {
  return {
    title: lore.name,
    family: "learning",
    picksSkill: true,
    characteristic: "intellect",
    difficulty: USUAL_DIFFICULTY,
    ...linked,
  };
}

export function assembleLearning(
  world: World,
  actor: ChiaroscuroActor,
  lore: Lore,
  values: TestValues,
  defaults = learningDefaults(lore),
): LearningData {
  return {
    ...assembleTest(world, actor, defaults, values),
    item: lore.id,
    teacher: lore.teacher,
    takesTime: world.house(HOUSE).learningTakesTime,
  };
}
