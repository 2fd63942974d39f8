/** What a weapon has left to shoot, and what an attack spends of it. */
import { type Phrase, phrase, refuseIf } from "../../rules/refusal.ts";
import { sum } from "../../rules/sum.ts";
import type { ActorState, ItemState } from "../actors/actor.ts";
import { changesTo } from "../actors/changes.ts";
import { nameOfRef } from "../actors/item-refs.ts";
import type { Card } from "../cards/card.ts";
import type { CardEffect } from "../cards/kind.ts";
import { quantityOf } from "../goods/quantity.ts";
import { t } from "../text.ts";
import { findStacks, isShooter } from "./stacks.ts";

interface Supply {
  name: string;
  left: number;
  /** The stack that the next shot comes from, if any is left. */
  next: ItemState | undefined;
}

/** Undefined for bare hands, and for a weapon that uses no ammunition. */
function supplyOf({ items }: ActorState, weapon: ItemState | undefined): Supply | undefined {
  if (!weapon || !isShooter(weapon) || !weapon.shoots || weapon.ammunition === "") return undefined;
  const stacks = findStacks(items, weapon.ammunition);
  return {
    name: stacks[0]?.name ?? nameOfRef(weapon.type, weapon.ammunition),
    left: sum(stacks.map(quantityOf)),
    next: stacks.find((stack) => quantityOf(stack) > 0),
  };
}

export function whyNoShot(
  owner: ActorState,
  weapon: ItemState | undefined,
  ownerName = owner.name,
): Phrase | undefined {
  const supply = supplyOf(owner, weapon);
  if (supply && !supply.next) return phrase("QUATUOR.ammunition.noneLeft", { actor: ownerName, name: supply.name });
  if (!weapon || !isShooter(weapon) || weapon.isAvailable) return undefined;
  return phrase("QUATUOR.power.noneLeft", { name: weapon.name });
}

/** How many are left, for the weapon's row, its dialog and the tracker. Empty when it uses none. */
export function ammunitionNotes(owner: ActorState, weapon: ItemState | undefined): string[] {
  const supply = supplyOf(owner, weapon);
  return supply ? [t("QUATUOR.ammunition.left", { name: supply.name, left: supply.left })] : [];
}

/**
 * The id of the stack that an attack spends from, for its card to keep as `ammo`. Blank when the weapon uses none.
 * Throws a Refusal when none is left.
 */
export function nextShot(owner: ActorState, weapon: ItemState | undefined): string {
  refuseIf(whyNoShot(owner, weapon));
  return supplyOf(owner, weapon)?.next?.id ?? "";
}

/**
 * For an attack's `effects`. A shot is spent whatever comes of it, so even while its card is veiled. But a missing
 * arrow would tell a player what the GM has rolled in secret for their character, so that one waits to be revealed.
 */
export function shotEffect({ data: { ammo }, veil, npc, blind }: Card<{ ammo: string }>): CardEffect {
  const isKeptFromOwner = veil === "result" && !npc && !blind;
  const changes = ammo ? [changesTo<{ quantity: number }>(ammo).spend("quantity", 1)] : [];
  return { key: "ammunition", label: "QUATUOR.ammunition.title", paid: !isKeptFromOwner, changes };
}
