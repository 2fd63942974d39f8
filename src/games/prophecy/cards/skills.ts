/** What a link or a dialog's choice comes to on an actor: a skill, a Caractéristique, or a skill that it lacks. */
import { findSkill, missingSkillName, skillRef, untrainedNotice } from "../../../core/engine/index.ts";
import type { Part, Phrase } from "../../../core/rules/index.ts";
import {
  type Attribute,
  type Family,
  isCharacteristic,
  usualAttribute,
  WEAPON_SKILLS,
  weaponAttribute,
} from "../rules/scores.ts";
import type { ProphecyActor } from "./actor.ts";
import type { Skill, Weapon } from "./items.ts";
import { characteristicLabel } from "./labels.ts";

/** A skill, or the Caractéristique that stands in its place, as an actor has it. */
interface SkillScore {
  name: string;
  parts: Part[];
  /** The one that usually goes with it. */
  attribute: Attribute;
  trainedOnly: boolean;
  /** Undefined for a Caractéristique, and for a skill that nobody at the table knows. */
  family?: Family | undefined;
  /** For a specialisation, a link to its skill. */
  baseSkill?: string | undefined;
}

type Scores = Pick<ProphecyActor, "skills" | "partsOf">;

function ownSkill(actor: Scores, ref: string): Skill | undefined {
  return isCharacteristic(ref) ? undefined : findSkill(actor.skills, ref);
}

/** The skill that a specialisation is rolled in place of, if the sheet has it. */
export function baseSkillOf<Owned extends Skill>(skills: readonly Owned[], { specialises }: Skill): Owned | undefined {
  const base = findSkill(skills, specialises);
  return base?.specialises === "" ? base : undefined;
}

/** The compendium's id of the skill that a link comes down to, even for a hand-made weapon skill. */
export function baseSlug(actor: Scores, ref: string): string {
  const link = ownSkill(actor, ref)?.specialises ?? "";
  const skill = ownSkill(actor, link || ref);
  if (!skill) return link || ref;
  return skill.slug || (Object.keys(WEAPON_SKILLS).find((slug) => findSkill([skill], slug)) ?? "");
}

/** An item's specialisation for whoever is trained in it, and its skill for anyone else. */
export function wieldingSkill(actor: Scores, item: Pick<Weapon, "skill" | "specialisation">): string {
  return ownSkill(actor, item.specialisation)?.value ? item.specialisation : item.skill;
}

export function lacksSkill(actor: ProphecyActor, ref: string): boolean {
  return !isCharacteristic(ref) && !ownSkill(actor, ref);
}

/** The name of what a link means when no skill on the sheet answers to it. */
export function linkLabel(ref: string): string {
  if (isCharacteristic(ref)) return characteristicLabel(ref);
  return missingSkillName("prophecySkill", ref) || "PROPHECY.roll.noSkill";
}

/**
 * What a dialog holds for a link. Neither form changes with the skill's name. Macros give the slug, so the id serves
 * only for a hand-made skill, or for the copy of one that shares its slug.
 */
export function skillChoice(actor: Scores, ref: string): string {
  const skill = ownSkill(actor, ref);
  if (!skill) return ref;
  return ownSkill(actor, skill.slug)?.id === skill.id ? skill.slug : skill.id;
}

/** A dialog's choice, as another sheet would know it. */
export function skillLink(actor: ProphecyActor, choice: string): string {
  const skill = ownSkill(actor, choice);
  return skill ? skillRef(skill) : choice;
}

/** A skill that the actor lacks counts as 0. One of the `examples` may say how it is usually rolled. */
export function skillScore(actor: Scores, ref: string, examples: readonly Skill[] = []): SkillScore {
  if (isCharacteristic(ref)) {
    const name = characteristicLabel(ref);
    const parts = actor.partsOf(`characteristics.${ref}`, name);
    return { name, parts, attribute: usualAttribute(ref), trainedOnly: false };
  }
  const skill = ownSkill(actor, ref);
  const usual = skill ? (baseSkillOf(actor.skills, skill) ?? skill) : findSkill(examples, ref);
  const name = skill?.name ?? linkLabel(ref);
  return {
    name,
    parts: [{ label: name, value: skill?.value ?? 0 }],
    attribute: usual?.attribute ?? weaponAttribute(ref),
    trainedOnly: usual?.trainedOnly ?? false,
    family: usual?.family,
    baseSkill: skill?.specialises,
  };
}

/** For a weapon or a spell, which should always name a skill. */
export function linkNotices(actor: ProphecyActor, ref: string): Phrase[] {
  return lacksSkill(actor, ref) ? [untrainedNotice(missingSkillName("prophecySkill", ref))] : [];
}

/** For a dialog's choice, where a blank is the Attribut alone. */
export function choiceNotices(actor: ProphecyActor, choice: string): Phrase[] {
  return choice ? linkNotices(actor, choice) : [];
}
