import type { Locator } from "@playwright/test";
import { type Cast, type GameId, importCast } from "../support/cast.ts";
import type { Seat, Table, WorldSetup } from "../support/table.ts";

export interface Party extends Cast {
  table: Table;
  gm: Seat;
  /** The first character, owned by `player1`. */
  hero: string;
}

/** A world of this game with its sample actors and its GM. */
export async function seatParty(createWorld: (setup: WorldSetup) => Promise<Table>, game: GameId): Promise<Party> {
  const table = await createWorld({ game });
  const gm = await table.join("gm");
  const cast = await importCast(gm, game);
  return { ...cast, table, gm, hero: cast.heroes[0] };
}

export const dialogOf = ({ page }: Seat) => page.locator(".q-dialog");
export const button = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });
export const submit = (seat: Seat) => dialogOf(seat).locator("[type=submit]").click();

/** Clicks through a sheet's tabs until one shows this. */
export async function findOnSheet(sheet: Locator, selector: string): Promise<Locator> {
  for (const tab of await sheet.locator(".q-nav button").all()) {
    await tab.click();
    await tab.and(sheet.locator("[aria-current]")).waitFor();
    if ((await sheet.locator(selector).count()) > 0) return sheet.locator(selector).first();
  }
  throw new Error(`No tab shows ${selector}`);
}

export async function openPanel(gm: Seat): Promise<Locator> {
  await button(await gm.showTab("actors"), "GM’s panel").click();
  await gm.showTab("chat");
  const panel = gm.page.locator("#quatuor-panel");
  await panel.locator("[data-do^=clock]").first().waitFor();
  return panel;
}

export const itemNames = ({ page }: Seat, actor: string): Promise<string[]> =>
  page.evaluate((actor) => fromUuidSync(actor).items.map((item: any) => item.name), actor);
