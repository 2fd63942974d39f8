import { type Entry, entriesOf, link, nextStep, rootOf } from "../cards/chain.ts";
import { actorFor, requireOffer } from "../cards/offers.ts";
import { partyOf } from "../cards/parties.ts";
import { ANYONE, type Card, type Move, type MoveOffer } from "../cards/types.ts";
import { type StoredCard, storedCard } from "../data/card-model.ts";
import { readValues } from "../forms/values.ts";
import { idOf, owns, requireActor, requireOwner } from "../foundry/lookups.ts";
import { reconcile } from "../ledger/reconcile.ts";
import type { Bag } from "../rules/changes.ts";
import { requireFaces } from "../rules/checks.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { gmsAndOwners } from "./audience.ts";
import { clearEarlierTry, commit } from "./commit.ts";
import { ask } from "./relay.ts";
import type { MoveRequest, StoreRequest } from "./requests.ts";

function correctionOf(card: Card, input: Bag): Bag {
  const patch = readValues(card.kind.corrections?.(card) ?? [], input);
  if (!card.kind.aimed || !Array.isArray(input.targets)) return patch;
  const kept = new Set(input.targets.filter((uuid) => typeof uuid === "string"));
  if (kept.size > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });
  const involved = [
    ...card.moves.map((move) => move.by),
    ...card.children.flatMap((child) => [child.actor, ...child.targets.map(({ uuid }) => uuid)]),
  ];
  if (card.targets.some(({ uuid }) => !kept.has(uuid) && involved.includes(uuid))) {
    throw new Refusal("QUATUOR.refuse.answered");
  }
  const targets = [...kept].map((uuid) => card.targets.find((old) => old.uuid === uuid) ?? partyOf(requireActor(uuid)));
  return { ...patch, targets: targets.map(({ uuid, name }) => ({ uuid, name })) };
}

function dataOf(card: Card, offer: MoveOffer, { actor, input }: MoveRequest): Bag {
  if (offer.id === "correct") return correctionOf(card, input);
  return {
    ...(offer.by === ANYONE && { name: partyOf(requireActor(actor)).name }),
    ...(offer.inputs && readValues(offer.inputs.controls, { ...offer.inputs.initial, ...input })),
    ...offer.data,
  };
}

function movesAfter(card: Card, offer: MoveOffer, request: MoveRequest, step: number, user: User): Move[] {
  if (offer.id === "undo" && card.moves.length > 0) return card.moves.slice(0, -1);
  const move: Move = {
    id: request.id,
    step,
    user: idOf(user),
    by: request.actor,
    name: offer.id === "undo" ? "cancel" : offer.id.replace(/:.*/, ""),
    label: offer.label,
    value: offer.value ?? 0,
    data: dataOf(card, offer, request),
    faces: offer.dice ? requireFaces(request.faces, offer.dice.sides, offer.dice.count) : [],
    final: offer.final ?? (offer.dice !== undefined || card.veil !== ""),
  };
  return [...card.moves, move];
}

function edited(entries: readonly Entry[], id: string, changes: Partial<StoredCard>): Entry[] {
  return entries.map((entry) => (entry.id === id ? { ...entry, stored: { ...entry.stored, ...changes } } : entry));
}

/** Drops, all along the chain, the spends that a correction has made needless or too small. */
function withoutStale(entries: readonly Entry[]): Entry[] {
  return [...link(entries).values()].reduce<Entry[]>(
    (kept, card) => {
      const stale = card.cancelled ? [] : (card.kind.stale?.(card) ?? []);
      return stale.length > 0
        ? edited(kept, card.id, { moves: card.moves.filter((move) => !stale.includes(move)) })
        : kept;
    },
    [...entries],
  );
}

/** Returns how to store the changed cards, or refuses when nobody connected may. */
function cardWriter(request: MoveRequest, message: ChatMessage): (updates: { system: object }[]) => Promise<unknown> {
  if (game.user.isGM || message.isAuthor) return (updates) => ChatMessage.updateDocuments(updates);
  const { author } = message;
  const actor = storedCard(message)?.actor ?? "";
  if (!author?.active || !owns(game.user, actor)) throw new Refusal("QUATUOR.refuse.noGm");
  const id = foundry.utils.randomID();
  return ([update]) => ask({ op: "store", id, actor, card: request.card, system: update?.system ?? {} }, author);
}

export async function carryOutMove(request: MoveRequest, user: User): Promise<void> {
  const requests = (): string[] => storedCard(game.messages.get(request.card))?.requests ?? [];
  const isOnCard = (): boolean => requests().includes(request.id);
  const message = game.messages.get(request.card);
  if (!message) throw new Refusal("QUATUOR.refuse.cardGone");
  if (isOnCard()) return;
  if (request.repeat) await clearEarlierTry(request.id, user);
  if (requests().length !== request.revision) throw new Refusal("QUATUOR.refuse.stale");

  const before = entriesOf(rootOf(request.card));
  const card = link(before).get(request.card);
  if (!card) throw new Refusal("QUATUOR.refuse.cardGone");
  const offer = requireOffer(card, user, request.offer);
  const by = actorFor(card, offer);
  if ("answer" in offer || (by !== ANYONE && by !== request.actor)) throw new Refusal("QUATUOR.refuse.notOffered");
  requireOwner(user, request.actor);
  const store = cardWriter(request, message);

  const moved = edited(before, card.id, { moves: movesAfter(card, offer, request, nextStep(before), user) });
  const isCorrection = offer.id === "correct" || (offer.id === "undo" && card.moves.at(-1)?.name === "correct");
  const after = isCorrection ? withoutStale(moved) : moved;
  const reason = { request: request.id, user, card: card.id, by: request.actor, lenient: offer.id === "cancel" };
  const { accounts, idle } = reconcile(before, after, reason);

  const lifted = { blind: false, whisper: [...new Set([...message.whisper, ...gmsAndOwners(card.actor)])] };
  const updates = after
    .filter((entry) => !before.includes(entry))
    .map(({ id, stored }) => ({
      _id: id,
      system: {
        moves: stored.moves,
        requests: [...stored.requests, request.id],
        idle: id === card.id ? [...new Set([...stored.idle, ...idle])] : stored.idle,
      },
      ...(offer.id === "reveal" && message.whisper.length > 0 && lifted),
    }));
  await commit(request.id, accounts, () => store(updates), isOnCard);
}

export async function carryOutStore(request: StoreRequest, user: User): Promise<void> {
  const message = game.messages.get(request.card);
  const stored = storedCard(message);
  if (!message || !stored) throw new Refusal("QUATUOR.refuse.cardGone");
  if (game.users.activeGM || !message.isAuthor) throw new Refusal("QUATUOR.refuse.notYours");
  requireOwner(user, stored.actor);
  const { moves, requests, idle } = request.system as Partial<StoredCard>;
  await message.update({ system: { moves, requests, idle } });
}
