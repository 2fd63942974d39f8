import { Refusal } from "../../rules/refusal.ts";
import { isUndoFirst } from "../actors/dependencies.ts";
import { isDead } from "../actors/incapacity.ts";
import { type ChatLog, linkCards } from "../cards/chain.ts";
import { type ChainEffect, difference, effectsOf, mayHaveNoReceipt } from "../cards/effects.ts";
import type { CardMessage, CardWithKind } from "../cards/stored.ts";
import { requireTakenBackWhole } from "../goods/taking-back.ts";
import type { World } from "../world.ts";
import { ActorEdit } from "./actor-edit.ts";
import type { WriteContext } from "./writer.ts";

/** The click that changes a chain. */
export interface Cause {
  request: string;
  /** The card played and the actor that the offer was for: the one change the sender has plainly agreed to. */
  card: string;
  by: string;
  /** Leave an actor as it is when its changes can no longer be reversed, so that a contest can always be ended. */
  isForced?: boolean;
  /** For an undo, the id of the move that it drops. */
  undoneMove?: string | undefined;
}

export interface Reconciliation {
  edits: ActorEdit[];
  /** The receipt keys of the new effects that changed nothing. */
  idle: string[];
}

/** A card's author can write anything on it, so it speaks only for the actors that its author owns. */
function isTrusted(world: World, { gift, sides, author, actor }: ChainEffect): boolean {
  return gift === true || sides !== undefined || (author !== undefined && world.owns(author, actor));
}

function reverseEffect({ world, sender }: WriteContext, edit: ActorEdit, effect: ChainEffect, cause: Cause): void {
  const receipt = edit.liveReceipt(effect.key);
  if (!receipt) throw new Refusal("QUATUOR.refuse.tooOld");
  if (!isTrusted(world, effect) && !world.owns(sender, effect.actor)) throw new Refusal("QUATUOR.refuse.notYours");
  edit.reverse(receipt, cause.request, sender.id);
}

/** False when the effect came to nothing. */
function applyEffect(
  context: WriteContext,
  edit: ActorEdit,
  effect: ChainEffect,
  cause: Cause,
  wasIdle: boolean,
): boolean {
  const { world, sender, time } = context;
  const { key, card, label, note = "", changes } = effect;
  // Only the request that posts a transfer has had it worked out by the writer.
  if (effect.sides !== undefined && card !== cause.request) throw new Refusal("QUATUOR.refuse.malformed");
  const isAgreed = card === cause.card && effect.actor === cause.by;
  if (!isTrusted(world, effect) && !isAgreed) throw new Refusal("QUATUOR.refuse.notYours");
  // A receipt with no effect behind it was left by a request that died half way.
  const leftover = edit.liveReceipt(key);
  if (leftover) edit.reverse(leftover, cause.request, sender.id);
  if (effect.forLiving && isDead(edit.actor)) return false;
  const header = { key, request: cause.request, user: sender.id, time, card, note, label };
  if (cause.undoneMove) {
    // An effect that an undo brings back gives what it gave before, not what it would give today.
    const undone = edit.receipts.find((receipt) => receipt.key === key && receipt.undoneBy === cause.undoneMove);
    if (undone && edit.restoreBeforeRefill(undone, header)) return true;
    if (!undone && wasIdle && !edit.receipts.some((receipt) => receipt.key === key)) return false;
  }
  return edit.apply(changes, header);
}

/** Whether all that holds an edit back is something that the GM can undo first. */
function awaitsLaterUndo(chat: ChatLog, edit: ActorEdit, refusal: Refusal): boolean {
  const card = edit.dependent()?.card;
  const isCardGone = Boolean(card) && chat.message(card ?? "") === undefined;
  return isUndoFirst(refusal) && !isCardGone;
}

function stillStands(card: CardWithKind): boolean {
  return card.cancelled || (card.kind.stillStands?.(card) ?? true);
}

function requireAnswersStand(before: readonly CardMessage[], after: readonly CardMessage[]): void {
  const earlierCards = linkCards(before);
  for (const card of linkCards(after).values()) {
    const earlier = earlierCards.get(card.id);
    if (earlier && stillStands(earlier) && !stillStands(card)) throw new Refusal("QUATUOR.refuse.answered");
  }
}

/** Works out what taking a chain from one state to the next does to each actor. Writes nothing. */
export function reconcile(
  context: WriteContext,
  before: readonly CardMessage[],
  after: readonly CardMessage[],
  cause: Cause,
): Reconciliation {
  const { world, writer } = context;
  if (!cause.isForced) requireAnswersStand(before, after);
  const oldEffects = effectsOf(before);
  const newEffects = effectsOf(after);
  const ended = difference(oldEffects, newEffects);
  const begun = difference(newEffects, oldEffects);
  requireTakenBackWhole(world, writer, ended);
  const isForced = cause.isForced && ended.every(({ sides }) => sides === undefined);
  const wasIdle = new Set(before.flatMap(({ stored }) => stored.idle));

  /** Gives the keys of the effects that came to nothing. */
  function settle(edit: ActorEdit): string[] {
    const concernsActor = (effect: ChainEffect): boolean => effect.actor === edit.actor.uuid;
    for (const effect of ended.filter(concernsActor).toReversed()) {
      const changedNothing = mayHaveNoReceipt(effect, before) && !edit.liveReceipt(effect.key);
      if (!changedNothing) reverseEffect(context, edit, effect, cause);
    }
    const idle: string[] = [];
    for (const effect of begun.filter(concernsActor)) {
      const hasChanged = applyEffect(context, edit, effect, cause, wasIdle.has(effect.key));
      if (!hasChanged) idle.push(effect.key);
    }
    edit.requireSound();
    return idle;
  }

  const reconciliation: Reconciliation = { edits: [], idle: [] };
  for (const uuid of new Set([...ended, ...begun].map((effect) => effect.actor))) {
    const actor = world.actor(uuid);
    if (!actor) continue;
    const edit = new ActorEdit(world, actor);
    try {
      reconciliation.idle.push(...settle(edit));
    } catch (error) {
      if (isForced && error instanceof Refusal && !awaitsLaterUndo(world, edit, error)) continue;
      throw error;
    }
    if (edit.hasChanged && !world.owns(writer, uuid)) throw new Refusal("QUATUOR.refuse.noGm");
    reconciliation.edits.push(edit);
  }
  return reconciliation;
}
