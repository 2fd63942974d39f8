import { entryFor } from "../../support/per-game.ts";
import { prophecyExport } from "../../unit/import/files/prophecy-2e.ts";
import { LOTS } from "../import/lots.ts";
import { importCast } from "../support/cast.ts";
import { type Seat, test } from "../support/table.ts";
import { furnish, tourWindows } from "./campaign.ts";
import { tourImport, tourReport } from "./import.ts";
import { tourPlay } from "./play.ts";
import { tourActors, tourItems, tourPickers } from "./sheets.ts";

/** Takes the GM through every window and card of a game. Gives the kinds of card that it missed. */
export async function tourEverything(gm: Seat, id: string): Promise<string[]> {
  const { page } = gm;
  const cast = await importCast(gm, id);
  const tokens: string[] = [];
  for (const actor of [...cast.heroes.slice(0, 2), cast.foes[0]]) tokens.push((await gm.placeToken(actor)).token);
  await page.evaluate(furnish, { id, cast });
  await test.step("actors", () => page.evaluate(tourActors, id));
  await test.step("items", () => page.evaluate(tourItems, id));
  await test.step("pickers", () => page.evaluate(tourPickers, id));
  const unseenCards = await test.step("play", () => page.evaluate(tourPlay, { id, cast, tokens }));
  await test.step("windows", () => page.evaluate(tourWindows, id));
  await test.step("import", () => page.evaluate(tourImport, { id, lot: entryFor(id, LOTS, "import/lots.ts") }));
  await page.evaluate(tourReport, { type: "prophecyCharacter", json: JSON.stringify(prophecyExport()) });
  return unseenCards;
}
