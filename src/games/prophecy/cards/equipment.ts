/** What an actor has on and in hand, and what of it counts. */
import { type Bonuses, bonusesFor, type RollSubject } from "../../../core/engine/index.ts";
import { type Part, sum } from "../../../core/rules/index.ts";
import { HANDS, protectionLeft } from "../rules/arms.ts";
import type { House } from "../rules/house.ts";
import type { ProphecyActor } from "./actor.ts";
import type { Armour, Shield, Weapon } from "./items.ts";

type Equipped = Pick<ProphecyActor, "weapons" | "armours" | "shields">;

export function inUse<Item extends Weapon | Armour>(items: readonly Item[]): Item[] {
  return items.filter(({ equipped, isAvailable }) => equipped && isAvailable);
}

/** The one in use that protects most, the first among equals. */
function sturdiest<Item extends Armour>(items: readonly Item[]): Item | undefined {
  return inUse(items).toSorted((a, b) => protectionLeft(b) - protectionLeft(a))[0];
}

export function armoursWorn({ armours }: Pick<Equipped, "armours">, { oneArmour }: House): Armour[] {
  const best = sturdiest(armours);
  return inUse(armours).filter((armour) => !oneArmour || armour === best);
}

export function twoHandedInUse({ weapons }: Pick<Equipped, "weapons">): Weapon | undefined {
  return inUse(weapons).find(({ hands }) => hands === HANDS);
}

/** A two-handed weapon leaves no hand for it. */
export function shieldHeld(actor: Omit<Equipped, "armours">): Shield | undefined {
  return twoHandedInUse(actor) ? undefined : sturdiest(actor.shields);
}

/** What armour and a covering shield take off damage. */
export function protectionParts(actor: Equipped, house: House): Part[] {
  const shield = shieldHeld(actor);
  const covering = [...armoursWorn(actor, house), ...(shield && !shield.parries ? [shield] : [])];
  return covering.map((item) => ({ label: item.name, value: protectionLeft(item) }));
}

/** All that is in use weighs, even what does not protect. */
export function encumbranceParts({ armours, shields }: Equipped): Part[] {
  const heavy = inUse([...armours, ...shields]).filter(({ encumbrance }) => encumbrance > 0);
  return heavy.map(({ name, encumbrance }) => ({ label: name, value: encumbrance }));
}

/** What effects add to a roll, less the encumbrance if the table says that it hinders such a roll. */
export function rollBonuses(
  actor: ProphecyActor,
  subject: RollSubject,
  house: House,
  ticked: readonly string[] = [],
): Bonuses {
  const bonuses = bonusesFor(actor, subject, ticked);
  const kinds = [subject.kind, ...(subject.families ?? [])];
  if (!house.encumbered.some((kind) => kinds.includes(kind))) return bonuses;
  const encumbrance = sum(encumbranceParts(actor).map(({ value }) => value));
  if (encumbrance === 0) return bonuses;
  return { ...bonuses, parts: [...bonuses.parts, { label: "PROPHECY.field.encumbrance", value: -encumbrance }] };
}
