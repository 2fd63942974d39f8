import { nadir } from "../../../src/games/nadir/index.ts";
import type { House } from "../../../src/games/nadir/rules/house.ts";
import { declareEndurance } from "../../../src/games/nadir/ui/test-dialog.ts";
import { createTable, type Seat, type Table, type TableSetup } from "../support/table.ts";
import type { SeatName } from "../support/world.ts";

/** A table where player1 plays Maelwen, a Ward with three actions from rank 17 and a threshold of 16 with her sword. */
export function scene(house: Partial<House> = {}, setup: TableSetup = {}) {
  const table = createTable(nadir, { ...setup, house });
  const place = (slug: string, ...owners: SeatName[]) =>
    table.placeToken(table.importActor(slug, owners), { name: slug });
  return { table, place, ward: place("maelwen", "player1"), gm: table.join("gm"), player: table.join("player1") };
}

/** Maelwen against a raider who has two actions from rank 20, with no declarations. */
export function duel(house: Partial<House> = {}, tableSetup: TableSetup = {}) {
  const setup = scene({ declarations: "never", ...house }, tableSetup);
  const raider = setup.place("raider");
  setup.table.startCombat([setup.ward, raider]);
  return { ...setup, raider };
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

/** Clicks "Compensate a level" on the sheet. */
export function endureFromSheet(seat: Seat, actor: string, face: number) {
  return seat.queueDice(face).post(actor, (client, present) => declareEndurance(client, present, false));
}
