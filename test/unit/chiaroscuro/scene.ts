import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { createTable, type TableSetup } from "../support/table.ts";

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
