import { Refusal } from "../../../src/core/rules/refusal.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { entryFor } from "../../support/per-game.ts";
import { createTable, type Seat } from "../support/table.ts";
import { carryOut } from "../support/writer.ts";

interface Facts {
  /** What makes a roll cost one point: inputs of its dialog, or else an offer on its card. */
  declare?: Record<string, number | boolean>;
  offer?: string;
  /** What the character and the table need, to pay several times. */
  edit?: Record<string, number>;
  house?: object;
  /** A modifier with which any attack hits. */
  sureHit: number;
}

const FACTS: Record<string, Facts> = {
  chiaroscuro: { offer: "aspect", edit: { "aspect.clair": 5, "aspect.obscur": 5 }, sureHit: 30 },
  nadir: { declare: { destiny: true }, edit: { "destiny.granted": 5 }, house: { destiny: "declared" }, sureHit: -30 },
  prophecy: { declare: { mastery: 1 }, sureHit: 30 },
  loss: { declare: { inspirations: 1 }, sureHit: 30 },
};

/** The key of the refusal without its prefix, or "done". */
export async function outcomeOf(action: Promise<unknown> | (() => unknown)): Promise<string> {
  try {
    await (typeof action === "function" ? action() : action);
    return "done";
  } catch (error) {
    if (error instanceof Refusal) return error.key.replace("QUATUOR.refuse.", "");
    throw error;
  }
}

/** A table where players 1 and 2 own `hero`, who can pay several times, and player 3 owns `other`. */
export function scene(game: Game) {
  const facts = entryFor(game.id, FACTS, "test/unit/writes/scene.ts");
  const table = createTable(game, { house: facts.house });
  const { world } = table;
  const characters = table.samples.filter(({ type }) => type.endsWith("Character"));
  const npc = table.samples.find((sample) => !sample.type.endsWith("Character"))!;
  const itemOf = (actor: string, kind: RegExp) =>
    table.actor(actor).items.contents.find(({ type, system }) => system.isRollable && kind.test(type))!.id;

  const hero = table.placeToken(table.importActor(characters[0].slug, ["player1", "player2"]));
  const other = table.placeToken(table.importActor(characters[1].slug, ["player3"]));
  const foe = table.placeToken(table.importActor(npc.slug));
  table.actor(hero).update(facts.edit ?? {});
  const skill = itemOf(hero, /(Skill|Talent)$/);
  const start = table.pools(hero);

  /** Gets ready, and gives the one call that pays a point. That call gives the card's id. */
  async function prepare(seat: Seat): Promise<() => Promise<string>> {
    const { declare, offer } = facts;
    if (!offer) return () => seat.roll(hero, skill, { declare });
    const card = await seat.roll(hero, skill);
    return async () => {
      await seat.take(card, offer);
      return card;
    };
  }

  async function pay(seat: Seat): Promise<string> {
    const payNow = await prepare(seat);
    return payNow();
  }

  /** How many points have left the pools, and how many cards say so. */
  function books() {
    let points = 0;
    for (const [path, value] of Object.entries(table.pools(hero))) points += Math.abs(value - start[path]);
    const cards = [...world.messages.values()].filter(({ stored }) => stored.moves.at(-1)?.name === facts.offer);
    return { points, cards: cards.length };
  }

  /** Every actor and card, as stored. */
  function stored() {
    const actors = [...world.documents.values()].map(({ system, items, statuses }) => ({
      system: system._source,
      items: items.contents.map(({ source }) => source),
      statuses: [...statuses],
    }));
    return structuredClone({ actors, cards: [...world.messages.values()].map((message) => message.stored) });
  }

  /** Hands the writer a request that no button made. */
  function send({ client }: Seat, fields: object): Promise<string> {
    return outcomeOf(() => carryOut(world, { id: world.newId(), ...fields }, client.user));
  }

  /** The fields of a click on a card as it is now. */
  function moveOn(card: string) {
    return { op: "move", card, revision: world.message(card)!.stored.requests.length, input: {}, faces: [] };
  }

  return {
    table,
    facts,
    hero,
    other,
    foe,
    skill,
    weapon: itemOf(hero, /Weapon$/),
    gm: table.join("gm"),
    owner: table.join("player1"),
    stranger: table.join("player3"),
    prepare,
    pay,
    books,
    stored,
    send,
    moveOn,
  };
}
