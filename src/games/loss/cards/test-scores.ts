import { displayText, findSkill, type World } from "../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../core/rules/index.ts";
import { distressPenalty } from "../rules/distress.ts";
import { isPhysical } from "../rules/health.ts";
import { HOUSE } from "../rules/house.ts";
import {
  CHANT_DOMAINS,
  CHANT_SKILLS,
  type Trait,
  TRAITS_OF,
  type Virtue,
  VIRTUE_OF,
  VIRTUES,
} from "../rules/scores.ts";
import { type LossActor, MAJOR_ACTOR } from "./actor.ts";
import type { Family } from "./effects.ts";
import type { Skill } from "./items.ts";
import { affinityLabel, chantLabel, traitLabel, virtueLabel } from "./labels.ts";
import type { MissingTalent } from "./test-context.ts";

/** The two scores that a test adds, with all that follows from the choice. */
export interface TestScores {
  title: string;
  /** Null for the Chant, which adds a domain instead. */
  traitId: Trait | null;
  trait: number;
  talent: number;
  /** Both scores, an affinity, and the penalty of Détresse. */
  parts: Part[];
  /** The Vertu whose Inspirations the test draws on. */
  virtue: Virtue;
  skill?: Skill | undefined;
  /** The paths of the scores that are not a Talent. */
  paths: string[];
  /** The Talent's id or, when the sheet lacks it, its name. */
  talentRef?: string;
  /** The Talent's category, or the Chant. */
  family?: Family;
  specialisation?: string | undefined;
  /** Whether wounds hinder it, unless the table says otherwise. */
  isPhysical: boolean;
}

function chantScores(actor: LossActor, ref: string): TestScores | undefined {
  const domain = CHANT_DOMAINS.find((id) => ref.startsWith(`${id}-`));
  const skill = CHANT_SKILLS.find((id) => ref.endsWith(`-${id}`));
  if (!domain || !skill || !MAJOR_ACTOR.is(actor)) return undefined;
  const domainParts = actor.partsOf(`chant.${domain}.score`, chantLabel(domain));
  const skillParts = actor.partsOf(`chant.${domain}.${skill}`, chantLabel(skill));
  return {
    title: chantLabel("title"),
    traitId: null,
    trait: Math.max(0, sumOf(domainParts)),
    talent: Math.max(0, sumOf(skillParts)),
    parts: [...domainParts, ...skillParts],
    virtue: "faith",
    paths: [`chant.${domain}.score`, `chant.${domain}.${skill}`],
    family: "chant",
    specialisation: actor.chantSpecialisations[domain][skill],
    isPhysical: false,
  };
}

/** Adds a Trait to a Talent or a Vertu. Neither counts for less than 0. */
function withTrait(
  actor: LossActor,
  traitId: Trait,
  talentParts: Part[],
): Pick<TestScores, "traitId" | "trait" | "talent" | "parts" | "paths"> {
  const traitParts = actor.partsOf(`traits.${traitId}`, traitLabel(traitId));
  return {
    traitId,
    trait: Math.max(0, sumOf(traitParts)),
    talent: Math.max(0, sumOf(talentParts)),
    parts: [...traitParts, ...talentParts],
    paths: [`traits.${traitId}`],
  };
}

export function usualTraitOf(virtue: Virtue): Trait {
  return TRAITS_OF[virtue][0] ?? "mind";
}

function virtueScores(actor: LossActor, virtue: Virtue, chosenTrait: Trait | ""): TestScores {
  const title = virtueLabel(virtue);
  const traitId = chosenTrait || usualTraitOf(virtue);
  const scores = withTrait(actor, traitId, actor.partsOf(`virtues.${virtue}`, title));
  return {
    ...scores,
    paths: [...scores.paths, `virtues.${virtue}`],
    title,
    virtue,
    isPhysical: isPhysical(traitId, null),
  };
}

/** It adds to the total and leaves the Talent's score as it is, so it opens no automatic success. */
function affinityParts(actor: LossActor, virtue: Virtue): Part[] {
  const parts = MAJOR_ACTOR.is(actor) ? actor.partsOf(`affinities.${virtue}`, affinityLabel(virtue)) : [];
  return parts.filter(({ value }) => value !== 0);
}

const UNNAMED_TALENT: MissingTalent = { name: "", category: "combat" };

/** A Talent that the actor lacks counts 0. */
export function talentScores(
  world: World,
  actor: LossActor,
  skill: Skill | undefined,
  chosenTrait: Trait | "",
  missing = UNNAMED_TALENT,
): TestScores {
  const title = skill?.name ?? (missing.name || "LOSS.dialog.untrained");
  const { category } = skill ?? missing;
  const virtue = VIRTUE_OF[category];
  const traitId = chosenTrait || (skill?.trait ?? usualTraitOf(virtue));
  const scores = withTrait(actor, traitId, [{ label: title, value: skill?.score ?? 0 }]);
  scores.parts.push(...affinityParts(actor, virtue));
  const penalty = MAJOR_ACTOR.is(actor) ? distressPenalty(actor.distress, category, world.house(HOUSE)) : 0;
  if (penalty !== 0) scores.parts.push({ label: "LOSS.field.distress", value: penalty });
  return {
    ...scores,
    title,
    virtue,
    skill,
    talentRef: skill?.id ?? displayText(missing.name),
    family: category,
    specialisation: skill?.specialisation,
    isPhysical: isPhysical(traitId, virtue),
  };
}

/** `ref` is a Vertu, a domain and skill of the Chant, or a Talent. A blank Trait stands for the usual one. */
export function testScoresOf(
  world: World,
  actor: LossActor,
  ref: string,
  chosenTrait: Trait | "",
  missing = UNNAMED_TALENT,
): TestScores {
  const virtue = VIRTUES.find((id) => id === ref);
  if (virtue) return virtueScores(actor, virtue, chosenTrait);
  return chantScores(actor, ref) ?? talentScores(world, actor, findSkill(actor.skills, ref), chosenTrait, missing);
}
