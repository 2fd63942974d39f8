/**
 * Lets the product's own writer (`sync/`) write to the table in memory, through a server whose writes can fail.
 * A test that uses it must call the `vi.mock`s of `conservation.test.ts`.
 */
import { receiptsIn } from "../../../src/core/engine/actors/log-slots.ts";
import { writerFor } from "../../../src/core/engine/writes/writer.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import type { MemoryActor } from "../support/documents.ts";
import type { MemoryWorld } from "../support/world.ts";
import { storeCard } from "../support/writer.ts";

/**
 * What goes wrong from the write numbered `at`, for `times` writes. An unanswered write is stored, and still rejects.
 * A cancelled one is a module's veto on creating or deleting. A writer who vanishes makes no other write.
 */
export interface Fault {
  kind: "failed" | "unanswered" | "cancelled" | "vanished";
  at: number;
  times: number;
}

export const server = {
  world: undefined as unknown as MemoryWorld,
  /** Whose tab is running. */
  userId: "gm",
  fault: undefined as Fault | undefined,
  writes: 0,
  /** What the writer gave to `openRelay`. */
  answer: undefined as unknown as (packet: object, sender: object) => Promise<any>,
};

const asSent = (value) => JSON.parse(JSON.stringify(value));

async function write(store: () => void, isCancellable = false) {
  const { kind, at, times } = server.fault ?? { kind: "", at: Infinity, times: 0 };
  const index = server.writes++;
  const isHit = index >= at && (kind === "vanished" || index < at + times);
  await Promise.resolve();
  if (isHit && kind === "cancelled") return isCancellable ? undefined : store();
  if (!isHit || kind === "unanswered") store();
  if (isHit) throw new Error("The write failed");
}

function storeItems(actor: MemoryActor, items: any[]) {
  for (const { _id, system } of items) actor.item(_id).write(system);
  actor.write({});
}

function storeActor(actor: MemoryActor, update: object) {
  const { system, items = [] } = asSent(update);
  const { log, purse, lastCardWrite } = system;
  storeItems(actor, items);
  actor.write({ purse: { ...actor.system.purse, ...purse }, lastCardWrite }, receiptsIn(log, ""));
}

/** What `sync/` uses of an Actor. */
export function documentOf({ uuid }: { uuid: string }) {
  const actor = server.world.documents.get(uuid)!;
  return {
    id: uuid,
    isToken: actor.base !== undefined,
    isOwner: server.world.owns(server.world.user(server.userId)!, uuid),
    system: actor.system,
    items: { has: (id: string) => actor.items.get(id) !== undefined },
    update: (update: object) => write(() => storeActor(actor, update)),
    updateEmbeddedDocuments: (_name, items: any[]) => write(() => storeItems(actor, asSent(items))),
    createEmbeddedDocuments: (_name, sources: any[]) =>
      write(() => {
        for (const source of asSent(sources)) {
          if (actor.items.get(source._id)) throw new Error("That id is taken");
          actor.addItem(source);
        }
      }, true),
    deleteEmbeddedDocuments: (_name, ids: string[]) =>
      write(() => {
        for (const id of ids) actor.item(id).delete();
      }, true),
  };
}

/** In place of `sync/cards.ts`. */
export const cards = {
  hasTaken(card: string, request: string) {
    const stored = server.world.message(card)?.stored;
    return stored !== undefined && (card === request || stored.requests.includes(request));
  },
  createCards: (created: any[]) =>
    write(() => {
      for (const { plan } of created) storeCard(server.world, plan.message);
    }, true),
  updateCards: (updates: any[]) =>
    write(() => {
      for (const { id, stored } of updates) {
        const message = server.world.message(id)!;
        storeCard(server.world, { ...message, stored: { ...message.stored, ...stored } });
      }
    }),
};

export const globals = {
  Actor: {
    updateDocuments: (updates: any[]) =>
      write(() => {
        for (const update of updates) storeActor(server.world.documents.get(update._id)!, update);
      }),
  },
  Hooks: { on() {} },
  game: {
    get user() {
      return server.world.user(server.userId);
    },
    get actors() {
      return [...server.world.documents.values()].map(({ system }) => ({ _source: { system: system._source } }));
    },
    scenes: { contents: [] },
    users: [],
    messages: { has: (id: string) => server.world.messages.has(id), invalidDocumentIds: new Set() },
  },
};

async function ask(writerId: string, senderId: string, requests: object[]) {
  server.userId = writerId;
  const sender = server.world.user(senderId)!;
  const { ticket } = await server.answer({}, sender);
  return (await server.answer({ ticket, requests: asSent(requests) }, sender)).outcomes;
}

/** Has each connected user's tab clear what is left, as it does when someone leaves or joins. */
export async function settle() {
  server.fault = undefined;
  for (const id of server.world.connected) await ask(id, id, []);
}

/** When a GM vanishes the other takes over, and gets the request again if `isResent`. */
export async function sendToWriter(request: any, senderId: string, isResent: boolean): Promise<void> {
  const { world } = server;
  const writer = writerFor(world, request.actor);
  if (!writer) throw new Refusal("QUATUOR.refuse.noGm");
  const [outcome] = await ask(writer.id, senderId, [request]);
  const { fault } = server;
  if (fault?.kind === "vanished" && server.writes > fault.at) {
    server.fault = undefined;
    if (writer.isGM) {
      world.connected.delete(writer.id);
      world.connected.add(writer.id === "gm" ? "gm2" : "gm");
    }
    if (isResent) return sendToWriter(request, senderId, false);
  }
  if (outcome) throw new Refusal(outcome.key, outcome.words);
}
