import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { house } from "../house.ts";
import { baseParts } from "../rules/skills.ts";
import {
  type Dice,
  diceOf,
  isPrimary,
  isTrait,
  PRIMARIES,
  QUALITIES,
  type ScoreId,
  scoreLabel,
  type Trait,
} from "../rules/traits.ts";
import type { Person } from "./actor.ts";
import type { Weapon } from "./equipment.ts";
import { Skill } from "./skill.ts";

/** What a character has to reach with a score, a skill or a weapon, before any circumstance. */
export interface Threshold {
  title: string;
  dice: Dice;
  /** What a passive target replaces. */
  base: Part[];
  /** Maîtrise and gifts. */
  training: Part[];
  /** A test of a TRAIT or a Trait. */
  unskilled?: boolean;
}

export function termsOf({ base, training }: Pick<Threshold, "base" | "training">): Part[] {
  return [...base, ...training];
}

/** The Traits that a score is the sum of. */
function traitsIn(person: Person, id: ScoreId): readonly Trait[] {
  if (isTrait(id)) return [id];
  if (!isPrimary(id)) return QUALITIES[id];
  return person.overrides[id] === null ? PRIMARIES[id] : [];
}

/** Takes what Active Effects add out of the terms of a formula, so that the sum names them. */
function namingEffects(person: Person, formula: readonly ScoreId[], terms: Part[]): Part[] {
  const effects = formula.map((id) =>
    traitsIn(person, id).flatMap((trait) => person.partsOf(`traits.${trait}`, "").slice(1)),
  );
  return [
    ...terms.map((term, index) => ({ ...term, value: term.value - sumOf(effects[index] ?? []) })),
    ...effects.flat(),
  ];
}

function baseOf(person: Person, formula: readonly ScoreId[]): Part[] {
  return namingEffects(person, formula, baseParts(formula, person.totals));
}

export function scoreThreshold(person: Person, id: ScoreId): Threshold {
  const title = scoreLabel(id);
  const base = namingEffects(person, [id], [{ label: title, value: person.totals[id] }]);
  return { title, dice: diceOf(id) ?? "d20", base, training: [], unskilled: isTrait(id) || isPrimary(id) };
}

export function skillThreshold(person: Person, skill: Skill, formula = skill.formula): Threshold {
  const training = [...skill.training, ...(person.gifts.skills.get(skill.key) ?? [])];
  return {
    title: skill.name,
    dice: "3d12",
    base: baseOf(person, formula),
    training: training.filter(({ value }) => value !== 0),
  };
}

/** The one score of both attack and parry. */
export function weaponThreshold(person: Person, weapon: Weapon): Threshold {
  const skill = person.itemsOf(Skill).find(({ key }) => key === weapon.skill);
  const formula: ScoreId[] = ["acte", weapon.trait === "" ? (skill?.second ?? "effort") : weapon.trait];
  if (skill) return { ...skillThreshold(person, skill, formula), title: weapon.name };
  const training = [{ label: "NADIR.part.untrained", value: house.current().untrainedMastery }];
  return { title: weapon.name, dice: "3d12", base: baseOf(person, formula), training };
}

/** The Esquive skill, unless bare Élusivité is better. */
export function dodgeThreshold(person: Person): Threshold {
  return person
    .itemsOf(Skill)
    .filter(({ use }) => use === "dodge")
    .map((skill) => skillThreshold(person, skill))
    .reduce(
      (best, other) => (sumOf(termsOf(other)) <= sumOf(termsOf(best)) ? other : best),
      scoreThreshold(person, "elusivite"),
    );
}
