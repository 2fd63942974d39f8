import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { coinRules } from "../../../src/core/engine/goods/coinage.ts";
import { PAY, RECEIVE } from "../../../src/core/engine/goods/purse.ts";
import { type Handover, transferDraft } from "../../../src/core/engine/goods/transfer.ts";
import { postCard } from "../../../src/core/engine/play/post.ts";
import { Refusal } from "../../../src/core/rules/refusal.ts";
import { startWriter } from "../../../src/core/sync/writer.ts";
import { GAMES } from "../../../src/games/index.ts";
import { effectOf } from "../support/documents.ts";
import { createTable, type Seat } from "../support/table.ts";
import { type Fault, globals, sendToWriter, server, settle } from "./faulty-server.ts";

const faulty = vi.hoisted(() => () => import("./faulty-server.ts"));

vi.mock("../../../src/core/data/world.ts", async () => {
  const { server, documentOf } = await faulty();
  function member(_target: object, key: string) {
    const value = server.world[key];
    return typeof value === "function" ? value.bind(server.world) : value;
  }
  return { documentOf, foundryWorld: new Proxy({}, { get: member }) };
});
vi.mock("../../../src/core/sync/cards.ts", async () => (await faulty()).cards);
vi.mock("../../../src/core/sync/relay.ts", async () => {
  const { server } = await faulty();
  // The writer's later tries never come by themselves: `settle` stands for them.
  const pause = (ms: number) => (ms < 1000 ? Promise.resolve() : new Promise(() => {}));
  return { openRelay: (answer) => (server.answer = answer), pause };
});
vi.mock("../../../src/core/sync/format-guard.ts", () => ({ isNewerWorld: () => false }));
vi.mock("../../../src/core/foundry/tabs.ts", () => ({ tab: "tab", isLeadingTab: async () => true, watchTabs() {} }));
vi.mock("../../../src/core/foundry/notifications.ts", () => ({ notify() {} }));

const WORTH = { c0: 1, c1: 10, c2: 120 };
const COIN_IDS = Object.keys(WORTH);
let idsMade = 0;

/** Two characters, the party and two unlinked tokens of one NPC. */
function setTable(game, hasRates: boolean) {
  const table = createTable(game);
  // The writer remembers requests by id, from one table to the next.
  table.world.newId = () => String(++idsMade).padStart(16, "Z");
  const rates = hasRates ? [null, 10, 12] : [null, null, null];
  const coins = COIN_IDS.map((id, rank) => ({
    id,
    name: `Coin ${rank}`,
    plural: "",
    rate: rates[rank],
    isRemoved: false,
  }));
  table.world.settings[coinRules(game).setting] = { coins };
  const effects = [effectOf({ name: "Light" })];
  const items = [
    { type: `${game.id}Gear`, name: "Arrow", system: { quantity: 6 } },
    { type: `${game.id}Gear`, name: "Lantern", system: { description: "<p>Dented</p>" }, effects },
  ];
  const carrying = { items, system: { purse: { c0: 7, c1: 3, c2: 2 } } };
  const type = `${game.id}Character`;
  const npc = table.createActor({ type: `${game.id}Npc`, ...carrying });
  const actors = [
    table.createActor({ type, owners: ["player1"], ...carrying }),
    table.createActor({ type, owners: ["player2"], system: { purse: { c1: 4 } } }),
    table.createActor({ type: "party", owners: ["player1", "player2"] }),
    table.placeToken(npc),
    table.placeToken(npc),
  ];
  const seats = [table.join("gm"), table.join("player1"), table.join("player2")];
  const relay = { resends: false };
  for (const { client } of seats)
    client.sendToWriter = (request) => sendToWriter(request, client.userId, relay.resends);
  Object.assign(server, { world: table.world, fault: undefined });

  /** All that the table holds, plus what its logs say was paid out, less what they say came in. */
  function wealth() {
    const totals: Record<string, number> = {};
    function add(key: string, count: number) {
      const [name, amount] = hasRates && key in WORTH ? ["worth", count * WORTH[key]] : [key, count];
      totals[name] = (totals[name] ?? 0) + amount;
    }
    for (const { system, items } of actors.map((uuid) => table.actor(uuid))) {
      for (const id of COIN_IDS) add(id, system.purse[id] ?? 0);
      for (const item of items)
        add(`${item.name} ${item.system.description} ${item.effects.length}`, item.system.quantity);
      const standing = system.receipts.filter(({ card, undoneBy }) => !card && !undoneBy);
      for (const { path, by } of standing.flatMap(({ done }) => done)) add(path.replace("purse.", ""), -by);
    }
    return totals;
  }

  /** Who holds what. */
  const holdings = () =>
    actors.map((uuid) => {
      const { system, items } = table.actor(uuid);
      const stacks = items.contents.map(({ name, system: { quantity } }) => `${name} ${quantity}`);
      return [COIN_IDS.map((id) => system.purse[id] ?? 0), stacks.sort()];
    });

  const give = (seat: Seat, handovers: Handover[]) =>
    postCard(seat.client, table.world.actor(handovers[0].from), transferDraft("gift", handovers));
  return { table, actors, seats, relay, wealth, holdings, give };
}

