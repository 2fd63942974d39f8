import { factsOf } from "../../unit/cards/facts.ts";
import { type GameId, offersOn, roll, take } from "../support/cast.ts";
import { expect, type Seat, type SeatName, type Table, type WorldSetup } from "../support/table.ts";
import { installHands } from "./hands.ts";

type CreateWorld = (setup?: WorldSetup) => Promise<Table>;
export type Stage = Awaited<ReturnType<typeof stage>>;

/** A world with its GM, player 1's hero, player 2's friend and an NPC, each with a linked token. */
export async function stage(createWorld: CreateWorld, id: GameId, setup: WorldSetup = {}) {
  const facts = factsOf(id);
  const table = await createWorld({ game: id, settings: { [`quatuor.${id}Rules`]: facts.house ?? {} }, ...setup });
  const join = async (name: SeatName) => {
    const seat = await table.join(name);
    await seat.page.evaluate(installHands);
    return seat;
  };
  const gm = await join("gm");
  const enter = async (slug: string, owners: string[] = [], data = {}) => {
    const base = await gm.importActor(`quatuor.${id}-actors`, slug, owners);
    return { base, ...(await gm.placeToken(base, { actorLink: true, ...data })) };
  };
  const hero = await enter(facts.hero, ["player1"]);
  const friend = await enter(facts.friend, ["player2"]);
  const foe = await enter(facts.foe);
  /** Gives a function that lists the writes made from now on, once all that a seat has sent has arrived. */
  const watchWrites = () => {
    const start = table.server.writes.length;
    return async (seat: Seat) => {
      // A tab's writes arrive in order, so none is still on its way once this one is stored.
      await seat.update(hero.actor, { sort: table.server.writes.length });
      // The world records its format and its defaults in its own time.
      const writes = table.server.writes
        .slice(start)
        .filter(({ entries }) => !["quatuor.format", "quatuor.defaults"].includes(entries[0]?.key));
      return writes.slice(0, -1);
    };
  };
  return { id, facts, watchWrites, server: table.server, join, enter, gm, hero, friend, foe };
}

export const dice = (seat: Seat, luck: "high" | "low") => seat.page.evaluate((luck) => hands.dice(luck), luck);

/** Waits until a seat has every card and move that another has, and has drawn them. */
export async function catchUp(seat: Seat, ahead: Seat) {
  const state = () => JSON.stringify(game.messages.contents.map(({ id, system }) => [id, system.requests]));
  await seat.page.waitForFunction(`(${state})() === ${JSON.stringify(await ahead.page.evaluate(state))}`, null, {
    polling: 5,
  });
  await seat.page.evaluate(() => hands.drawn());
}

export function weaponOf(seat: Seat, actor: string): Promise<string> {
  return seat.page.evaluate((actor) => fromUuidSync(actor).items.find(({ type }) => type.endsWith("Weapon")).id, actor);
}

/** An attack with high dice. */
export async function attack(seat: Seat, actor: string, token: string, options = {}): Promise<string> {
  await seat.target(token);
  await dice(seat, "high");
  const card = await roll(seat, actor, await weaponOf(seat, actor), options);
  await seat.target();
  expect(card, (await seat.notifications()).join()).toBeTruthy();
  return card;
}

/** Takes an offer that posts a card, and gives that card's id. */
export async function answer(seat: Seat, card: string, offer = "answer"): Promise<string> {
  expect(await take(seat, card, offer), `${offer}: ${await seat.notifications()}`).toBe(true);
  return seat.page.evaluate(
    (card) => game.messages.contents.findLast(({ system }) => system.answers === card).id,
    card,
  );
}

/** The names of the offers that are open on a card. */
async function openOffers(seat: Seat, card: string): Promise<string[]> {
  return (await offersOn(seat, card)).filter(({ blocked }) => !blocked).map(({ id }) => id.replace(/:.*/, ""));
}

/** Lets an attack through undefended, and gives the card that offers to apply its damage. */
export async function landBlow(gm: Seat, card: string): Promise<string> {
  await take(gm, card, "pass");
  return (await openOffers(gm, card)).includes("apply") ? card : answer(gm, card, "damage");
}

/** The hero's skill test, short of success by one point where a spend comes after the dice. */
export async function nearMiss({ facts, hero }: Stage, seat: Seat, actor = hero.actor): Promise<string> {
  await dice(seat, "low");
  const probe = await roll(seat, actor, facts.skill, { difficulty: facts.easy });
  const total = await seat.read<number>(`ChatMessage.${probe}`, "rolls.0.total");
  await take(seat, probe, "undo");
  return roll(seat, actor, facts.skill, { difficulty: total + 1 });
}
