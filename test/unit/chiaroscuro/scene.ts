import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { actions } from "../../../src/games/chiaroscuro/ui/actions.ts";
import { createTable, type Seat, type Table, type TableSetup } from "../support/table.ts";

/** A GM and two players, each with a sample character. */
export function gather(first: string, second: string, setup: TableSetup = {}) {
  const table = createTable(chiaroscuro, setup);
  return {
    table,
    gm: table.join("gm"),
    one: table.join("player1"),
    two: table.join("player2"),
    hero: table.importActor(first, ["player1"]),
    ally: table.importActor(second, ["player2"]),
  };
}

/** Presses a button on the row of one of an actor's items. Gives the id of the card posted, if any. */
export function press(seat: Seat, uuid: string, action: string, itemRef: string, values?: object): Promise<string> {
  const { client } = seat;
  const actor = client.world.documents.get(uuid)!;
  const click = { client, item: actor.item(itemRef) as any, data: {}, skipDialog: false };
  return seat.filling(values, async () => (await actions[action](actor.system, click)) as string);
}

export const modifier = (kind: string, amount: number, ref = "") => ({ kind, ref, amount });

/** The names of an actor's own effects. */
export const effectsOn = (table: Table, uuid: string): string[] =>
  table.actor(uuid).effects.map(({ _source }) => _source.name);
