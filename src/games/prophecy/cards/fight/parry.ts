/** What an actor can parry a blow with. */
import type { Part } from "../../../../core/rules/index.ts";
import { canParryWith, protectionLeft, SHIELD_SKILL } from "../../rules/arms.ts";
import type { House } from "../../rules/house.ts";
import type { ProphecyActor } from "../actor.ts";
import { inUse, shieldHeld } from "../equipment.ts";
import { baseSlug, wieldingSkill } from "../skills.ts";

export interface Parry {
  /** Those of the weapon or the shield. */
  id: string;
  name: string;
  /** A link to the skill that it rolls. */
  skill: string;
  /** What a shield adds to the roll. */
  parts: Part[];
}

function shieldParries(actor: ProphecyActor): Parry[] {
  const shield = shieldHeld(actor);
  if (!shield?.parries) return [];
  const { id, name } = shield;
  const skill = wieldingSkill(actor, { skill: SHIELD_SKILL, specialisation: shield.specialisation });
  return [{ id, name, skill, parts: [{ label: name, value: protectionLeft(shield) }] }];
}

function weaponParries(actor: ProphecyActor): Parry[] {
  return inUse(actor.weapons)
    .filter(({ hands, skill }) => canParryWith(baseSlug(actor, skill), hands))
    .map((weapon) => ({ id: weapon.id, name: weapon.name, skill: wieldingSkill(actor, weapon), parts: [] }));
}

/** Only a shield stops what is shot or thrown. */
export function parriesOf(actor: ProphecyActor, house: House, isShot: boolean): Parry[] {
  return [...shieldParries(actor), ...(house.weaponsParry && !isShot ? weaponParries(actor) : [])];
}
