import type { World } from "../../../core/engine/index.ts";
import { clamp, LIMITS } from "../../../core/rules/index.ts";
import { DODGE_DIFFICULTY, type Hit, UNARMED_DAMAGE, UNARMED_SKILL, type Zone } from "../rules/combat.ts";
import { HOUSE } from "../rules/house.ts";
import type { ProphecyActor } from "./actor.ts";
import { assembleEffort, type EffortValues } from "./assemble-effort.ts";
import type { Weapon } from "./items.ts";
import type { AttackData, DamageData, DodgeData, InitiativeData } from "./types.ts";

export const UNARMED = { name: "PROPHECY.attack.unarmed", skill: UNARMED_SKILL, damage: UNARMED_DAMAGE };

export interface AttackValues extends EffortValues {
  /** An item's id; blank for bare hands. */
  weapon: string;
  zone: Zone;
  difficulty: number;
}

/** The dialog's values, and what was settled before it opened. */
export interface AttackChoices extends AttackValues {
  /** The ND is the GM's secret. */
  hidden: boolean;
  riposte: boolean;
}

export interface InitiativeValues {
  weapon: string;
  modifier: number;
}

/** The id of the first equipped weapon; blank for bare hands. */
export function weaponInHand(actor: ProphecyActor): string {
  return actor.weapons.find(({ equipped }) => equipped)?.id ?? "";
}

function weaponOf(actor: ProphecyActor, id: string): Weapon | undefined {
  return actor.weapons.find((weapon) => weapon.id === id);
}

export function assembleAttack(world: World, actor: ProphecyActor, choices: AttackChoices): AttackData {
  const { name, skill, damage } = weaponOf(actor, choices.weapon) ?? UNARMED;
  return {
    ...assembleEffort(world, actor, { ...choices, skill }, name),
    difficulty: choices.difficulty,
    unknown: choices.hidden,
    zone: choices.zone,
    damage,
    strength: Math.max(actor.characteristics.strength, 0),
    riposte: choices.riposte,
  };
}

export function assembleDodge(
  world: World,
  actor: ProphecyActor,
  values: EffortValues,
  attackLevels: number,
): DodgeData {
  return { ...assembleEffort(world, actor, values), difficulty: DODGE_DIFFICULTY, unknown: false, attackLevels };
}

export function assembleDamage(world: World, attack: AttackData, hit: Hit): DamageData {
  const { armourShare, vitalLevels } = world.house(HOUSE);
  return {
    name: attack.name,
    formula: attack.damage,
    strength: attack.strength,
    modifier: 0,
    zone: hit.zone,
    levels: hit.levels,
    armourShare,
    vitalLevels,
  };
}

export function assembleInitiative(actor: ProphecyActor, values: InitiativeValues): InitiativeData {
  const weapon = weaponOf(actor, values.weapon);
  return {
    actions: clamp(actor.actions.value, 1, LIMITS.dice),
    wounds: actor.malus.value,
    weapon: weapon ? [{ label: weapon.name, value: weapon.initiative }] : [],
    modifier: values.modifier,
  };
}
