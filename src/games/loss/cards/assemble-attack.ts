import { type ActorRef, type Draft, draftOf, type World } from "../../../core/engine/index.ts";
import { deniesDefence } from "../rules/circumstances.ts";
import { HOUSE } from "../rules/house.ts";
import type { LossActor } from "./actor.ts";
import { costWithAim } from "./aiming.ts";
import { assembleDeclaration } from "./assemble-declaration.ts";
import { profileOf, type Weapon } from "./items.ts";
import { surprisedAmong } from "./surprise.ts";
import { startOnTalent, type TestContext, type TestValues } from "./test-context.ts";
import { ATTACK } from "./types.ts";

export interface AttackContext extends TestContext {
  title: string;
  cost: number;
  ranged: boolean;
  /** What the weapon adds to the damage. */
  damage: number;
}

export function attackContext(world: World, actor: LossActor, weapon: Weapon): AttackContext {
  const { name, talent, ranged } = weapon;
  const scores = startOnTalent(actor, talent, ranged ? "instinct" : "strength");
  const scale = weapon.scale || undefined;
  const needsWeapon = weapon.weaponClass !== "unarmed";
  return {
    role: "attack",
    title: name,
    ranged,
    scale,
    needsWeapon,
    ...scores,
    ...profileOf(weapon, world.house(HOUSE)),
  };
}

export function assembleAttack(
  world: World,
  actor: LossActor,
  context: AttackContext,
  values: TestValues,
  targets: readonly ActorRef[],
): Draft {
  const { data, foes, situation, scales } = assembleDeclaration(world, actor, context, values, targets);
  const damage = [
    { label: context.title, value: context.damage },
    ...actor.partsOf("damageModifier", "LOSS.field.damageModifier"),
  ];
  const attack = {
    ...data,
    cost: costWithAim(world, actor.uuid, context.cost, situation.circumstances),
    ranged: context.ranged,
    unaware: deniesDefence(situation.circumstances),
    dice: 1 + (situation.range?.damageDice ?? 0),
    damage: damage.filter(({ value }) => value !== 0),
    scale: scales.from,
    defence: world.house(HOUSE).defence,
    surprised: surprisedAmong(world, foes),
  };
  return draftOf(ATTACK, attack, { targets: foes });
}
