import { isHidden } from "../../../src/core/engine/actors/names.ts";
import { coinRules } from "../../../src/core/engine/goods/coinage.ts";
import { lootableAmong } from "../../../src/core/engine/party/fallen.ts";
import { lootDraft } from "../../../src/core/engine/party/loot.ts";
import { PARTY_TYPE } from "../../../src/core/engine/party/party.ts";
import { coinId } from "../../../src/core/rules/coins.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { createTable } from "../support/table.ts";

/** A GM, a player, three characters and the party, at a table with three coins. `rates` are the two upper coins'. */
export function partyScene(game: Game, rates: (number | null)[] = []) {
  const table = createTable(game);
  const coins = ["Copper", "Silver", "Gold"].map((name, rank) => {
    return { id: coinId(rank), name, plural: "", rate: rates[rank - 1] ?? null, isRemoved: false };
  });
  table.world.settings[coinRules(game).setting] = { coins };
  const gm = table.join("gm");
  const player = table.join("player1");
  const heroes = ["Ada", "Bran", "Cleo"].map((name) =>
    table.createActor({ type: `${game.id}Character`, name, owners: ["player1"] }),
  );
  const party = table.createActor({ type: PARTY_TYPE, name: "The party", owners: ["player1", "player2"] });
  const lootable = () => lootableAmong(table.world, table.world.allActors());
  const inSight = () => lootable().filter((actor) => !isHidden(table.world, actor));
  return {
    table,
    gm,
    player,
    heroes,
    party,
    lootable,
    gather: (fallen = inSight()) => gm.post("", () => lootDraft(fallen, party)),
    /** Each stack as "name×quantity", sorted. */
    stacksOf: (uuid: string): string[] =>
      table.world
        .actor(uuid)!
        .items.filter((item) => item.storedAt("quantity") !== undefined)
        .map((item) => `${item.name}×${item.storedAt("quantity")}`)
        .sort(),
    /** From the lowest coin. */
    purseOf: (uuid: string): number[] => coins.map(({ id }) => table.read(uuid, "purse")[id] ?? 0),
  };
}
