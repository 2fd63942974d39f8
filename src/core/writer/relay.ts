import { idOf, owns } from "../foundry/lookups.ts";
import { type Phrase, Refusal, type Words } from "../rules/refusal.ts";
import { isObject, readRequest, type Request } from "./requests.ts";
import { emit, listen } from "./socket.ts";
import { leadsUser, watchTabs } from "./tabs.ts";

const PATIENCE_MS = 5000;
const TRIES = 6;
/** How long a client that has just become the writer waits for the previous one's last write to land. */
const HANDOVER_MS = 750;

type Verdict = { done: true } | { again: true } | { refused: Phrase };
type Handler = (request: Request, sender: User) => Promise<void>;

const awaited = new Map<string, { from: string; settle: (verdict: Verdict) => void }>();
let queue: Promise<unknown> = Promise.resolve();
let carryOut: Handler = () => Promise.reject(new Refusal("QUATUOR.refuse.noAnswer"));

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The one user who writes for an actor: the active GM, else the first of its connected owners. */
export function writerFor(actor: string): User | undefined {
  const owners = game.users.filter((user) => user.active && owns(user, actor));
  return game.users.activeGM ?? owners.sort((a, b) => (idOf(a) < idOf(b) ? -1 : 1))[0];
}

async function verdictOn(sent: unknown, sender: User): Promise<Verdict> {
  try {
    const request = readRequest(sent);
    if (request.op !== "store" && writerFor(request.actor)?.id !== game.user.id) return { again: true };
    await carryOut(request, sender);
    return { done: true };
  } catch (error) {
    if (error instanceof Refusal) return { refused: { key: error.key, words: error.words } };
    console.warn(error);
    return { refused: { key: "QUATUOR.refuse.failed" } };
  }
}

async function receive(sent: unknown, sender: User): Promise<void> {
  if (!isObject(sent) || typeof sent.id !== "string" || !(await leadsUser())) return;
  // A store is the last step of another writer's turn: queueing it could leave two writers waiting on each other.
  const isStore = sent.op === "store";
  const verdict = isStore ? verdictOn(sent, sender) : queue.then(() => verdictOn(sent, sender));
  if (!isStore) queue = verdict;
  const reply = { id: sent.id, ...(await verdict) };
  hear(reply, game.user);
  emit("reply", reply);
}

function hear(reply: Record<string, unknown>, sender: User): void {
  const waiter = awaited.get(String(reply.id));
  if (waiter?.from !== sender.id) return;
  const { refused } = reply;
  if (isObject(refused)) waiter.settle({ refused: { key: String(refused.key), words: refused.words as Words } });
  else waiter.settle(reply.done === true ? { done: true } : { again: true });
}

function askOnce(request: Request, writer: User): Promise<Verdict> {
  return new Promise((resolve) => {
    const settle = (verdict: Verdict): void => {
      clearTimeout(timer);
      awaited.delete(request.id);
      resolve(verdict);
    };
    const timer = setTimeout(() => settle({ again: true }), PATIENCE_MS);
    awaited.set(request.id, { from: idOf(writer), settle });
    emit("request", { to: writer.id, request });
    if (writer.id === game.user.id) void receive(JSON.parse(JSON.stringify(request)), game.user);
  });
}

/** Has the request carried out once, however often it must be sent. Throws the writer's Refusal. */
export async function ask(request: Request, recipient?: User): Promise<void> {
  for (let tries = 0; tries < TRIES; tries += 1) {
    const writer = recipient ?? writerFor(request.actor);
    if (!writer?.active) throw new Refusal("QUATUOR.refuse.noGm");
    const verdict = await askOnce(tries > 0 ? { ...request, repeat: true } : request, writer);
    if ("done" in verdict) return;
    if ("refused" in verdict) throw new Refusal(verdict.refused.key, verdict.refused.words);
    await pause(HANDOVER_MS / 3);
  }
  throw new Refusal("QUATUOR.refuse.noAnswer");
}

export function openRelay(handler: Handler): void {
  carryOut = handler;
  listen("request", ({ to, request }, sender) => {
    if (to === game.user.id) void receive(request, sender);
  });
  listen("reply", hear);
  watchTabs();
  Hooks.on("userConnected", (user, connected) => {
    if (connected) return;
    queue = queue.then(() => pause(HANDOVER_MS));
    for (const waiter of [...awaited.values()]) if (waiter.from === user.id) waiter.settle({ again: true });
  });
}
