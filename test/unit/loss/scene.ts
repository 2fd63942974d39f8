import { loss } from "../../../src/games/loss/index.ts";
import { declareOpposition } from "../../../src/games/loss/ui/declare.ts";
import { createTable, type Seat, type TableSetup } from "../support/table.ts";

/** Ysaure, played by `player`, and Captain Dravenne, both on the map. */
export function scene(setup: TableSetup = {}) {
  const table = createTable(loss, setup);
  return {
    table,
    gm: table.join("gm"),
    player: table.join("player1"),
    hero: table.placeToken(table.importActor("ysaure", ["player1"])),
    captain: table.placeToken(table.importActor("captain")),
    statusesOf: (uuid: string) => [...table.actor(uuid).statuses],
  };
}

/** Rolls with these inputs and these faces. */
export function roll(seat: Seat, actor: string, ref: string, declare: object, ...faces: number[]): Promise<string> {
  return seat.queueDice(...faces).roll(actor, ref, { declare: { ...declare } });
}

/** Takes the offer whose label matches, with these faces. Gives the card that it posts, if any. */
export function answer(seat: Seat, card: string, label: string | RegExp, ...faces: number[]): Promise<string> {
  return seat.queueDice(...faces).click(card, label);
}

/** Does what the sheet's Opposition button does. */
export function oppose(seat: Seat, actor: string, values: object = {}): Promise<string> {
  return seat.post(
    actor,
    (client, state) => declareOpposition(client, state, { stake: "", bidding: false }, {}),
    values,
  );
}

export function offerIds(seat: Seat, card: string, prefix: string): string[] {
  return seat.buttons(card).flatMap(({ id }) => (id.startsWith(prefix) ? [id] : []));
}

export function rowsOf(seat: Seat, card: string): string[] {
  return seat.card(card).rows!.map(({ name, text }) => `${name} ${text}`);
}
