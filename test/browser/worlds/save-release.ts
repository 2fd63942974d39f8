import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { playRandomly } from "../many-hands/hand.ts";
import type { Seat, Table } from "../support/table.ts";
import { savedWorldUrl, THIS_RELEASE } from "./saved.ts";

/** With SAVE_WORLDS=1, plays a fight in this world and saves it as this release's. It never replaces a saved world. */
export async function saveForRelease(id: string, table: Table, gm: Seat, fighters: string[]) {
  const url = savedWorldUrl(id, THIS_RELEASE);
  if (!process.env.SAVE_WORLDS || existsSync(url)) return;

  const sheet = await gm.openSheet(fighters[0]);
  await sheet.locator("[data-do=addEffect]").first().click();
  const dialog = gm.page.locator(".q-dialog");
  await dialog.locator("[name=name]").fill("Torpor");
  await dialog.locator('[name$="line0.amount"]').fill("1");
  await dialog.locator("[type=submit]").click();
  await sheet.locator(".q-chip").waitFor();

  const tokens: string[] = [];
  for (const actor of fighters) tokens.push((await gm.placeToken(actor)).token);
  await gm.page.evaluate(async (hero) => {
    await Item.create(fromUuidSync(hero).items.contents[0].toObject());
  }, fighters[0]);
  await gm.startCombat(tokens);
  await gm.page.evaluate(playRandomly, { seed: 7, count: 60, declarations: [{}] });
  mkdirSync(new URL(".", url), { recursive: true });
  writeFileSync(url, `${JSON.stringify(table.server.dump())}\n`);
}
