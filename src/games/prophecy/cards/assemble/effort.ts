import { type RollSubject, type World } from "../../../../core/engine/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { type Attribute, isCharacteristic, type RollFamily, TENDENCIES, type Tendency } from "../../rules/scores.ts";
import { hasPools, type ProphecyActor } from "../actor.ts";
import { rollBonuses } from "../equipment.ts";
import type { Skill } from "../items.ts";
import { attributeLabel } from "../labels.ts";
import { skillScore } from "../skills.ts";
import type { EffortData } from "../types.ts";

/** The inputs that every roll's dialog has. */
export interface EffortValues {
  /** A `skillChoice` or a Caractéristique; blank for the Attribut alone. */
  skill: string;
  /** Blank for the one that usually goes with the skill. */
  attribute: Attribute | "";
  modifier: number;
  mastery: number;
  tendencies: boolean;
  /** Blank for the strongest. */
  announced: Tendency | "";
  /** The effects ticked for this roll. */
  effects: string[];
  action: boolean;
}

/** The dialog's values, and what was looked up before it opened. */
export interface EffortChoices extends EffortValues {
  /** Skills that the actor lacks, which say how they are usually rolled. */
  examples?: readonly Skill[];
  families?: readonly RollFamily[] | undefined;
  /** The id of the weapon or the spell. */
  item?: string | undefined;
  /** The paths of other scores that the roll reads. */
  scores?: readonly string[];
}

/** The two scores of a roll, and what effects know it as. */
export interface Basis extends Pick<EffortData, "name" | "attribute" | "skill" | "trainedOnly"> {
  subject: RollSubject;
}

export function initialEffort(skill: string, modifier = 0): EffortValues {
  return { skill, attribute: "", modifier, mastery: 0, tendencies: false, announced: "", effects: [], action: false };
}

export function skillBasis(actor: ProphecyActor, choices: EffortChoices): Basis {
  const { name, parts, trainedOnly, family, baseSkill, ...usual } = skillScore(actor, choices.skill, choices.examples);
  const attribute = choices.attribute || usual.attribute;
  const path = `attributes.${attribute}`;
  const standsIn = isCharacteristic(choices.skill);
  return {
    name: choices.skill ? name : attributeLabel(attribute),
    attribute: actor.partsOf(path, attributeLabel(attribute)),
    skill: parts,
    trainedOnly,
    subject: {
      kind: "test",
      scores: [path, ...(standsIn ? [`characteristics.${choices.skill}`] : []), ...(choices.scores ?? [])],
      skill: standsIn ? undefined : choices.skill,
      baseSkill,
      families: [...(choices.families ?? []), ...(family ? [family] : [])],
      item: choices.item,
    },
  };
}

/** The one that it leans to most, the first among equals. */
export function strongestTendency({ tendencies }: ProphecyActor): Tendency {
  const [strongest = "dragon"] = TENDENCIES.toSorted((a, b) => tendencies[b].value - tendencies[a].value);
  return strongest;
}

export function effortOn(world: World, actor: ProphecyActor, basis: Basis, values: EffortValues): EffortData {
  const { subject, ...scores } = basis;
  const house = world.house(HOUSE);
  return {
    ...scores,
    isSpell: false,
    bonuses: rollBonuses(actor, subject, house, values.effects),
    wounds: actor.malus.value,
    modifier: values.modifier,
    help: actor.help,
    mastery: values.mastery,
    tendencies: values.tendencies,
    announced: values.tendencies && house.movesCircles ? values.announced || strongestTendency(actor) : null,
    action: values.action,
    pools: hasPools(actor),
    criticals: house.criticals,
    fumbleFails: house.fumbleFails,
    masteryRegain: house.masteryRegain,
  };
}

/** `title` names the card after a weapon or a spell, rather than after the skill. */
export function assembleEffort(world: World, actor: ProphecyActor, values: EffortChoices, title?: string): EffortData {
  const basis = skillBasis(actor, values);
  return effortOn(world, actor, { ...basis, name: title ?? basis.name }, values);
}
