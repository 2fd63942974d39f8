import { cleanData } from "../../rules/field-values.ts";
import { Refusal } from "../../rules/refusal.ts";
import { sum } from "../../rules/sum.ts";
import { refillAfter } from "../actors/dependencies.ts";
import type { Receipt } from "../actors/stored.ts";
import type { World } from "../world.ts";
import type { Card, CardType, Move, MoveType } from "./card.ts";

/** The card with its data typed, if it is of that type. */
export function asCard<Data extends object>(card: Card | undefined, type: CardType<Data>): Card<Data> | undefined {
  return card?.type === type.name ? (card as Card<Data>) : undefined;
}

/** The card that took the offer with this id. */
export function childIn<Data extends object>(card: Card, slot: string, type: CardType<Data>): Card<Data> | undefined {
  const child = card.children.find((candidate) => candidate.slot === slot);
  return asCard(child, type);
}

export function isSlotTaken(card: Card, slot: string): boolean {
  return card.children.some((child) => child.slot === slot);
}

export function descendants(card: Card): Card[] {
  return card.children.flatMap((child) => [child, ...descendants(child)]);
}

/** The move with its data checked and typed. A card's author can write anything on it: nonsense counts as no move. */
export function asMove<Data extends object>(move: Move | undefined, type: MoveType<Data>): Move<Data> | undefined {
  if (move?.name !== type.name) return undefined;
  try {
    return { ...move, data: cleanData(type.schema, move.data) };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The moves of that type, oldest first. */
export function movesOf<Data extends object>(card: Pick<Card, "moves">, type: MoveType<Data>): Move<Data>[] {
  return card.moves.flatMap((move) => asMove(move, type) ?? []);
}

/** The latest move of that type, for any actor or for one. */
export function lastMove<Data extends object>(
  card: Pick<Card, "moves">,
  type: MoveType<Data>,
  by?: string,
): Move<Data> | undefined {
  return movesOf(card, type).findLast((move) => by === undefined || move.by === by);
}

export function hasMove(card: Pick<Card, "moves">, type: MoveType, by?: string): boolean {
  return lastMove(card, type, by) !== undefined;
}

export function receiptKey(card: Card, effectKey: string): string {
  return `${card.id}:${effectKey}`;
}

function liveReceipt(log: readonly Receipt[], key: string): Receipt | undefined {
  return log.find((entry) => entry.key === key && !entry.undoneBy);
}

function addedBy({ done }: Receipt, path: string): number {
  return sum(done.map((change) => (change.op === "add" && change.path === path ? change.by : 0)));
}

/** How far one of the card's effects really moved a number, once bounds had their say. 0 once it has been refilled. */
export function reallyAdded(world: World, card: Card, effectKey: string, path: string, actor = card.actor): number {
  const log = world.actor(actor)?.receipts ?? [];
  const receipt = liveReceipt(log, receiptKey(card, effectKey));
  return receipt && !refillAfter(receipt, log, { path }) ? addedBy(receipt, path) : 0;
}

/** The same on the day, whatever came later. Undefined when it added something, but the log has forgotten how much. */
export function addedAtTheTime(
  world: World,
  card: Card,
  effectKey: string,
  path: string,
  actor: string,
): number | undefined {
  const key = receiptKey(card, effectKey);
  const receipt = liveReceipt(world.actor(actor)?.receipts ?? [], key);
  if (receipt) return addedBy(receipt, path);
  return card.idle.includes(key) ? 0 : undefined;
}
