import { type Entry, link } from "../cards/chain.ts";
import { receiptKey } from "../cards/queries.ts";
import type { Card, Effect } from "../cards/types.ts";
import { actorAt, idOf, owns } from "../foundry/lookups.ts";
import { Refusal } from "../rules/refusal.ts";
import { Account } from "./account.ts";

interface Owed extends Effect {
  actor: string;
  card: Card;
  author: User | undefined;
}

export interface Reason {
  request: string;
  user: User;
  /** The card played and the actor that the offer was for: the one change the user has plainly agreed to. */
  card: string;
  by: string;
  /** Leave an actor as it is when its changes can no longer be reversed, so that a contest can always be ended. */
  lenient?: boolean;
}

export interface Settlement {
  accounts: Account[];
  idle: string[];
}

/** Everything that a chain of cards implies, by receipt key. */
export function effectsOf(entries: readonly Entry[]): Map<string, Owed> {
  const cards = link(entries);
  const owed = new Map<string, Owed>();
  for (const { id, author } of entries) {
    const card = cards.get(id);
    if (!card || card.cancelled) continue;
    for (const effect of card.kind.effects?.(card) ?? []) {
      if (effect.changes.length === 0 || (card.veil && !effect.paid)) continue;
      owed.set(receiptKey(card, effect.key), { ...effect, actor: effect.actor ?? card.actor, card, author });
    }
  }
  return owed;
}

function missingFrom(others: Map<string, Owed>, effects: Map<string, Owed>): [string, Owed][] {
  const gist = (effect: Owed | undefined): string => JSON.stringify([effect?.actor, effect?.changes]);
  return [...effects].filter(([key, effect]) => gist(others.get(key)) !== gist(effect));
}

/** A card's author can write anything on it, so it speaks only for the actors that its author owns. */
function isTrusted(effect: Owed): boolean {
  return effect.gift === true || owns(effect.author, effect.actor);
}

function settle(
  account: Account,
  lapsed: [string, Owed][],
  due: [string, Owed][],
  idle: Set<string>,
  reason: Reason,
): string[] {
  const { request, user } = reason;
  for (const [key, effect] of lapsed.toReversed()) {
    const receipt = account.standing(key);
    if (!receipt && idle.has(key)) continue;
    if (!receipt) throw new Refusal("QUATUOR.refuse.tooOld");
    if (!isTrusted(effect) && !owns(user, effect.actor)) throw new Refusal("QUATUOR.refuse.notYours");
    account.reverse(receipt, request, idOf(user));
  }
  const cameToNothing = due.filter(([key, effect]) => {
    const isAgreed = effect.card.id === reason.card && reason.by === effect.actor;
    if (!isTrusted(effect) && !isAgreed) throw new Refusal("QUATUOR.refuse.notYours");
    // A receipt with no effect behind it was left by a request that died half way.
    const leftover = account.standing(key);
    if (leftover) account.reverse(leftover, request, idOf(user));
    const stamp = { key, request, user: idOf(user), time: Date.now(), card: effect.card.id, note: "" };
    return !account.apply(effect.changes, { ...stamp, label: effect.label });
  });
  account.requireBounds();
  return cameToNothing.map(([key]) => key);
}

function requireStanding(before: readonly Entry[], after: readonly Entry[]): void {
  const stands = (card: Card | undefined): boolean => !card || card.cancelled || (card.kind.stands?.(card) ?? true);
  const earlier = link(before);
  for (const [id, card] of link(after)) {
    if (earlier.has(id) && stands(earlier.get(id)) && !stands(card)) throw new Refusal("QUATUOR.refuse.answered");
  }
}

/** Works out what taking a chain from one state to the next does to each actor. Writes nothing. */
export function reconcile(before: readonly Entry[], after: readonly Entry[], reason: Reason): Settlement {
  if (!reason.lenient) requireStanding(before, after);
  const [was, now] = [effectsOf(before), effectsOf(after)];
  const [lapsed, due] = [missingFrom(now, was), missingFrom(was, now)];
  const idle = new Set(before.flatMap(({ stored }) => stored.idle));
  const settlement: Settlement = { accounts: [], idle: [] };
  for (const uuid of new Set([...lapsed, ...due].map(([, effect]) => effect.actor))) {
    const actor = actorAt(uuid);
    if (!actor) continue;
    const account = new Account(actor);
    const own = ([, effect]: [string, Owed]): boolean => effect.actor === uuid;
    try {
      settlement.idle.push(...settle(account, lapsed.filter(own), due.filter(own), idle, reason));
    } catch (error) {
      if (reason.lenient && error instanceof Refusal) continue;
      throw error;
    }
    if (account.hasChanged && !actor.isOwner) throw new Refusal("QUATUOR.refuse.noGm");
    settlement.accounts.push(account);
  }
  return settlement;
}
