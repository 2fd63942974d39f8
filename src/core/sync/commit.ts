import { actorModelOf } from "../data/actor-model.ts";
import type { Receipt } from "../engine/actors/stored.ts";
import type { UserRef } from "../engine/world.ts";
import type { ActorEdit } from "../engine/writes/actor-edit.ts";
import { allActorDocuments } from "../foundry/lookups.ts";
import { rollBack, saveEdits } from "./save.ts";

/**
 * Writes the actors, then the card. The card is the point of no return: when it cannot be written, the actors are
 * put back.
 */
export async function commit(
  request: string,
  edits: readonly ActorEdit[],
  writeCard: () => Promise<unknown>,
  isOnCard: () => boolean,
): Promise<void> {
  try {
    await saveEdits(edits);
    await writeCard();
    if (!isOnCard()) throw new Error("The card was not written");
  } catch (error) {
    if (isOnCard()) return;
    const touched = edits.map(({ actor }) => actor.uuid);
    await rollBack(request, touched);
    throw error;
  }
}

/** Clears what an earlier try of this user's request left behind when its writer went away half way. */
export async function clearEarlierTry(request: string, sender: UserRef): Promise<void> {
  function isLeftover(receipt: Receipt): boolean {
    const wasMade = receipt.request === request && receipt.user === sender.id;
    const wasUndone = receipt.undoneBy === request && receipt.undoer === sender.id;
    return receipt.card !== "" && (wasMade || wasUndone);
  }
  const touched = allActorDocuments().filter((actor) => actorModelOf(actor)?.receipts.some(isLeftover));
  const uuids = touched.map(({ uuid }) => uuid);
  await rollBack(request, uuids);
}
