/** The sender's end of the relay. `protocol.ts` says how the two ends talk. */
import { foundryWorld } from "../data/world.ts";
import type { UserRef } from "../engine/world.ts";
import type { WriteRequest } from "../engine/writes/requests.ts";
import { writerFor } from "../engine/writes/writer.ts";
import { emit, listen } from "../foundry/socket.ts";
import { type Phrase, phrase, refuseIf } from "../rules/refusal.ts";
import { type Answer, isOwnTicket, type Outcome, type Ticket, TICKET_MS } from "./protocol.ts";

/** How long a writer has to take a request, by the sender's own clock. */
const DEADLINE_MS = 15_000;
const KNOCK_MS = 1000;
const RETRY_MS = 250;

type Packet = Record<string, unknown>;
type Answerer = (packet: Packet, sender: User) => Promise<Answer | undefined>;

/** Requests that travel together. */
interface Parcel {
  requests: readonly WriteRequest[];
  /** Who must store a card. Any other request goes to its actor's writer. */
  recipientId?: string;
  /** It was sent and never answered, so it may have been carried out: only a writer can now say that it failed. */
  isInDoubt?: boolean;
}

/** What this tab has asked and had no answer to, by id. */
const pending = new Map<string, { writerId: string; end: (answer?: Answer) => void }>();
/** The requests made since this tab last sent any. */
let gathering: { requests: WriteRequest[]; outcomes: Promise<Outcome[]> } | undefined;
let answerer: Answerer | undefined;

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function onAnswer({ id, answer }: Packet, sender: User): void {
  const waiting = pending.get(String(id));
  if (waiting?.writerId === sender.id && typeof answer === "object" && answer !== null) waiting.end(answer as Answer);
}

async function onQuestion(packet: Packet, sender: User): Promise<void> {
  const answer = packet.to === game.user.id ? await answerer?.(packet, sender) : undefined;
  if (!answer) return;
  const reply = { id: packet.id, answer };
  if (pending.has(String(packet.id))) onAnswer(reply, game.user);
  else emit("answer", reply);
}

function send(packet: Packet): void {
  if (!isOwnTicket(packet.ticket)) emit("question", packet);
  // The socket does not echo to the tab that emits, and this tab may be the one that writes.
  if (packet.to === game.user.id) void onQuestion(JSON.parse(JSON.stringify(packet)) as Packet, game.user);
}

/**
 * Knocks, or sends the requests when it has a ticket, then goes on knocking. A writer answers in order, so a ticket
 * that comes instead of the outcomes means that they never will. Undefined at the deadline, or when the writer leaves.
 */
function ask(writerId: string, parcel: Parcel, deadline: number, ticket?: Ticket): Promise<Answer | undefined> {
  const id = foundry.utils.randomID();
  const knock = { id, to: writerId, isStore: parcel.recipientId !== undefined };
  return new Promise((resolve) => {
    function end(answer?: Answer): void {
      clearInterval(timer);
      pending.delete(id);
      resolve(answer);
    }
    // Another tab is not asked to take over before the ticket has expired.
    const timer = setInterval(() => (Date.now() < deadline ? send(knock) : end()), ticket ? TICKET_MS : KNOCK_MS);
    pending.set(id, { writerId, end });
    send(ticket ? { ...knock, ticket, requests: parcel.requests } : knock);
  });
}

function writersOf({ requests, recipientId }: Parcel): (UserRef | undefined)[] {
  return requests.map(({ actor }) => (recipientId ? foundryWorld.user(recipientId) : writerFor(foundryWorld, actor)));
}

/** A user's own tab is held up only by a write that the server has not answered. */
function silenceOf({ id, name }: UserRef): Phrase {
  return id === game.user.id ? phrase("QUATUOR.refuse.noServer") : phrase("QUATUOR.refuse.noAnswer", { name });
}

async function deliverApart(parcel: Parcel): Promise<Outcome[]> {
  const outcomes = await Promise.all(parcel.requests.map((request) => deliver({ ...parcel, requests: [request] })));
  return outcomes.flat();
}

async function deliver(parcel: Parcel): Promise<Outcome[]> {
  let deadline = parcel.isInDoubt ? Infinity : Date.now() + DEADLINE_MS;
  for (;;) {
    const [writer, ...others] = writersOf(parcel);
    if (others.some((other) => other?.id !== writer?.id)) {
      return deliverApart({ ...parcel, isInDoubt: deadline === Infinity });
    }
    if (!writer?.active) return parcel.requests.map(() => phrase("QUATUOR.refuse.noGm"));

    const ready = await ask(writer.id, parcel, deadline);
    if (Date.now() >= deadline) return parcel.requests.map(() => silenceOf(writer));
    if (!ready || !("ticket" in ready)) continue;

    const answer = await ask(writer.id, parcel, Infinity, ready.ticket);
    if (answer && "outcomes" in answer) return answer.outcomes;
    if (!answer || !("again" in answer)) deadline = Infinity;
    await pause(RETRY_MS);
  }
}

function startGathering(): NonNullable<typeof gathering> {
  const requests: WriteRequest[] = [];
  const outcomes = Promise.resolve().then(() => {
    gathering = undefined;
    return deliver({ requests });
  });
  return { requests, outcomes };
}

/** Has the request carried out once, or throws a Refusal, which is final. Requests made together travel together. */
export async function sendToWriter(request: WriteRequest): Promise<void> {
  gathering ??= startGathering();
  const { requests, outcomes } = gathering;
  const index = requests.push(request) - 1;
  refuseIf((await outcomes)[index] ?? undefined);
}

/** Has a card's author store what another writer has settled. */
export async function sendToAuthor(request: WriteRequest, authorId: string): Promise<void> {
  const [outcome] = await deliver({ requests: [request], recipientId: authorId });
  refuseIf(outcome ?? undefined);
}

export function openRelay(answerTo: Answerer): void {
  answerer = answerTo;
  listen("question", (packet, sender) => void onQuestion(packet, sender));
  listen("answer", onAnswer);
  Hooks.on("userConnected", (user, connected) => {
    if (connected) return;
    for (const waiting of [...pending.values()]) if (waiting.writerId === user.id) waiting.end();
  });
}
