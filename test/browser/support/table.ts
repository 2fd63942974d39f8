import { resolve } from "node:path";
import { test as base, expect, type BrowserContext } from "@playwright/test";
import { startHost, type Host } from "../../../tools/host/server/index.ts";
import type { World } from "../../../tools/host/server/world.ts";
import type { Generation, Store } from "../../../tools/host/shared/protocol.ts";
import { Seat } from "./seat.ts";
import { watch } from "./watch.ts";

export { expect, Seat };
export { FAULT_MESSAGE } from "../../../tools/host/server/faults.ts";

const DIST = resolve(import.meta.dirname, "../../../dist");
const SEATS = ["gm", "gm2", "player1", "player2", "player3", "player4", "player5"] as const;
export type SeatName = (typeof SEATS)[number];

export interface View {
  language?: "en" | "fr";
  theme?: "light" | "dark";
}

export interface WorldSetup extends View {
  /** The `quatuor.game` setting; leave it out for a world where no game has been picked. */
  game?: string;
  /** Other world settings, by full key. */
  settings?: Record<string, unknown>;
  /** A world saved with `server.dump()`. */
  store?: Store;
  /** Has the first GM import this game's sample party, as the preview table does. */
  samples?: boolean;
  /** Another built system to load. */
  systemDir?: string;
}

export interface Table {
  /** Opens a tab as this user; call it twice for two tabs. */
  join(seat: SeatName, view?: View): Promise<Seat>;
  /** The world on the server: `writes`, `fault()`, `dump()`. */
  server: World;
}

export interface TableOptions {
  generation: Generation;
}

interface Fixtures {
  createWorld: (setup?: WorldSetup) => Promise<Table>;
  /** Lets the errors that match through, instead of failing the test. */
  allowError: (pattern: RegExp | string) => void;
  /** The errors of every page so far. */
  problems: { seen: string[]; allowed: (RegExp | string)[] };
}

interface WorkerFixtures extends TableOptions {
  hostOf: (systemDir: string) => Promise<Host>;
  /** Shared by a worker's tests, so that scripts and fonts stay cached; each world has its own client settings. */
  tabs: BrowserContext;
}

let worldCount = 0;

export const test = base.extend<Fixtures, WorkerFixtures>({
  generation: [14, { option: true, scope: "worker" }],

  hostOf: [
    async ({ generation }, use) => {
      const hosts = new Map<string, Host>();
      await use(async (systemDir) => {
        const options = { systemDir, clientDir: `${DIST}/host`, port: 0, generation, cache: true };
        const host = hosts.get(systemDir) ?? (await startHost(options));
        hosts.set(systemDir, host);
        return host;
      });
      for (const host of hosts.values()) await host.close();
    },
    { scope: "worker" },
  ],

  tabs: [
    async ({ browser }, use) => {
      const context = await browser.newContext({ viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" });
      context.setDefaultTimeout(15_000);
      context.setDefaultNavigationTimeout(60_000);
      await use(context);
      await context.close();
    },
    { scope: "worker" },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  problems: async ({}, use) => {
    const [seen, allowed]: [string[], (RegExp | string)[]] = [[], []];
    await use({ seen, allowed });
    const isAllowed = (text: string) =>
      allowed.some((one) => (typeof one === "string" ? text.includes(one) : one.test(text)));
    expect(
      [...new Set(seen)].filter((text) => !isAllowed(text)),
      "errors in the pages",
    ).toEqual([]);
  },

  allowError: async ({ problems }, use) => {
    await use((pattern) => void problems.allowed.push(pattern));
  },

  createWorld: async ({ hostOf, tabs, problems }, use) => {
    const removals: (() => void)[] = [];
    let running = true;
    await use(async ({ game, settings, store, samples, systemDir = `${DIST}/quatuor`, ...defaults } = {}) => {
      const host = await hostOf(systemDir);
      const world = `test${++worldCount}`;
      const server = host.createWorld(world, {
        store,
        seats: [...SEATS],
        settings: { ...(game ? { "quatuor.game": game } : {}), ...settings },
        samplePack: samples ? `${game}-actors` : undefined,
      });
      removals.push(() => host.deleteWorld(world));
      const join = async (user: SeatName, view: View = {}) => {
        const { language = "en", theme = "dark" } = { ...defaults, ...view };
        const seat = new Seat(await tabs.newPage(), user);
        await watch(seat.page, (problem) => running && problems.seen.push(`${user}: ${problem}`));
        await seat.page.goto(`${host.url}?${new URLSearchParams({ world, user, language, theme })}`);
        await seat.ready();
        return seat;
      };
      return { server, join };
    });
    running = false;
    await Promise.all(tabs.pages().map((page) => page.close()));
    for (const remove of removals) remove();
  },
});
