import { storedCard } from "../data/card-model.ts";
import { foundryWorld } from "../data/world.ts";
import type { StoredCard } from "../engine/cards/stored.ts";
import { requireOwner, type UserRef } from "../engine/world.ts";
import { planCommand } from "../engine/writes/plan-command.ts";
import { type MovePlan, planMove } from "../engine/writes/plan-move.ts";
import { planPost } from "../engine/writes/plan-post.ts";
import type { MoveRequest, PostRequest, StoreRequest, WriteRequest } from "../engine/writes/requests.ts";
import type { WriteContext } from "../engine/writes/writer.ts";
import { userRef } from "../foundry/lookups.ts";
import { naturalFaces } from "../foundry/roll.ts";
import { Refusal } from "../rules/refusal.ts";
import { createCard, updateCards } from "./cards.ts";
import { clearEarlierTry, commit } from "./commit.ts";
import { isNewerWorld } from "./format-guard.ts";
import { resendPending } from "./outbox.ts";
import { openRelay, sendToWriter } from "./relay.ts";
import { saveEdits } from "./save.ts";

function contextFor(sender: UserRef): WriteContext {
  return { world: foundryWorld, sender, writer: userRef(game.user), time: Date.now() };
}

async function carryOutPost(request: PostRequest, sender: UserRef): Promise<void> {
  const isOnCard = (): boolean => game.messages.has(request.id);
  if (isOnCard()) return;
  if (request.repeat) await clearEarlierTry(request.id, sender);
  const faces = request.roll ? naturalFaces(Roll.fromJSON(request.roll)) : [];
  const plan = planPost(contextFor(sender), request, faces);
  await commit(request.id, plan.edits, () => createCard(request, plan), isOnCard);
}

function storeMove({ card }: MoveRequest, { updates, storedBy }: MovePlan): Promise<unknown> {
  if (storedBy.id === game.user.id) return updateCards(updates);
  // Only the GM corrects or reveals, so without one a move changes the moves of a single card.
  const system = updates[0]?.stored ?? {};
  const actor = foundryWorld.message(card)?.stored.actor ?? "";
  return sendToWriter({ op: "store", id: foundry.utils.randomID(), actor, card, system }, storedBy.id);
}

async function carryOutMove(request: MoveRequest, sender: UserRef): Promise<void> {
  const isOnCard = (): boolean => storedCard(game.messages.get(request.card))?.requests.includes(request.id) ?? false;
  if (isOnCard()) return;
  if (request.repeat) await clearEarlierTry(request.id, sender);
  const plan = planMove(contextFor(sender), request);
  await commit(request.id, plan.edits, () => storeMove(request, plan), isOnCard);
}

async function carryOutStore(request: StoreRequest, sender: UserRef): Promise<void> {
  const message = game.messages.get(request.card);
  const stored = storedCard(message);
  if (!message || !stored) throw new Refusal("QUATUOR.refuse.cardGone");
  if (game.users.activeGM || !message.isAuthor) throw new Refusal("QUATUOR.refuse.notYours");
  requireOwner(foundryWorld, sender, stored.actor);
  const { moves, requests, idle, undoneFor } = request.system as Partial<StoredCard>;
  await message.update({ system: { moves, requests, idle, undoneFor } });
}

/** Has the engine plan a request, then makes the writes. */
function carryOut(request: WriteRequest, sender: UserRef): Promise<void> {
  if (isNewerWorld()) throw new Refusal("QUATUOR.migration.newerWorld");
  switch (request.op) {
    case "post":
      return carryOutPost(request, sender);
    case "move":
      return carryOutMove(request, sender);
    case "deed":
      // A command touches one actor, so its one write is all or nothing.
      return saveEdits([planCommand(contextFor(sender), request)]);
    case "store":
      return carryOutStore(request, sender);
  }
}

export function startWriter(): void {
  openRelay(carryOut);
  void resendPending();
}
