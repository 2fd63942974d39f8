import type { World } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import {
  type Attribute,
  type Characteristic,
  isCharacteristic,
  usualAttribute,
  WEAPON_SKILLS,
} from "../rules/scores.ts";
import { hasPools, type ProphecyActor } from "./actor.ts";
import { attributeLabel, characteristicLabel, skillLabel } from "./labels.ts";
import type { EffortData } from "./types.ts";

/** The inputs that every roll's dialog has. */
export interface EffortValues {
  /** A skill's `ref` or a Caractéristique; blank for the Attribut alone. */
  skill: string;
  /** Blank for the one that usually goes with the skill. */
  attribute: Attribute | "";
  modifier: number;
  mastery: number;
  tendencies: boolean;
  action: boolean;
}

/** A skill, or the Caractéristique that stands in its place, as an actor has it. */
interface SkillScore {
  name: string;
  parts: Part[];
  /** The one that usually goes with it. */
  attribute: Attribute;
  trainedOnly: boolean;
}

export function initialEffort(skill: string, modifier = 0): EffortValues {
  return { skill, attribute: "", modifier, mastery: 0, tendencies: false, action: false };
}

/** A skill that the actor lacks counts as 0. */
export function skillScore(actor: ProphecyActor, ref: string): SkillScore {
  if (isCharacteristic(ref)) {
    const name = characteristicLabel(ref);
    const parts = actor.partsOf(`characteristics.${ref}`, name);
    return { name, parts, attribute: usualAttribute(ref), trainedOnly: false };
  }
  const { skills } = actor;
  const skill = skills.find(({ id }) => id === ref) ?? skills.find(({ slug }) => slug !== "" && slug === ref);
  const name = skill?.name ?? skillLabel(ref);
  return {
    name,
    parts: [{ label: name, value: skill?.value ?? 0 }],
    attribute: skill?.attribute ?? WEAPON_SKILLS[ref] ?? "physical",
    trainedOnly: skill?.trainedOnly ?? false,
  };
}

/** The skill if the actor has it, else a Caractéristique, which everyone has. */
export function ownedSkillOr(actor: ProphecyActor, ref: string, fallback: Characteristic): string {
  const isOwned = isCharacteristic(ref) || actor.skills.some((skill) => skill.ref === ref);
  return isOwned ? ref : fallback;
}

/** `title` names the card after a weapon or a spell, rather than after the skill. */
export function assembleEffort(world: World, actor: ProphecyActor, values: EffortValues, title?: string): EffortData {
  const skill = skillScore(actor, values.skill);
  const attribute = values.attribute || skill.attribute;
  const house = world.house(HOUSE);
  return {
    name: title ?? (values.skill ? skill.name : attributeLabel(attribute)),
    attribute: actor.partsOf(`attributes.${attribute}`, attributeLabel(attribute)),
    skill: skill.parts,
    trainedOnly: skill.trainedOnly,
    wounds: actor.malus.value,
    modifier: values.modifier,
    help: actor.help,
    mastery: values.mastery,
    tendencies: values.tendencies,
    action: values.action,
    pools: hasPools(actor),
    criticals: house.criticals,
    fumbleFails: house.fumbleFails,
    masteryRegain: house.masteryRegain,
  };
}
