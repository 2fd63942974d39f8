/** What a weapon has left to shoot, and what an attack spends of it. */
import { Refusal } from "../../rules/refusal.ts";
import { sum } from "../../rules/sum.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import { changesTo } from "../actors/changes.ts";
import type { CardEffect } from "../cards/kind.ts";
import { t } from "../text.ts";
import { findStacks, isShooter, missingStackName, quantityOf } from "./stacks.ts";

type Owner = Pick<ActorState, "items">;

interface Supply {
  name: string;
  left: number;
  /** The stack that the next shot comes from, if any is left. */
  next: ItemState | undefined;
}

/** Undefined for a weapon that uses no ammunition. */
function supplyOf({ items }: Owner, weapon: ItemState): Supply | undefined {
  if (!isShooter(weapon) || !weapon.shoots || weapon.ammunition === "") return undefined;
  const stacks = findStacks(items, weapon.ammunition);
  return {
    name: stacks[0]?.name ?? missingStackName(weapon.type, weapon.ammunition),
    left: sum(stacks.map(quantityOf)),
    next: stacks.find((stack) => quantityOf(stack) > 0),
  };
}

export function isOutOfAmmunition(owner: Owner, weapon: ItemState): boolean {
  return supplyOf(owner, weapon)?.left === 0;
}

/** How many are left, for the weapon's row and the notes of its dialog. Empty when it uses none. */
export function ammunitionNotes(owner: Owner, weapon: ItemState): string[] {
  const supply = supplyOf(owner, weapon);
  return supply ? [t("QUATUOR.ammunition.left", { name: supply.name, left: supply.left })] : [];
}

/**
 * The id of the stack that an attack spends from, for its card to keep as `ammo`. Blank when the weapon uses none.
 * Throws a Refusal when none is left.
 */
export function nextShot(owner: Owner, weapon: ItemState): string {
  const supply = supplyOf(owner, weapon);
  if (!supply) return "";
  if (!supply.next) throw new Refusal("QUATUOR.ammunition.noneLeft", { weapon: weapon.name, name: supply.name });
  return supply.next.id;
}

/** For an attack's `effects`. A shot is spent whatever comes of it, so even while its card is veiled. */
export function shotEffect({ ammo }: { ammo: string }): CardEffect {
  const changes = ammo ? [changesTo<{ quantity: number }>(ammo).spend("quantity", 1)] : [];
  return { key: "ammunition", label: "QUATUOR.ammunition.title", paid: true, changes };
}
