import { type ActorRef, bonusesFor, type Draft, draftOf, nextShot, type World } from "../../../../core/engine/index.ts";
import { deniesDefence } from "../../rules/circumstances.ts";
import { HOUSE } from "../../rules/house.ts";
import type { LossActor } from "../actor.ts";
import { costWithAim } from "../fight/aiming.ts";
import { type AssembledDeclaration, assembleDeclaration } from "./declaration.ts";
import { profileOf, type Weapon } from "../items.ts";
import { damageSubject } from "../subjects.ts";
import { surprisedAmong } from "../fight/surprise.ts";
import { startOnTalent, type TestContext, type TestValues } from "../test-context.ts";
import { ATTACK, type AttackData } from "../types.ts";

export interface AttackContext extends TestContext {
  title: string;
  weapon: Weapon;
  cost: number;
  ranged: boolean;
  /** What the weapon adds to the damage. */
  damage: number;
}

export function isAttack(context: TestContext): context is AttackContext {
  return context.role === "attack";
}

export function attackContext(world: World, actor: LossActor, weapon: Weapon): AttackContext {
  const { name, talent, ranged } = weapon;
  const scores = startOnTalent(actor, talent, ranged ? "instinct" : "strength");
  const scale = weapon.scale || undefined;
  const needsWeapon = weapon.weaponClass !== "unarmed";
  return {
    role: "attack",
    title: name,
    item: weapon.id,
    weapon,
    ranged,
    scale,
    needsWeapon,
    ...scores,
    ...profileOf(weapon, world.house(HOUSE)),
  };
}

export function attackData(
  world: World,
  actor: LossActor,
  context: AttackContext,
  { data, foes, situation, scales }: AssembledDeclaration,
  { damageEffects }: TestValues,
): AttackData {
  const damage = [
    { label: context.title, value: context.damage },
    ...actor.partsOf("damageModifier", "LOSS.field.damageModifier"),
    ...bonusesFor(actor, damageSubject(context), damageEffects).parts,
  ];
  return {
    ...data,
    cost: costWithAim(world, actor.uuid, context.cost, situation.circumstances),
    ranged: context.ranged,
    ammo: nextShot(actor, context.weapon),
    unaware: deniesDefence(situation.circumstances),
    dice: 1 + (situation.range?.damageDice ?? 0),
    damage: damage.filter(({ value }) => value !== 0),
    scale: scales.from,
    defence: world.house(HOUSE).defence,
    surprised: surprisedAmong(world, foes),
  };
}

export function assembleAttack(
  world: World,
  actor: LossActor,
  context: AttackContext,
  values: TestValues,
  targets: readonly ActorRef[],
): Draft {
  const assembled = assembleDeclaration(world, actor, context, values, targets);
  return draftOf(ATTACK, attackData(world, actor, context, assembled, values), { targets: assembled.foes });
}
