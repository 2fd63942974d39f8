import {
  findSkill,
  type MissingSkill,
  missingSkillName,
  untrainedNotice,
  type World,
} from "../../../core/engine/index.ts";
import { type Part, type Phrase, Refusal, sumOf } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { baseParts } from "../rules/skills.ts";
import { diceForScore, isPrimary, isTrait, type ScoreId, scoreLabel, traitsIn } from "../rules/traits.ts";
import type { NadirActor } from "./actor.ts";
import { SKILL, type Skill, type Weapon } from "./items.ts";
import type { Threshold } from "./types.ts";

export interface ScoreThreshold extends Threshold {
  /** A test of a TRAIT or a Trait. */
  unskilled?: boolean;
}

export function termsOf({ base, training }: Threshold): Part[] {
  return [...base, ...training];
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

export function scoreThreshold(actor: NadirActor, id: ScoreId): ScoreThreshold {
  const title = scoreLabel(id);
  return {
    title,
    dice: diceForScore(id) ?? "d20",
    base: withEffectsApart(actor, [id], [{ label: title, value: actor.totals[id] }]),
    training: [],
    unskilled: isTrait(id) || isPrimary(id),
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
): Threshold {
  const training = [...skill.training, ...(giftParts.get(skill.id) ?? [])];
  return {
    title: skill.name,
    dice: "3d12",
    base: baseOf(actor, formula),
    training: training.filter(({ value }) => value !== 0),
  };
}

function untrainedCombatThreshold(world: World, actor: NadirActor, title: string, formula: ScoreId[]): Threshold {
  const training = [{ label: "NADIR.part.untrained", value: world.house(HOUSE).untrainedMastery }];
  return { title, dice: "3d12", base: baseOf(actor, formula), training };
}

/** Without a skill, one tests the first score of its formula. A combat skill is rolled as its weapon would be. */
export function untrainedThreshold(world: World, actor: NadirActor, { name, example }: MissingSkill): ScoreThreshold {
  if (!SKILL.is(example)) throw new Refusal("QUATUOR.refuse.malformed");
  if (example.use === "combat") return untrainedCombatThreshold(world, actor, name, example.formula);
  const [score = example.first] = example.formula;
  return { ...scoreThreshold(actor, score), title: name };
}

/** The one score of both attack and parry. */
export function weaponThreshold(world: World, actor: NadirActor, weapon: Weapon): Threshold {
  const { skills } = actor;
  const skill = findSkill(skills, weapon.skill);
  const skillTrait = skill?.second ?? "effort";
  const formula: ScoreId[] = ["acte", weapon.trait || skillTrait];
  if (skill) return { ...skillThreshold(actor, skill, formula, giftPartsBySkill(actor, skills)), title: weapon.name };
  return untrainedCombatThreshold(world, actor, weapon.name, formula);
}

/** Says why a weapon is wielded untrained, if it is. */
export function weaponNotices(actor: NadirActor, weapon: Weapon): Phrase[] {
  return findSkill(actor.skills, weapon.skill) ? [] : [untrainedNotice(missingSkillName(weapon.type, weapon.skill))];
}

export function parryingWeapons(actor: NadirActor): Weapon[] {
  return actor.weapons.filter(({ equipped, parries }) => equipped && parries);
}

/** With no id, the first weapon that can parry is taken. */
export function requireParryingWeapon(actor: NadirActor, weaponId?: string): Weapon {
  const weapon = parryingWeapons(actor).find(({ id }) => weaponId === undefined || id === weaponId);
  if (!weapon) throw new Refusal("NADIR.refuse.noParry");
  return weapon;
}

/** The Esquive skill, unless bare Élusivité is better. */
export function dodgeThreshold(actor: NadirActor): Threshold {
  let best: Threshold = scoreThreshold(actor, "elusivite");
  for (const skill of actor.skills.filter(({ use }) => use === "dodge")) {
    const threshold = skillThreshold(actor, skill);
    if (sumOf(termsOf(threshold)) <= sumOf(termsOf(best))) best = threshold;
  }
  return best;
}
