import { ADD_EXPERIENCE, REFUND_EXPERIENCE } from "../../../src/core/engine/actors/common-commands.ts";
import { askPrices } from "../../../src/core/ui/advancement/price-form.ts";
import { purchase } from "../../../src/core/ui/advancement/purchase-dialog.ts";
import { shelvesOf, type WareRow } from "../../../src/core/ui/advancement/shelves.ts";
import { loadShop } from "../../../src/core/ui/advancement/shop.ts";
import type { Game } from "../../../src/core/ui/game.ts";
import { createTable, type TableSetup } from "../support/table.ts";

/** A sample character, by default the game's first, with 500 points to spend. */
export async function shopScene(game: Game, slug = "", setup: TableSetup = {}) {
  const table = createTable(game, setup);
  const gm = table.join("gm");
  const player = table.join("player1");
  const hero = table.importActor(slug || table.samples[0].slug, ["player1"]);
  const shop = await loadShop(game);
  const state = () => table.actor(hero).system;
  const catalogue: any[] = [];
  await player.command(hero, ADD_EXPERIENCE, { amount: 500, note: "" });

  const shelves = () => shelvesOf(table.world, shop, state(), catalogue);
  const rows = () => shelves().flatMap((shelf) => [...shelf.rows, ...shelf.folded]);
  const openPrices = () => gm.open(() => askPrices(gm.client, shop));
  /** What a click on the row's button does. */
  const click = ({ ware, level, price, entry }: Partial<WareRow>) =>
    purchase(player.client, shop, state(), {
      ware: ware!,
      level: level ?? null,
      price: price === "" ? null : (price ?? null),
      entry: catalogue.find(({ _id }) => _id === entry),
    });
  return {
    table,
    gm,
    player,
    hero,
    shop,
    state,
    catalogue,
    shelves,
    rows,
    click,
    openPrices,
    row: (name: string) => rows().find((row) => row.name === name)!,
    open: (row: Partial<WareRow>) => player.open(() => click(row)),
    async setPrices(typed: Record<string, string>) {
      const rules = await (await openPrices()).enter(typed).submit();
      table.world.settings[shop.rules.prices.setting] = { rules };
    },
    /** By default the newest line. */
    refund(label?: string) {
      const { id } = state().experience.findLast((entry) => label === undefined || entry.label === label);
      return player.command(hero, REFUND_EXPERIENCE, { id });
    },
  };
}
