import { importCast, poolsOf, roll, skillOf, take } from "../support/cast.ts";
import type { Seat } from "../support/table.ts";

/** The relay is the same in every game, but a point reaches it in two ways: with a new card, or with a move on one. */
export const WITH_THE_ROLL = { name: "paid with the roll", game: "prophecy", declare: { mastery: 1 } };
export const AFTER_THE_ROLL = {
  name: "paid after the roll",
  game: "chiaroscuro",
  offer: "aspect",
  system: { aspect: { clair: 5, obscur: 5 } },
};

interface Payment {
  game: string;
  declare?: object;
  offer?: string;
  /** What the character needs, to pay several times. */
  system?: object;
}

/** A world whose first character, owned by players 1 and 2, can pay several times. */
export async function payingTable(createWorld, { game, declare, offer, system = {} }: Payment) {
  const table = await createWorld({ game });
  const gm: Seat = await table.join("gm");
  const { heroes, foes } = await importCast(gm, game, [["player2"]]);
  const [hero] = heroes;
  await gm.update(hero, { system });
  const skill = await skillOf(gm, hero);
  const start = await poolsOf(gm, hero);

  /** Gets ready, and gives the one call that pays a point. It resolves with the card, or with null when refused. */
  async function prepare(seat: Seat): Promise<() => Promise<string | null>> {
    if (!offer) return () => roll(seat, hero, skill, { declare });
    const card = await roll(seat, hero, skill);
    return async () => ((await take(seat, card, offer)) ? card : null);
  }

  async function pay(seat: Seat): Promise<string> {
    const payNow = await prepare(seat);
    const card = await payNow();
    if (!card) throw new Error(`The payment was refused: ${await seat.notifications()}`);
    return card;
  }

  /** How many points have left the pools, as the server holds them and as the cards tell it. */
  function books() {
    const { system } = table.server.store.Actor.find(({ _id }) => hero.endsWith(_id));
    const stored = (path) => path.split(".").reduce((inner, key) => inner[key], system);
    const cards = (table.server.store.ChatMessage ?? []).filter(({ system }) => system.moves.at(-1)?.name === offer);
    const points = Object.entries(start).reduce((total, [path, value]) => total + Math.abs(value - stored(path)), 0);
    return { points, cards: cards.length };
  }

  /** Gives a function that lists the types of document written from now on. The world saves its format in its own time. */
  function watchWrites(): () => string[] {
    const before = table.server.writes.length;
    return () =>
      table.server.writes
        .slice(before)
        .map(({ type }) => type)
        .filter((type) => type !== "Setting");
  }

  return { table, gm, hero, heroes, foes, skill, prepare, pay, books, watchWrites };
}

/** Waits until this seat knows that the other's user has left. */
export async function seesGone(seat: Seat, gone: Seat) {
  await seat.page.waitForFunction((id) => !game.users.get(id).active, gone.userId, { polling: 20 });
}

/** Waits until this seat takes the other's user for the active GM. Of two GMs, the stand-in picks `gm2`. */
export async function seesActiveGm(seat: Seat, gm: Seat) {
  await seat.page.waitForFunction((id) => game.users.activeGM?.id === id, gm.userId, { polling: 20 });
}

export const never = new Promise(() => undefined);

/** Holds the writes that match until the returned function is called. */
export function hold(server, match = {}): () => void {
  let release;
  server.fault({ match, delay: new Promise((resolve) => (release = resolve)) });
  return release;
}

/** Where a seat is told that it is waiting. */
export const waitOf = (seat: Seat) => seat.page.locator(".q-wait[role=status]");
