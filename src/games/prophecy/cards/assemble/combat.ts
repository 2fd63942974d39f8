import {
  type Bonuses,
  bonusesFor,
  type Card,
  type Hazard,
  nextShot,
  noBonuses,
  type RollSubject,
  type World,
} from "../../../../core/engine/index.ts";
import { clamp, LIMITS, Refusal } from "../../../../core/rules/index.ts";
import { isShotWith, reachAt } from "../../rules/arms.ts";
import { type Hit, UNARMED_SKILL, unarmedDamage, type Zone } from "../../rules/combat.ts";
import { HOUSE } from "../../rules/house.ts";
import type { ProphecyActor } from "../actor.ts";
import { assembleEffort, type EffortChoices, type EffortValues } from "./effort.ts";
import { inUse, rollBonuses } from "../equipment.ts";
import type { Weapon } from "../items.ts";
import { characteristicLabel } from "../labels.ts";
import { baseSlug, wieldingSkill } from "../skills.ts";
import type { AttackData, DamageData, InitiativeData } from "../types.ts";

export const UNARMED = { name: "PROPHECY.attack.unarmed", skill: UNARMED_SKILL };

const STRENGTH = "characteristics.strength";

export interface AttackValues extends EffortValues {
  /** An item's id; blank for bare hands. */
  weapon: string;
  zone: Zone;
  difficulty: number;
}

/** The dialog's values, and what was settled before it opened. */
export interface AttackChoices extends AttackValues, EffortChoices {
  /** The ND is the GM's secret. */
  hidden: boolean;
  riposte: boolean;
  /** To the farthest target, when the map tells. */
  metres?: number | undefined;
}

export interface InitiativeValues {
  weapon: string;
  modifier: number;
  effects: string[];
}

/** The id of the first equipped weapon; blank for bare hands. */
export function weaponInHand(actor: ProphecyActor): string {
  return inUse(actor.weapons)[0]?.id ?? "";
}

/** Undefined for bare hands, which never stand in for a weapon that is gone. */
export function weaponOf(actor: ProphecyActor, id: string): Weapon | undefined {
  const weapon = actor.weapons.find((candidate) => candidate.id === id);
  if (id && !weapon) throw new Refusal("QUATUOR.refuse.itemGone");
  return weapon;
}

export function weaponSkill(actor: ProphecyActor, id: string): string {
  const weapon = weaponOf(actor, id);
  return weapon ? wieldingSkill(actor, weapon) : UNARMED.skill;
}

/** The damage takes its Force from the attack, so it is the attack that uses up an effect on it. */
export function attackEffort(actor: ProphecyActor, choices: AttackChoices): EffortChoices {
  const weapon = weaponOf(actor, choices.weapon);
  const scores = weapon?.damage.strength === 0 ? [] : [STRENGTH];
  return { ...choices, skill: weaponSkill(actor, choices.weapon), families: ["attack"], item: weapon?.id, scores };
}

export function damageSubject(weapon: string): RollSubject {
  return { kind: "damage", item: weapon };
}

/** They are read when the damage is rolled. */
export function damageBonuses(world: World, attacker: string, { weapon, ammo, ticked }: AttackData): Bonuses {
  const actor = world.actor(attacker);
  return actor ? bonusesFor(actor, { ...damageSubject(weapon), ammo }, ticked) : noBonuses();
}

export function assembleAttack(world: World, actor: ProphecyActor, choices: AttackChoices): AttackData {
  const weapon = weaponOf(actor, choices.weapon);
  const house = world.house(HOUSE);
  const effort = assembleEffort(world, actor, attackEffort(actor, choices), (weapon ?? UNARMED).name);
  const isFar = weapon !== undefined && reachAt(weapon.range, choices.metres) !== "near";
  const distance = isFar && house.farMalus > 0 ? [{ label: "PROPHECY.arms.distance", value: -house.farMalus }] : [];
  return {
    ...effort,
    bonuses: { ...effort.bonuses, parts: [...effort.bonuses.parts, ...distance] },
    weapon: choices.weapon,
    ammo: nextShot(actor, weapon),
    ticked: choices.effects,
    difficulty: choices.difficulty,
    unknown: choices.hidden,
    zone: choices.zone,
    damage: weapon?.damage ?? unarmedDamage(house),
    armourEffect: weapon?.armourEffect ?? "normal",
    isShot: weapon !== undefined && isShotWith(baseSlug(actor, weapon.skill)),
    strength: Math.max(actor.characteristics.strength, 0),
    strengthEffects: actor.partsOf(STRENGTH, characteristicLabel("strength")).slice(1),
    riposte: choices.riposte,
    luckInHand: actor.luck.value,
  };
}

export function assembleDamage(world: World, { actor, data: attack }: Card<AttackData>, hit: Hit): DamageData {
  const { armourShare, vitalLevels } = world.house(HOUSE);
  return {
    name: attack.name,
    formula: attack.damage,
    strength: attack.strength,
    strengthEffects: attack.strengthEffects,
    bonuses: damageBonuses(world, actor, attack),
    modifier: 0,
    zone: hit.zone,
    levels: hit.levels,
    armourShare,
    vitalLevels,
    ignoresArmour: false,
    armourEffect: attack.armourEffect,
  };
}

/** A fall or a fire is a plain blow that owes nothing to anyone's Force. */
export function assembleHazard(world: World, { name, dice, amount, ignoresArmour }: Hazard): DamageData {
  const { armourShare, vitalLevels } = world.house(HOUSE);
  return {
    name,
    formula: { strength: 0, bonus: amount, dice },
    strength: 0,
    strengthEffects: [],
    bonuses: noBonuses(),
    modifier: 0,
    zone: "plain",
    levels: 0,
    armourShare,
    vitalLevels,
    ignoresArmour,
    armourEffect: "normal",
  };
}

/** These two scores give the number of its dice. */
export function initiativeSubject(weapon: string): RollSubject {
  return { kind: "initiative", item: weapon, scores: ["characteristics.coordination", "characteristics.perception"] };
}

export function assembleInitiative(world: World, actor: ProphecyActor, values: InitiativeValues): InitiativeData {
  const weapon = weaponOf(actor, values.weapon);
  return {
    actions: clamp(actor.actions.value, 1, LIMITS.dice),
    wounds: actor.malus.value,
    weapon: weapon ? [{ label: weapon.name, value: weapon.initiative }] : [],
    bonuses: rollBonuses(actor, initiativeSubject(values.weapon), world.house(HOUSE), values.effects),
    modifier: values.modifier,
    losesLateActions: world.house(HOUSE).losesLateActions,
  };
}
