import { bonusesFor, nextShot, type World } from "../../../../core/engine/index.ts";
import { damageCharacteristic } from "../../rules/combat.ts";
import { HOUSE } from "../../rules/house.ts";
import { type ChiaroscuroActor, rollParts, scoreOf } from "../actor.ts";
import { assembleTest, type LinkedSkill, type TestDefaults, type TestValues } from "./test.ts";
import type { Weapon } from "../items.ts";
import { damageSubject, INITIATIVE_SUBJECT } from "../subjects.ts";
import { turnUse } from "../fight/turns.ts";
import type { AttackData, DamageData, DamageSource, InitiativeData } from "../types.ts";

/** With no difficulty, the target defends. */
export function attackDefaults(weapon: Weapon, linked: LinkedSkill): TestDefaults {
  return {
    title: weapon.name,
    family: "attack",
    item: weapon.id,
    characteristic: weapon.ranged ? "acuite" : "agilite",
    difficulty: null,
    ...linked,
  };
}

export function assembleAttack(
  world: World,
  actor: ChiaroscuroActor,
  weapon: Weapon,
  values: TestValues,
  defaults: TestDefaults,
): AttackData {
  return {
    ...assembleTest(world, actor, defaults, values),
    weapon: { dice: weapon.dice, ranged: weapon.ranged, id: weapon.id, ticked: values.effects },
    ammo: nextShot(actor, weapon),
    attackerWinsTies: world.house(HOUSE).attackerWinsTies,
    ...turnUse(world, actor.uuid),
  };
}

export function assembleDamage(world: World, actor: ChiaroscuroActor, weapon: DamageSource, modifier = 0): DamageData {
  const characteristic = damageCharacteristic(weapon.ranged);
  return {
    name: weapon.name,
    dice: weapon.dice,
    ranged: weapon.ranged,
    score: scoreOf(actor, characteristic),
    parts: rollParts(actor, characteristic),
    bonuses: bonusesFor(actor, damageSubject(weapon), weapon.ticked),
    modifier,
    aspectReturn: world.house(HOUSE).aspectReturn,
  };
}

export function assembleInitiative(world: World, actor: ChiaroscuroActor, ticked: string[] = []): InitiativeData {
  const { initiativeDice, aspectReturn } = world.house(HOUSE);
  return {
    agilite: scoreOf(actor, "agilite"),
    acuite: scoreOf(actor, "acuite"),
    dice: initiativeDice,
    parts: actor.initiativeParts,
    bonuses: bonusesFor(actor, INITIATIVE_SUBJECT, ticked),
    modifier: 0,
    aspectReturn,
  };
}
