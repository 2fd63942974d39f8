/** Has the engine plan a request, and says what is to be written. */
import { foundryWorld } from "../data/world.ts";
import type { UserRef } from "../engine/world.ts";
import { planCommand } from "../engine/writes/plan-command.ts";
import { planMove } from "../engine/writes/plan-move.ts";
import { planPost } from "../engine/writes/plan-post.ts";
import type { CommandRequest, MoveRequest, PostRequest } from "../engine/writes/requests.ts";
import type { WriteContext } from "../engine/writes/writer.ts";
import { userRef } from "../foundry/lookups.ts";
import { naturalFaces } from "../foundry/roll.ts";
import { Refusal } from "../rules/refusal.ts";
import { hasTaken } from "./cards.ts";
import type { Job } from "./commit.ts";
import { hasLeftover } from "./leftovers.ts";
import { sendToAuthor } from "./relay.ts";

function postJob(context: WriteContext, request: PostRequest): Job {
  if (game.messages.has(request.id)) return { request: request.id, edits: [] };
  const faces = request.roll ? naturalFaces(Roll.fromJSON(request.roll)) : [];
  const plan = planPost(context, request, faces);
  return { request: request.id, edits: plan.edits, card: request.id, newCard: { request, plan } };
}

function moveJob(context: WriteContext, request: MoveRequest): Job {
  const { id, card } = request;
  if (hasTaken(card, id)) return { request: id, edits: [] };
  const { edits, updates, storedBy } = planMove(context, request);
  if (storedBy.id === game.user.id) return { request: id, edits, card, updates };
  // Only the GM corrects or reveals, so without one a move changes the moves of a single card.
  const system = updates[0]?.stored ?? {};
  const actor = foundryWorld.message(card)?.stored.actor ?? "";
  const storeElsewhere = (): Promise<void> => sendToAuthor({ op: "store", id, actor, card, system }, storedBy.id);
  return { request: id, edits, card, storeElsewhere };
}

function plannedJob(request: PostRequest | MoveRequest | CommandRequest, sender: UserRef): Job {
  const context = { world: foundryWorld, sender, writer: userRef(game.user), time: Date.now() };
  switch (request.op) {
    case "post":
      return postJob(context, request);
    case "move":
      return moveJob(context, request);
    case "deed":
      return { request: request.id, edits: [planCommand(context, request)] };
  }
}

/** A request that was already carried out gives a job with nothing to write. Throws a Refusal. */
export function jobFor(request: PostRequest | MoveRequest | CommandRequest, sender: UserRef): Job {
  const job = plannedJob(request, sender);
  if (job.edits.some(({ actor }) => hasLeftover(actor))) throw new Refusal("QUATUOR.refuse.failed");
  return job;
}