async function isRefused(action: Promise<unknown>): Promise<boolean> {
  try {
    await action;
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

const KINDS = ["failed", "unanswered", "cancelled", "vanished"] as const;

beforeAll(() => {
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  // Retries do not wait.
  vi.stubGlobal("setTimeout", (then: () => void) => setImmediate(then));
  vi.spyOn(console, "warn").mockImplementation(() => {});
  setTable(GAMES[0], false);
  startWriter();
});

describe.each(KINDS)("with a write that is %s", (kind) => {
  // One fault is got over by a retry, eight outlast the retries, and a hundred outlast the rollback too.
  const lengths = kind === "vanished" ? [1] : [1, 8, 100];

  test.each(["gift", "undo"])("at each step of the %s, all of it happens or none", async (what) => {
    async function play(fault: Fault | undefined) {
      const { table, actors, seats, holdings, give } = setTable(GAMES[0], true);
      const [hero, friend, , token] = actors;
      const handover = (from: string, to: string) => {
        const [arrow, lantern] = table.actor(from).items.contents;
        return {
          from,
          to,
          coins: { c0: 9 },
          items: [
            { id: arrow.id, quantity: 2 },
            { id: lantern.id, quantity: 1 },
          ],
        };
      };
      const gift = () => give(seats[0], [handover(token, hero), handover(hero, friend)]);
      const card = what === "undo" ? await gift() : undefined;
      const before = holdings();
      Object.assign(server, { fault, writes: 0 });
      const hasFailed = await isRefused(card ? seats[0].take(card, "undo") : gift());
      const { writes } = server;
      await settle();
      return { before, after: holdings(), hasFailed, writes };
    }

    const whole = await play(undefined);
    expect(whole.after).not.toEqual(whole.before);
    for (let at = 0; at < whole.writes; at += 1) {
      for (const times of lengths) {
        const { before, after, hasFailed } = await play({ kind, at, times });
        expect(after, `write ${at}, ${times} times`).toEqual(hasFailed ? before : whole.after);
      }
    }
  });
});

const STEP = fc.record({
  deed: fc.constantFrom(
    "give",
    "give",
    "give",
    "giveTwice",
    "gather",
    "pay",
    "receive",
    "undo",
    "undo",
    "undoLine",
    "gm",
  ),
  from: fc.nat(4),
  to: fc.nat(4),
  pick: fc.nat(99),
  count: fc.integer({ min: 1, max: 5 }),
  coin: fc.constantFrom("", ...COIN_IDS),
  resends: fc.boolean(),
  /** A fault that is not over goes on into the next step, and into the clearing up that comes before it. */
  fault: fc.option(
    fc.record({ kind: fc.constantFrom(...KINDS), at: fc.nat(8), times: fc.constantFrom(1, 2, 8, 20, 60) }),
    {
      freq: 3,
    },
  ),
});

test.each(GAMES)("no sequence of gifts, payments and undos creates or loses anything in $id", async (game) => {
  const carriedOut = new Set<string>();
  const property = fc.asyncProperty(
    fc.boolean(),
    fc.array(STEP, { minLength: 10, maxLength: 25 }),
    async (hasRates, steps) => {
      const { table, actors, seats, relay, wealth, give } = setTable(game, hasRates);
      const { world } = table;
      const start = wealth();

      function act({ deed, from: fromIndex, to: toIndex, pick, count, coin }): Promise<unknown> {
        const [from, to] = [actors[fromIndex], actors[toIndex]];
        const seat = seats.slice(1).find(({ client }) => world.owns(client.user, from)) ?? seats[0];
        const coins = coin ? { [coin]: count } : {};
        const handover = (giver: string) => {
          const { contents } = table.actor(giver).items;
          const item = contents[pick % (contents.length + 1)];
          const items = item ? [{ id: item.id, quantity: Math.min(count, item.system.quantity) }] : [];
          return { from: giver, to, coins, items };
        };
        switch (deed) {
          case "give":
            return give(seat, [handover(from)]);
          case "giveTwice":
            return give(seat, [handover(from), handover(from)]);
          case "gather":
            return give(seats[0], actors.slice(3).map(handover));
          case "pay":
            return seat.command(from, PAY, { coins });
          case "receive":
            return seat.command(from, RECEIVE, { coins });
          case "undoLine":
            return seat.undoLogLine(from, world.actor(from)!.receipts.at(-count)?.key ?? "");
          default:
            return table.cards.length > 0
              ? seats[0].take(table.cards.at(-1 - (pick % 3)) ?? table.cards[0], "undo")
              : give(seat, [handover(from)]);
        }
      }

      for (const step of steps) {
        if (step.fault) Object.assign(server, { fault: step.fault, writes: 0 });
        relay.resends = step.resends;
        if (step.deed === "gm") {
          const gm = world.activeGm();
          if (gm) world.connected.delete(gm.id);
          else world.connected.add("gm");
        } else if (!(await isRefused(act(step)))) {
          carriedOut.add(step.deed);
        }
      }
      world.connected.add("gm");
      // A GM who failed to clear up and left does it on coming back.
      world.connected.delete("gm2");
      await settle();
      expect(wealth()).toEqual(start);
    },
  );
  await fc.assert(property, { numRuns: 40 });
  expect([...carriedOut].sort()).toEqual(["gather", "give", "giveTwice", "pay", "receive", "undo", "undoLine"]);
});
