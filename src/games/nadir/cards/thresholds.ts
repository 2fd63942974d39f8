import {
  bonusesFor,
  findSkill,
  type MissingSkill,
  missingSkillName,
  type RollSubject,
  skillRef,
  untrainedNotice,
  type World,
} from "../../../core/engine/index.ts";
import { type Part, type Phrase, Refusal, sumOf } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { baseParts } from "../rules/skills.ts";
import {
  diceForScore,
  isPrimary,
  isTrait,
  type ScoreId,
  scoreLabel,
  TESTED_SCORES,
  traitsIn,
} from "../rules/traits.ts";
import type { NadirActor } from "./actor.ts";
import { type Heritage, SKILL, type Skill, type Weapon } from "./items.ts";
import type { Defence, Threshold } from "./types.ts";

/** The families of tests that an effect can name. */
export const FAMILIES = [
  "attack",
  "parry",
  "dodge",
  "coeur",
  "endurance",
  "power",
  "savoirFaire",
  "connaissance",
  "unskilled",
] as const;
type Family = (typeof FAMILIES)[number];

/** A threshold before it is rolled. */
export interface ActorThreshold extends Threshold {
  /** Tells which effects touch it. */
  subject: RollSubject;
  /** A test of a TRAIT or a Trait. */
  unskilled?: boolean;
}

export function termsOf({ base, training }: Threshold): Part[] {
  return [...base, ...training];
}

/** With the effects that are in force. */
export function standingTerms(actor: NadirActor, threshold: ActorThreshold): Part[] {
  return [...termsOf(threshold), ...bonusesFor(actor, threshold.subject).parts];
}

function subjectOf(actor: NadirActor, formula: readonly ScoreId[], families: Family[], skill?: string): RollSubject {
  const scores = formula.flatMap((id) => traitsIn(id, actor.overrides)).map((trait) => `traits.${trait}`);
  return { kind: "test", scores, families, skill };
}

/** The same threshold, rolled for one purpose. */
function usedFor(threshold: ActorThreshold, family: Family, more: Pick<RollSubject, "item" | "skill">): ActorThreshold {
  const { subject } = threshold;
  return { ...threshold, subject: { ...subject, ...more, families: [...(subject.families ?? []), family] } };
}

/** What Active Effects add to a score through its Traits. */
function effectsOn(actor: NadirActor, id: ScoreId): Part[] {
  return traitsIn(id, actor.overrides).flatMap((trait) => {
    const [, ...effects] = actor.partsOf(`traits.${trait}`, "");
    return effects;
  });
}

/** Takes what Active Effects add out of the terms of a formula, so that the sum names them. */
function withEffectsApart(actor: NadirActor, formula: readonly ScoreId[], terms: readonly Part[]): Part[] {
  const effects = formula.map((id) => effectsOn(actor, id));
  const bareTerms = terms.map((term, index) => ({ ...term, value: term.value - sumOf(effects[index] ?? []) }));
  return [...bareTerms, ...effects.flat()];
}

function baseOf(actor: NadirActor, formula: readonly ScoreId[]): Part[] {
  return withEffectsApart(actor, formula, baseParts(formula, actor.totals));
}

export function scoreThreshold(actor: NadirActor, id: ScoreId): ActorThreshold {
  const title = scoreLabel(id);
  const unskilled = isTrait(id) || isPrimary(id);
  const families = FAMILIES.filter((family) => family === (unskilled ? "unskilled" : id));
  return {
    title,
    dice: diceForScore(id) ?? "d20",
    base: withEffectsApart(actor, [id], [{ label: title, value: actor.totals[id] }]),
    training: [],
    unskilled,
    subject: subjectOf(actor, [id], families),
  };
}

/** What Talents and other gifts add to each skill, by its id. A list of skills works it out once for all of them. */
export function giftPartsBySkill({ gifts }: NadirActor, skills: readonly Skill[]): Map<string, Part[]> {
  const partsBySkill = new Map<string, Part[]>();
  for (const [link, parts] of gifts.skills) {
    const skill = findSkill(skills, link);
    if (skill) partsBySkill.set(skill.id, [...(partsBySkill.get(skill.id) ?? []), ...parts]);
  }
  return partsBySkill;
}

