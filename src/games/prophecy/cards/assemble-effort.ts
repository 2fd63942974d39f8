import type { World } from "../../../core/engine/index.ts";
import { HOUSE } from "../rules/house.ts";
import type { Attribute } from "../rules/scores.ts";
import { hasPools, type ProphecyActor } from "./actor.ts";
import type { Skill } from "./items.ts";
import { attributeLabel } from "./labels.ts";
import { skillScore } from "./skills.ts";
import type { EffortData } from "./types.ts";

/** The inputs that every roll's dialog has. */
export interface EffortValues {
  /** A `skillChoice` or a Caractéristique; blank for the Attribut alone. */
  skill: string;
  /** Blank for the one that usually goes with the skill. */
  attribute: Attribute | "";
  modifier: number;
  mastery: number;
  tendencies: boolean;
  action: boolean;
}

/** The dialog's values, and what was looked up before it opened. */
export interface EffortChoices extends EffortValues {
  /** Skills that the actor lacks, which say how they are usually rolled. */
  examples?: readonly Skill[];
}

export function initialEffort(skill: string, modifier = 0): EffortValues {
  return { skill, attribute: "", modifier, mastery: 0, tendencies: false, action: false };
}

/** `title` names the card after a weapon or a spell, rather than after the skill. */
export function assembleEffort(world: World, actor: ProphecyActor, values: EffortChoices, title?: string): EffortData {
  const skill = skillScore(actor, values.skill, values.examples);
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
