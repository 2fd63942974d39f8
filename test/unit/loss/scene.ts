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

/** The same two in a fight, with 17 and 7 points of initiative. */
export async function fightScene(setup: TableSetup = {}) {
  const made = scene(setup);
  made.table.startCombat([made.hero, made.captain]);
  await made.player.queueDice(10).rollInitiative(made.hero);
  await made.gm.queueDice(1).rollInitiative(made.captain);
  const pointsOf = (uuid: string) => made.table.rows.find(({ actor }) => actor === uuid)!.rank;
  return { ...made, pointsOf };
}

/** Why the button with this label is disabled; undefined when it is not. */
export function blockOn(seat: Seat, card: string, label: string): string | undefined {
  const button = seat.buttons(card).find((each) => each.label.startsWith(label));
  if (!button) throw new Error(`No button ${label} on: ${seat.text(card)}`);
  return button.blocked?.replace(/\s/g, " ");
}
