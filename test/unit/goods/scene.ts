import { coinRules } from "../../../src/core/engine/goods/coinage.ts";
import type { Coin } from "../../../src/core/rules/coins.ts";
import { withoutZeros } from "../../../src/core/rules/coins.ts";
import { giveItem } from "../../../src/core/ui/goods/give-dialogs.ts";
import { createTable, type Seat, type TableSetup } from "../support/table.ts";

/** Sou, Écu and Louis, with these rates for the last two. */
export function coinsWith(ecu: number | null, louis: number | null): Coin[] {
  const rates = [null, ecu, louis];
  const plurals = ["Sous", "Écus", ""];
  return ["Sou", "Écu", "Louis"].map((name, rank) => ({
    id: `c${rank}`,
    name,
    plural: plurals[rank],
    rate: rates[rank],
    isRemoved: false,
  }));
}

/** Ada has 3 Sous, 1 Écu, 1 Louis and 12 arrows. Bea, whom another player owns, has nothing. */
export function market(game, setup: TableSetup = {}) {
  const table = createTable(game, setup);
  const setCoins = (coins: Coin[]) => (table.world.settings[coinRules(game).setting] = { coins });
  setCoins(coinsWith(null, null));
  const type = `${game.id}Character`;
  const arrows = { type: `${game.id}Gear`, name: "Arrow", system: { quantity: 12, price: { c0: 2 } } };
  const system = { purse: { c0: 3, c1: 1, c2: 1 } };
  const ada = table.createActor({ type, name: "Ada", owners: ["player1"], system, items: [arrows] });
  const bea = table.createActor({ type, name: "Bea", owners: ["player2"] });

  /** As by dropping it on the other's sheet. Gives the card. */
  async function give(seat: Seat, from: string, item: string, to: string, quantity?: number | string) {
    const { id } = table.actor(from).item(item);
    await seat.filling(quantity ? { quantity } : undefined, () => giveItem(seat.client, from, id, { to }));
    return table.cards.at(-1)!;
  }

  return {
    table,
    ada,
    bea,
    arrows,
    gm: table.join("gm"),
    player: table.join("player1"),
    other: table.join("player2"),
    setCoins,
    give,
    purse: (uuid: string) => withoutZeros(table.read(uuid, "purse")),
    stacks: (uuid: string) => table.actor(uuid).items.contents.map(({ name, system }) => `${name} ${system.quantity}`),
  };
}
