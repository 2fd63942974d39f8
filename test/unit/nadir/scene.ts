import { nadir } from "../../../src/games/nadir/index.ts";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { createTable, type Seat, type Table } from "../support/table.ts";
import type { SeatName } from "../support/world.ts";

/** A table where player1 plays Maelwen, a Ward with three actions from rank 17 and a threshold of 16 with her sword. */
export function scene(house: Partial<House> = {}) {
  const table = createTable(nadir, { house });
  const place = (slug: string, ...owners: SeatName[]) =>
    table.placeToken(table.importActor(slug, owners), { name: slug });
  return { table, place, ward: place("maelwen", "player1"), gm: table.join("gm"), player: table.join("player1") };
}

export function attack(seat: Seat, attacker: string, weapon: string, targets: string[], ...faces: number[]) {
  seat.target(...targets).queueDice(...faces);
  return seat.roll(attacker, weapon);
}

/** What an attack's card says of each target. */
export const rowsOf = (seat: Seat, card: string) => seat.card(card).rows?.map(({ text }) => text);

export const labelsOf = (seat: Seat, card: string) => seat.offers(card).map(({ label }) => label);

export const ranksOf = (table: Table) => table.rows.map(({ rank }) => rank);

/** Whose turn it is, such as "17 maelwen"; each token is named after its sample. */
export function turnOf(table: Table) {
  const row = table.rows.find(({ current }) => current);
  return row && `${row.rank} ${row.name}`;
}
