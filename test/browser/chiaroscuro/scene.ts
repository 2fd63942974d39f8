import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/table.ts";

export const ACTORS = "quatuor.chiaroscuro-actors";
export const SHIFT = { modifiers: ["Shift" as const] };

export const button = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

export const dialogOf = (seat: Seat) => seat.page.locator(".q-dialog").last();

/** The latest card with this title. */
export const card = (seat: Seat, title: string | RegExp) =>
  seat.messages.filter({ has: seat.page.locator(".q-card-title", { hasText: title }) }).last();

/** The latest step of a block with this title. */
export const step = (seat: Seat, title: string) =>
  seat.messages
    .locator(".q-part")
    .filter({ has: seat.page.locator(".q-part-title", { hasText: title }) })
    .last();

export const row = (sheet: Locator, name: string) => sheet.locator(".q-item:not(.q-effect)", { hasText: name });

export const expectValue = (seat: Seat, uuid: string, path: string, value: unknown) =>
  expect.poll(() => seat.read(uuid, `system.${path}`)).toEqual(value);

/** Confirms the open dialog, with these faces for its dice. */
export async function submit(seat: Seat, ...faces: number[]) {
  await seat.queueDice(...faces);
  await dialogOf(seat).locator("[type=submit]").click();
}

export const showTab = (sheet: Locator, tab: string) => button(sheet.locator(".q-nav"), tab).click();

export function addItem(seat: Seat, uuid: string, slug: string): Promise<string> {
  return seat.page.evaluate(
    async ({ uuid, slug }) => {
      const items = await game.packs.get("quatuor.chiaroscuro-items").getDocuments();
      const source = items.find((item: { system: { slug: string } }) => item.system.slug === slug).toObject();
      return (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [source]))[0].uuid;
    },
    { uuid, slug },
  );
}

export async function clickClock(gm: Seat, name: string) {
  await gm.closeWindows();
  await gm.page.evaluate(() => game.system.api.openPanel());
  await button(gm.window, name).click();
}
