import { ActorModel, modelAt, modelOf } from "../data/actor-model.ts";
import { actorAt, owns } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
import { sum } from "../rules/sum.ts";
import type { Card, CardKind, DieView, Move } from "./types.ts";

export function asKind<Data extends object>(card: Card | undefined, kind: CardKind<Data>): Card<Data> | undefined {
  return card?.kind === (kind as object) ? (card as Card<Data>) : undefined;
}

/** The card that took the offer with this id. */
export function childIn<Data extends object>(card: Card, slot: string, kind: CardKind<Data>): Card<Data> | undefined {
  return asKind(
    card.children.find((child) => child.slot === slot),
    kind,
  );
}

export function descendants(card: Card): Card[] {
  return card.children.flatMap((child) => [child, ...descendants(child)]);
}

export function movesNamed(card: Card, name: string): Move[] {
  return card.moves.filter((move) => move.name === name);
}

/** The latest move of that name, for any actor or for one. */
export function moveNamed(card: Card, name: string, by?: string): Move | undefined {
  return card.moves.findLast((move) => move.name === name && (by === undefined || move.by === by));
}

export function receiptKey(card: Card, effectKey: string): string {
  return `${card.id}:${effectKey}`;
}

/** How far one of the card's effects really moved a number, once bounds had their say. */
export function reallyAdded(card: Card, effectKey: string, path: string, actor = card.actor): number {
  const key = receiptKey(card, effectKey);
  const receipt = modelAt(actor, ActorModel)?.receipts.find((entry) => entry.key === key && !entry.undoneBy);
  return sum(receipt?.done.map((done) => (done.op === "add" && done.path === path ? done.by : 0)) ?? []);
}

/** Whether this client's user may see an actor's scores, and numbers or odds drawn from them. */
export function seesScores(uuid: string): boolean {
  const isCharacter = modelOf(actorAt(uuid))?.isCharacter ?? false;
  return isCharacter || owns(game.user, uuid) || game.settings.get(SYSTEM, "showNpcScores");
}

export function plainDice(faces: readonly number[], sides: number): DieView[] {
  return faces.map((face) => ({ face, sides }));
}
