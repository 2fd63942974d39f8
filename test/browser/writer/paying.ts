import { type GameId, importCast, poolsOf, roll, skillOf, take } from "../support/cast.ts";
import type { Seat } from "../support/table.ts";

export const SETTINGS = { "quatuor.nadirRules": { destiny: "declared" } };

/** What makes a roll cost one point. Chiaroscuro pays after the roll instead. */
export const PAID = { chiaroscuro: {}, nadir: { destiny: true }, prophecy: { mastery: 1 }, loss: { inspirations: 1 } };

/** A world whose first character, owned by players 1 and 2, can pay several times. */
export async function payingTable(createWorld, id: GameId) {
  const table = await createWorld({ game: id, settings: SETTINGS });
  const gm: Seat = await table.join("gm");
  const { heroes, foes } = await importCast(gm, id, [["player2"]]);
  const [hero] = heroes;
  const plenty = {
    chiaroscuro: { aspect: { clair: 5, obscur: 5 } },
    nadir: { destiny: { granted: 5 } },
    prophecy: {},
    loss: {},
  };
  await gm.update(hero, { system: plenty[id] });
  const skill = await skillOf(gm, hero);
  const start = await poolsOf(gm, hero);

  /** Gets ready, and gives the one call that pays a point. It resolves with the card, or with null when refused. */
  async function prepare(seat: Seat): Promise<() => Promise<string | null>> {
    if (id !== "chiaroscuro") return () => roll(seat, hero, skill, { declare: PAID[id] });
    const card = await roll(seat, hero, skill);
    return async () => ((await take(seat, card, "aspect")) ? card : null);
  }

  /** How many points have left the pools, as the server holds them and as the cards tell it. */
  function books() {
    const { system } = table.server.store.Actor.find(({ _id }) => hero.endsWith(_id));
    const stored = (path) => path.split(".").reduce((inner, key) => inner[key], system);
    const cards = (table.server.store.ChatMessage ?? []).filter(({ system: { moves } }) =>
      id === "chiaroscuro" ? moves.at(-1)?.name === "aspect" : moves.length === 0,
    );
    const points = Object.entries(start).reduce((total, [path, value]) => total + Math.abs(value - stored(path)), 0);
    return { points, cards: cards.length };
  }

  return { table, gm, hero, heroes, foes, skill, prepare, books };
}
