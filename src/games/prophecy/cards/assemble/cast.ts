import { castPower, type World } from "../../../../core/engine/index.ts";
import { clamp, LIMITS } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { type Keys, keysModifier } from "../../rules/magic.ts";
import type { ProphecyActor } from "../actor.ts";
import { type Basis, effortOn, type EffortValues } from "./effort.ts";
import type { SphereSpell } from "../items.ts";
import { disciplineLabel, keysLabel, sphereLabel } from "../labels.ts";
import { paymentBy } from "../payment.ts";
import { actionsLeftTo } from "../fight/turns.ts";
import type { CastData } from "../types.ts";

export interface CastValues extends EffortValues {
  keys: Keys;
  difficulty: number;
  cost: number;
}

/** The discipline stands where an Attribut would, and the sphere where a skill would. */
export function spellBasis(actor: ProphecyActor, { id, name, discipline, sphere }: SphereSpell): Basis {
  const paths = [`disciplines.${discipline}`, `spheres.${sphere}`] as const;
  return {
    name,
    attribute: actor.partsOf(paths[0], disciplineLabel(discipline)),
    skill: actor.partsOf(paths[1], sphereLabel(sphere)),
    trainedOnly: false,
    subject: { kind: "test", scores: paths, families: ["casting"], item: id },
  };
}

/** A casting takes its actions from this round alone. Any longer one takes the action in which it ends. */
function actionsUsed(world: World, actor: ProphecyActor, { time }: SphereSpell): number {
  const wanted = time.unit === "actions" ? Math.min(time.value, LIMITS.dice) : 1;
  return clamp(actionsLeftTo(world, actor.uuid) ?? wanted, 1, wanted);
}

/** With `hidden`, the ND is the GM's secret. */
export function assembleCast(
  world: World,
  actor: ProphecyActor,
  spell: SphereSpell,
  values: CastValues,
  hidden = false,
): CastData {
  const house = world.house(HOUSE);
  const effort = effortOn(world, actor, spellBasis(actor, spell), values);
  const keys = { label: keysLabel(values.keys), value: keysModifier(values.keys, house) };
  return {
    ...effort,
    isSpell: true,
    bonuses: { ...effort.bonuses, parts: [keys, ...effort.bonuses.parts].filter(({ value }) => value !== 0) },
    difficulty: values.difficulty,
    unknown: hidden,
    luckInHand: actor.luck.value,
    sphere: spell.sphere,
    payment: paymentBy(actor, spell.sphere, values.cost),
    failurePays: house.failedCastPays,
    actions: actionsUsed(world, actor, spell),
    power: castPower(spell, null),
  };
}
