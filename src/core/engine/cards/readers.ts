import type { UserRef, World } from "../world.ts";
import { OFFER_SPEND } from "./built-in-moves.ts";
import { hasMove } from "./queries.ts";
import type { CardWithKind } from "./stored.ts";

/** Who plays an actor. Several may own it, as all do the sample party: those who have it as their character come first. */
export function playersOf(world: World, uuid: string): UserRef[] {
  const owners = world.users().filter((user) => !user.isGM && world.owns(user, uuid));
  const assigned = owners.filter((user) => user.character === uuid);
  return assigned.length > 0 ? assigned : owners;
}

/** Whether a card is public, whispered to this user, or their own and not blind. */
export function isAddressedTo({ message }: CardWithKind, user: UserRef): boolean {
  const { whisper, blind, author, stored } = message;
  if (whisper.length === 0 || whisper.includes(user.id)) return true;
  return !blind && (author?.id === user.id || stored.user === user.id);
}

/** A player knows of a blind roll that they made, but not of one made for their actor, until offered a spend. */
export function knowsOfBlindRoll(world: World, card: CardWithKind, user: UserRef): boolean {
  if (card.veil === "" || card.message.stored.unseen || !world.owns(user, card.actor)) return false;
  if (card.user === user.id) return true;
  return hasMove(card, OFFER_SPEND) && playersOf(world, card.actor).some(({ id }) => id === user.id);
}
