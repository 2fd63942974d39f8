/** The writer's end of the relay. */
import { foundryWorld } from "../data/world.ts";
import type { UserRef } from "../engine/world.ts";
import { writerFor } from "../engine/writes/writer.ts";
import { userRef } from "../foundry/lookups.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { isObject } from "../rules/json.ts";
import { type Answer, hasExpired, isOwnTicket, newTicket, type Outcome } from "./protocol.ts";

interface Writer {
  /** Clears what an earlier writer left half done. */
  tidyUp(): Promise<void>;
  carryOut(requests: readonly unknown[], sender: UserRef): Promise<Outcome[]>;
}

/** Runs one task at a time. */
class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.catch(console.warn);
    return result;
  }
}

export const writes = new Queue();
/** A store is the last step of another writer's turn: in one queue, two writers could wait on each other. */
const stores = new Queue();

function isForThisUser(request: unknown): boolean {
  // What cannot be read is taken, to be refused.
  if (!isObject(request) || typeof request.actor !== "string" || request.op === "store") return true;
  return writerFor(foundryWorld, request.actor)?.id === game.user.id;
}

/** Answers a knock, or requests that come with a ticket. Undefined when that is for another of this user's tabs. */
export async function answerTo(
  { ticket, requests, isStore }: Record<string, unknown>,
  sender: User,
  writer: Writer,
): Promise<Answer | undefined> {
  const queue = isStore === true ? stores : writes;
  if (!Array.isArray(requests)) return (await isLeadingTab()) ? queue.add(() => ({ ticket: newTicket() })) : undefined;
  if (!isOwnTicket(ticket)) return undefined;
  const isInRightQueue = requests.every(
    (request) => (isObject(request) && request.op === "store") === (queue === stores),
  );
  if (!isInRightQueue) return undefined;
  return queue.add(async (): Promise<Answer> => {
    if (!(await isLeadingTab()) || hasExpired(ticket) || !requests.every(isForThisUser)) return { again: true };
    if (queue === writes) await writer.tidyUp();
    return { outcomes: await writer.carryOut(requests, userRef(sender)) };
  });
}
