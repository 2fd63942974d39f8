import { foundryWorld } from "../data/world.ts";
import type { ActorEdit } from "../engine/writes/actor-edit.ts";
import type { CardUpdate } from "../engine/writes/plan-move.ts";
import { createCards, hasTaken, type NewCard, updateCards } from "./cards.ts";
import { rememberStanding } from "./leftovers.ts";
import { allWritten, rollBack, saveActors } from "./save.ts";

/** The writes that one request comes to. */
export interface Job {
  request: string;
  edits: readonly ActorEdit[];
  /** The card that must take the request; none for a command. */
  card?: string;
  newCard?: NewCard;
  updates?: readonly CardUpdate[];
  /** Has another user write the card. */
  storeElsewhere?: () => Promise<unknown>;
}

function writeCards(jobs: readonly Job[]): Promise<void> {
  const created = jobs.flatMap(({ newCard }) => newCard ?? []);
  const updated = jobs.flatMap(({ updates }) => updates ?? []);
  const writes = jobs.flatMap(({ storeElsewhere }) => storeElsewhere?.() ?? []);
  if (created.length > 0) writes.push(createCards(created));
  if (updated.length > 0) writes.push(updateCards(updated));
  return allWritten(writes);
}

function isInLogs({ request, edits }: Job): boolean {
  const logs = edits.flatMap(({ actor }) => foundryWorld.actor(actor.uuid)?.receipts ?? []);
  return logs.some((receipt) => receipt.request === request || receipt.undoneBy === request);
}

/**
 * Writes the actors, then the cards, for jobs that share neither. A card is the point of no return: when it cannot be
 * written, its actors are put back. Gives the error of each job that failed.
 */
export async function commit(jobs: readonly Job[]): Promise<Map<Job, unknown>> {
  let areActorsSaved = false;
  let failure: unknown = new Error("The card was not written");
  try {
    await saveActors(
      jobs.flatMap(({ edits, card, request }) =>
        edits.map((edit) => ({ edit, awaits: card ? { card, request } : undefined })),
      ),
    );
    areActorsSaved = true;
    await writeCards(jobs);
  } catch (error) {
    failure = error;
  }

  const unfinished = jobs.filter(({ card, request }) => (card ? !hasTaken(card, request) : !areActorsSaved));
  for (const job of jobs) if (job.card && !unfinished.includes(job)) rememberStanding(job.request);
  const touched = unfinished.flatMap(({ edits, request }) =>
    edits.map(({ actor }) => ({ actor: actor.uuid, request })),
  );
  await rollBack(touched).catch(console.warn);
  // What is left of a card's request is taken back later. A command that could not be taken back stands.
  const failed = unfinished.filter((job) => job.card !== undefined || !isInLogs(job));
  return new Map(failed.map((job) => [job, failure]));
}
