import { requireFaces } from "../../rules/checks.ts";
import type { JsonObject } from "../../rules/json.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actorRef } from "../actors/names.ts";
import { CANCEL, CORRECT, REVEAL, UNDO } from "../cards/built-in-moves.ts";
import type { Card, Move } from "../cards/card.ts";
import { chainOf, linkCards, nextStep } from "../cards/chain.ts";
import { readCorrection } from "../cards/corrections.ts";
import { isOfferedTo, requireOffer } from "../cards/eligibility.ts";
import { ANYONE, type MoveOffer } from "../cards/offer.ts";
import { asMove } from "../cards/queries.ts";
import type { CardMessage, CardWithKind, StoredCard } from "../cards/stored.ts";
import { readValues } from "../forms/values.ts";
import { requireActor, requireOwner, type UserRef, type World } from "../world.ts";
import type { ActorEdit } from "./actor-edit.ts";
import { type Audience, revealedAudience } from "./audience.ts";
import { reconcile } from "./reconcile.ts";
import type { MoveRequest } from "./requests.ts";
import type { WriteContext } from "./writer.ts";

export interface CardUpdate {
  id: string;
  stored: Pick<StoredCard, "moves" | "requests" | "idle" | "undoneFor">;
  /** Left out when it stays the same. */
  audience?: Pick<Audience, "whisper" | "blind">;
}

/** The writes that make a move. */
export interface MovePlan {
  edits: ActorEdit[];
  updates: CardUpdate[];
  /** Whose client can write the cards: the writer's, or the author's when no GM is online. */
  storedBy: UserRef;
}

function dataOf(world: World, card: CardWithKind, offer: MoveOffer, request: MoveRequest): JsonObject {
  if (offer.move === CORRECT) return readCorrection(world, card, request.input);
  const data: JsonObject = {};
  // Whoever steps in is not among the card's targets, so the move keeps their name.
  if (offer.by === ANYONE) data.name = actorRef(world, requireActor(world, request.actor)).name;
  const { inputs } = offer;
  if (inputs) Object.assign(data, readValues(inputs.controls, { ...inputs.initial, ...request.input }));
  return Object.assign(data, offer.data, offer.dataFor?.(requireActor(world, request.actor)));
}

function newMove(
  context: WriteContext,
  card: CardWithKind,
  offer: MoveOffer,
  request: MoveRequest,
  step: number,
): Move {
  const { dice } = offer;
  return {
    id: request.id,
    step,
    user: context.sender.id,
    by: request.actor,
    // An undo with no move to drop withdraws the card itself.
    name: offer.move === UNDO ? CANCEL.name : offer.move.name,
    label: offer.label,
    value: offer.value ?? 0,
    data: dataOf(context.world, card, offer, request),
    faces: dice ? requireFaces(request.faces, dice.sides, dice.count) : [],
    final: offer.final ?? (dice !== undefined || card.veil !== ""),
  };
}

function withMoves(chain: readonly CardMessage[], id: string, moves: Move[]): CardMessage[] {
  return chain.map((message) => (message.id === id ? { ...message, stored: { ...message.stored, moves } } : message));
}

/** Drops, all along the chain, the spends that a correction has made needless or too small. */
function withoutStaleMoves(chain: CardMessage[]): CardMessage[] {
  let result = chain;
  for (const card of linkCards(chain).values()) {
    const stale = card.cancelled ? [] : (card.kind.staleMoves?.(card) ?? []);
    const kept = card.moves.filter((move) => !stale.some(({ id }) => id === move.id));
    if (kept.length < card.moves.length) result = withMoves(result, card.id, kept);
  }
  return result;
}

function changesDeclaration(card: Card, offer: MoveOffer): boolean {
  const undoesCorrection = offer.move === UNDO && asMove(card.moves.at(-1), CORRECT) !== undefined;
  return offer.move === CORRECT || undoesCorrection;
}

/** Foundry lets only a GM or its author change a message. */
function requireStorer({ world, writer }: WriteContext, { author, stored }: CardMessage): UserRef {
  if (writer.isGM || author?.id === writer.id) return writer;
  if (!author?.active || !world.owns(writer, stored.actor)) throw new Refusal("QUATUOR.refuse.noGm");
  return author;
}

/** Works out what a click on a card's button writes. Throws a Refusal, and writes nothing itself. */
export function planMove(context: WriteContext, request: MoveRequest): MovePlan {
  const { world, sender } = context;
  const before = chainOf(world, request.card);
  const message = before.find(({ id }) => id === request.card);
  const card = linkCards(before).get(request.card);
  if (!message || !card) throw new Refusal("QUATUOR.refuse.cardGone");
  if (message.stored.requests.length !== request.revision) throw new Refusal("QUATUOR.refuse.stale");

  const offer = requireOffer(world, card, sender, request.offer);
  if (!("move" in offer) || !isOfferedTo(card, offer, request.actor)) throw new Refusal("QUATUOR.refuse.notOffered");
  requireOwner(world, sender, request.actor);
  const storedBy = requireStorer(context, message);

  const dropsLastMove = offer.move === UNDO && card.moves.length > 0;
  const moves = dropsLastMove
    ? card.moves.slice(0, -1)
    : [...card.moves, newMove(context, card, offer, request, nextStep(before))];
  const moved = withMoves(before, card.id, moves);
  const after = changesDeclaration(card, offer) ? withoutStaleMoves(moved) : moved;
  const cause = {
    request: request.id,
    card: card.id,
    by: request.actor,
    isForced: offer.move === CANCEL,
    undoneMove: dropsLastMove ? card.moves.at(-1)?.id : undefined,
  };
  const { edits, idle } = reconcile(context, before, after, cause);

  const widensAudience = offer.move === REVEAL && message.whisper.length > 0;
  const changed = after.filter((candidate) => !before.includes(candidate));
  const updates = changed.map(({ id, stored }): CardUpdate => {
    const isPlayed = id === card.id;
    return {
      id,
      stored: {
        moves: stored.moves,
        requests: [...stored.requests, request.id],
        idle: isPlayed ? [...new Set([...stored.idle, ...idle])] : stored.idle,
        undoneFor: isPlayed && dropsLastMove ? [...new Set([...stored.undoneFor, request.actor])] : stored.undoneFor,
      },
      ...(isPlayed && widensAudience && { audience: revealedAudience(world, card) }),
    };
  });
  return { edits, updates, storedBy };
}
