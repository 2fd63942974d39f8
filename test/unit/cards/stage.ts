import { MemoryClient } from "../support/client.ts";
import { createTable, Seat } from "../support/table.ts";
import { factsOf } from "./facts.ts";

/** A die shows its best face but one, or its worst but one, so that none explodes. A d6 shows 6 or 1. */
const DRAWS = { high: 0.85, low: 0.15 };

export type Luck = keyof typeof DRAWS;
export type Stage = ReturnType<typeof stage>;

/** A table with its GM, player 1's hero, player 2's friend and an NPC, each with a linked token. */
export function stage(game) {
  const facts = factsOf(game.id);
  const table = createTable(game, { house: facts.house });
  let luck: Luck = "high";

  function join(name) {
    table.world.connected.add(name);
    return new Seat(
      new MemoryClient(
        table.world,
        name,
        () => DRAWS[luck],
        () => table.catalogue(),
      ),
    );
  }

  function enter(slug, owners = [], token = {}) {
    return table.placeToken(table.importActor(slug, owners), { actorLink: true, ...token });
  }

  return {
    game,
    facts,
    table,
    enter,
    /** Decides all the dice from now on, whoever rolls them. */
    setDice: (next: Luck) => void (luck = next),
    gm: join("gm"),
    owner: join("player1"),
    bystander: join("player2"),
    hero: enter(facts.hero, ["player1"]),
    friend: enter(facts.friend, ["player2"]),
    foe: enter(facts.foe),
  };
}

export function weaponOf({ table }: Stage, actor: string): string {
  return table.actor(actor).items.contents.find(({ type }) => type.endsWith("Weapon")).id;
}

export function firstRollable({ table }: Stage, actor: string): string {
  return table.actor(actor).system.rollables()[0].ref;
}

export const offerName = (id: string) => id.replace(/:.*/, "");

/** The names of the offers that are open on a card. */
export function openOffers(seat: Seat, card: string): string[] {
  const open = seat.offers(card).filter(({ blocked }) => !blocked);
  return open.map(({ id }) => offerName(id));
}

/** An attack with high dice. */
export async function attack(scene: Stage, seat: Seat, actor: string, target: string): Promise<string> {
  scene.setDice("high");
  const card = await seat.target(target).roll(actor, weaponOf(scene, actor));
  seat.target();
  return card;
}

/** Lets an attack through undefended, and gives the card that offers to apply its damage. */
export async function landBlow({ gm }: Stage, card: string): Promise<string> {
  if (openOffers(gm, card).includes("pass")) await gm.take(card, "pass");
  return openOffers(gm, card).includes("apply") ? card : gm.take(card, "damage");
}

/** The hero's skill test, short of success by one point where a spend comes after the dice. */
export async function nearMiss(scene: Stage, seat: Seat, actor = scene.hero): Promise<string> {
  const { skill, easy } = scene.facts;
  scene.setDice("low");
  const probe = await seat.roll(actor, skill, { difficulty: easy });
  const total = Number(seat.card(probe).total);
  await seat.take(probe, "undo");
  return seat.roll(actor, skill, { difficulty: total + 1 });
}

/** The GM brings a roll within one point of its goal, so that a spend after the dice turns it. */
export async function correctToNearMiss({ gm }: Stage, card: string) {
  const { target, total } = gm.card(card);
  await gm.take(card, "correct", { modifier: Number(target.value) - Number(total) - 1 });
}

/** Posts one of the cards of the GM's panel, for both characters. */
export function postToParty({ gm, table, hero, friend }: Stage, declare, values?: object): Promise<string> {
  const party = [hero, friend].map((uuid) => table.actor(uuid).system);
  return gm.post("", (client) => declare(client, party), values);
}

/** All that is stored of every actor and card. Compare two of these to see that nothing was written. */
export function snapshotOf({ table }: Stage): string {
  const actors = [...table.world.documents.keys()].map((uuid) => sheetOf(table, uuid));
  const cards = [...table.world.messages.values()].map(({ stored }) => stored);
  return JSON.stringify({ actors, cards });
}

export function sheetOf(table, uuid: string) {
  const { system, items, statuses } = table.actor(uuid);
  return { system: system._source, items: items.contents.map(({ source }) => source), statuses: [...statuses] };
}

/** Leaves out ids and times, which differ between two plays and tell nothing. */
export function withoutIds(value: unknown) {
  const json = JSON.stringify(value)
    .replace(/X+[a-j]+/g, "id")
    .replace(/"time":\d+/g, '"time":0');
  return JSON.parse(json);
}

/** A seat's log: each card as it is drawn, under the name that Foundry shows even on a placeholder. */
export function chatOf({ table }: Stage, seat: Seat) {
  return withoutIds(
    seat.cards.map((id) => ({ speaker: table.card(id).name, ...seat.card(id), block: seat.block(id) })),
  );
}

/** What a seat's strip asks, about any card at all. */
export async function stripOf({ table }: Stage, seat: Seat) {
  const roots = table.cards.filter((id) => !table.card(id).parent);
  const questions = await Promise.all(roots.map((id) => seat.questions(id)));
  return withoutIds(questions.flat());
}

/** All that a player can look at: the log, their own sheets with their logs, and the tracker. */
export function screenOf(scene: Stage, seat: Seat) {
  const { table } = scene;
  const { world } = table;
  const own = [...world.documents.keys()].filter((uuid) => world.owns(seat.client.user, uuid));
  const rows = world.combat ? table.rows.filter(({ actor }) => !table.actor(actor).token.hidden) : [];
  return withoutIds({
    chat: chatOf(scene, seat),
    sheets: own.map((uuid) => sheetOf(table, uuid)),
    tracker: rows.map((row) => ({ ...row, buttons: seat.turnActions(row.actor) })),
  });
}