export function skillThreshold(
  actor: NadirActor,
  skill: Skill,
  formula = skill.formula,
  giftParts = giftPartsBySkill(actor, actor.skills),
): ActorThreshold {
  const training = [...skill.training, ...(giftParts.get(skill.id) ?? [])];
  return {
    title: skill.name,
    dice: "3d12",
    base: baseOf(actor, formula),
    training: training.filter(({ value }) => value !== 0),
    subject: subjectOf(actor, formula, skill.use === "dodge" ? [skill.category, "dodge"] : [skill.category], skill.id),
  };
}

function untrainedCombatThreshold(world: World, actor: NadirActor, title: string, formula: ScoreId[]): ActorThreshold {
  const training = [{ label: "NADIR.part.untrained", value: world.house(HOUSE).untrainedMastery }];
  return { title, dice: "3d12", base: baseOf(actor, formula), training, subject: subjectOf(actor, formula, []) };
}

/** Without a skill, one tests the first score of its formula. A combat skill is rolled as its weapon would be. */
export function untrainedThreshold(world: World, actor: NadirActor, { name, example }: MissingSkill): ActorThreshold {
  if (!SKILL.is(example)) throw new Refusal("QUATUOR.refuse.malformed");
  const [score = example.first] = example.formula;
  const threshold =
    example.use === "combat"
      ? untrainedCombatThreshold(world, actor, name, example.formula)
      : scoreThreshold(actor, score);
  return { ...threshold, title: name, subject: { ...threshold.subject, skill: skillRef(example) } };
}

/** For a score's id or a link to a skill. Undefined when the actor lacks that skill. */
export function namedThreshold(actor: NadirActor, ref: string): ActorThreshold | undefined {
  const score = TESTED_SCORES.find((id) => id === ref);
  if (score) return scoreThreshold(actor, score);
  const skill = findSkill(actor.skills, ref);
  return skill && skillThreshold(actor, skill);
}

export function forPower(threshold: ActorThreshold, { id }: Heritage): ActorThreshold {
  return usedFor(threshold, "power", { item: id });
}

/** The one score of both attack and parry, which only effects tell apart. */
export function weaponThreshold(
  world: World,
  actor: NadirActor,
  weapon: Weapon,
  use: "attack" | "parry",
): ActorThreshold {
  const { skills } = actor;
  const skill = findSkill(skills, weapon.skill);
  const skillTrait = skill?.second ?? "effort";
  const formula: ScoreId[] = ["acte", weapon.trait || skillTrait];
  const threshold = skill
    ? skillThreshold(actor, skill, formula, giftPartsBySkill(actor, skills))
    : untrainedCombatThreshold(world, actor, weapon.name, formula);
  return usedFor({ ...threshold, title: weapon.name }, use, { item: weapon.id, skill: skill?.id ?? weapon.skill });
}

/** Says why a weapon is wielded untrained, if it is. */
export function weaponNotices(actor: NadirActor, weapon: Weapon): Phrase[] {
  return findSkill(actor.skills, weapon.skill) ? [] : [untrainedNotice(missingSkillName(weapon.type, weapon.skill))];
}

export function parryingWeapons(actor: NadirActor): Weapon[] {
  return actor.weapons.filter(({ equipped, parries, isAvailable }) => equipped && parries && isAvailable);
}

/** With no id, the first weapon that can parry is taken. */
export function requireParryingWeapon(actor: NadirActor, weaponId?: string): Weapon {
  const weapon = parryingWeapons(actor).find(({ id }) => weaponId === undefined || id === weaponId);
  if (!weapon) throw new Refusal("NADIR.refuse.noParry");
  return weapon;
}

/** The Esquive skill, unless bare Élusivité is better. An effect on Esquive holds either way. */
export function dodgeThreshold(actor: NadirActor): ActorThreshold {
  const skills = actor.skills.filter(({ use }) => use === "dodge");
  let best = usedFor(scoreThreshold(actor, "elusivite"), "dodge", { skill: skills[0]?.id ?? "dodge" });
  for (const skill of skills) {
    const threshold = skillThreshold(actor, skill);
    if (sumOf(standingTerms(actor, threshold)) <= sumOf(standingTerms(actor, best))) best = threshold;
  }
  return best;
}

export function defenceThreshold(world: World, actor: NadirActor, { reaction, weaponId }: Defence): ActorThreshold {
  if (reaction === "dodge") return dodgeThreshold(actor);
  return weaponThreshold(world, actor, requireParryingWeapon(actor, weaponId), "parry");
}
