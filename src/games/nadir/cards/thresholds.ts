import type { World } from "../../../core/engine/index.ts";
import { type Part, Refusal, sumOf } from "../../../core/rules/index.ts";
import { HOUSE } from "../rules/house.ts";
import { baseParts } from "../rules/skills.ts";
import { diceForScore, isPrimary, isTrait, type ScoreId, scoreLabel, traitsIn } from "../rules/traits.ts";
import type { NadirActor } from "./actor.ts";
import type { Skill, Weapon } from "./items.ts";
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

export function skillThreshold(actor: NadirActor, skill: Skill, formula = skill.formula): Threshold {
  const training = [...skill.training, ...(actor.gifts.skills.get(skill.key) ?? [])];
  return {
    title: skill.name,
    dice: "3d12",
    base: baseOf(actor, formula),
    training: training.filter(({ value }) => value !== 0),
  };
}

/** The one score of both attack and parry. */
export function weaponThreshold(world: World, actor: NadirActor, weapon: Weapon): Threshold {
  const skill = actor.skills.find(({ key }) => key === weapon.skill);
  const skillTrait = skill?.second ?? "effort";
  const formula: ScoreId[] = ["acte", weapon.trait || skillTrait];
  if (skill) return { ...skillThreshold(actor, skill, formula), title: weapon.name };
  const training = [{ label: "NADIR.part.untrained", value: world.house(HOUSE).untrainedMastery }];
  return { title: weapon.name, dice: "3d12", base: baseOf(actor, formula), training };
}

export function parryingWeapons(actor: NadirActor): Weapon[] {
  return actor.weapons.filter(({ equipped, parries }) => equipped && parries);
}

/** With no id, the first weapon that can parry is taken. */
export function parryThreshold(world: World, actor: NadirActor, weaponId?: string): Threshold {
  const weapon = parryingWeapons(actor).find(({ id }) => weaponId === undefined || id === weaponId);
  if (!weapon) throw new Refusal("NADIR.refuse.noParry");
  return weaponThreshold(world, actor, weapon);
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
