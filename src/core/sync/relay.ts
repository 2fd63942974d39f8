import { foundryWorld } from "../data/world.ts";
import type { UserRef } from "../engine/world.ts";
import { readRequest, type WriteRequest } from "../engine/writes/requests.ts";
import { writerFor } from "../engine/writes/writer.ts";
import { userRef } from "../foundry/lookups.ts";
import { emit, listen } from "../foundry/socket.ts";
import { isLeadingTab, watchTabs } from "../foundry/tabs.ts";
import { isObject } from "../rules/json.ts";
import { type Phrase, Refusal, refuseIf, type Words } from "../rules/refusal.ts";

const REPLY_TIMEOUT_MS = 5000;
const TRIES = 6;
const RETRY_MS = 250;
/** How long a client that has just become the writer waits for the previous one's last write to land. */
const HANDOVER_MS = 750;

type Reply = { done: true } | { again: true } | { refused: Phrase };
type Handler = (request: WriteRequest, sender: UserRef) => Promise<void>;

/** The requests that this tab has sent, by id. */
const pending = new Map<string, { writerId: string; resolve: (reply: Reply) => void }>();
/** The writer carries out one request at a time. */
let queue: Promise<unknown> = Promise.resolve();
let carryOut: Handler = () => Promise.reject(new Refusal("QUATUOR.refuse.noAnswer"));

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

async function replyTo(sent: unknown, sender: User): Promise<Reply> {
  try {
    const request = readRequest(sent);
    const isForThisUser = request.op === "store" || writerFor(foundryWorld, request.actor)?.id === game.user.id;
    if (!isForThisUser) return { again: true };
    await carryOut(request, userRef(sender));
    return { done: true };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { key: error.key, words: error.words } };
    console.warn(error);
    return { refused: { key: "QUATUOR.refuse.failed" } };
  }
}

function enqueue(sent: unknown, sender: User): Promise<Reply> {
  const reply = queue.then(() => replyTo(sent, sender));
  queue = reply;
  return reply;
}

function onReply(reply: Record<string, unknown>, sender: User): void {
  const waiting = pending.get(String(reply.id));
  if (waiting?.writerId !== sender.id) return;
  const { refused } = reply;
  if (isObject(refused)) waiting.resolve({ refused: { key: String(refused.key), words: refused.words as Words } });
  else waiting.resolve(reply.done === true ? { done: true } : { again: true });
}

async function onRequest(sent: unknown, sender: User): Promise<void> {
  if (!isObject(sent) || typeof sent.id !== "string" || !(await isLeadingTab())) return;
  // A store is the last step of another writer's turn: queueing it could leave two writers waiting on each other.
  const outcome = await (sent.op === "store" ? replyTo(sent, sender) : enqueue(sent, sender));
  const reply = { id: sent.id, ...outcome };
  onReply(reply, game.user);
  emit("reply", reply);
}

function sendOnce(request: WriteRequest, writerId: string): Promise<Reply> {
  return new Promise((resolvePromise) => {
    const resolve = (reply: Reply): void => {
      clearTimeout(timer);
      pending.delete(request.id);
      resolvePromise(reply);
    };
    const timer = setTimeout(() => resolve({ again: true }), REPLY_TIMEOUT_MS);
    pending.set(request.id, { writerId, resolve });
    emit("request", { to: writerId, request });
    // The socket does not echo to the tab that emits, and this tab may be the one that writes.
    if (writerId === game.user.id) void onRequest(JSON.parse(JSON.stringify(request)), game.user);
  });
}

/** Has the request carried out once, however often it must be sent. Throws the writer's Refusal. */
export async function sendToWriter(request: WriteRequest, recipientId?: string): Promise<void> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    const writer = recipientId ? foundryWorld.user(recipientId) : writerFor(foundryWorld, request.actor);
    if (!writer?.active) throw new Refusal("QUATUOR.refuse.noGm");
    const reply = await sendOnce(tries > 0 ? { ...request, repeat: true } : request, writer.id);
    if ("done" in reply) return;
    if ("refused" in reply) refuseIf(reply.refused);
    await pause(RETRY_MS);
  }
  throw new Refusal("QUATUOR.refuse.noAnswer");
}

export function openRelay(handler: Handler): void {
  carryOut = handler;
  listen("request", ({ to, request }, sender) => {
    if (to === game.user.id) void onRequest(request, sender);
  });
  listen("reply", onReply);
  watchTabs();
  Hooks.on("userConnected", (user, connected) => {
    if (connected) return;
    queue = queue.then(() => pause(HANDOVER_MS));
    for (const waiting of [...pending.values()]) if (waiting.writerId === user.id) waiting.resolve({ again: true });
  });
}
