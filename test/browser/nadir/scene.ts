import type { Locator } from "@playwright/test";
import type { Seat } from "../support/seat.ts";
import { expect } from "../support/table.ts";

export const rulesOf = (rules: object) => ({ game: "nadir", settings: { "quatuor.nadirRules": rules } });

export const sample = (gm: Seat, slug: string, ...owners: string[]) =>
  gm.importActor("quatuor.nadir-actors", slug, owners);

export const button = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

export const dialogOf = (seat: Seat) => seat.page.locator(".q-dialog");

export const cardOf = (seat: Seat, text: string | RegExp) => seat.messages.filter({ hasText: text }).last();

export const offer = (card: Locator, text: string) =>
  card.locator("[data-offer]", { hasText: new RegExp(`^\\s*${text}`) });

export const reads = (seat: Seat, uuid: string, path: string) => expect.poll(() => seat.read(uuid, `system.${path}`));

export async function openTab(seat: Seat, uuid: string, tab: string) {
  const sheet = await seat.openSheet(uuid);
  await button(sheet.locator(".q-nav"), tab).click();
  return sheet;
}

export async function submit(seat: Seat) {
  await dialogOf(seat).locator("[type=submit]").click();
  await expect(dialogOf(seat)).toHaveCount(0);
}

/** Does something that posts a card, and gives that card. */
export async function posted(seat: Seat, faces: number[], action: () => Promise<unknown>) {
  const last = () => seat.page.evaluate(() => game.messages.contents.at(-1)?.id as string | undefined);
  const before = await last();
  await seat.queueDice(...faces);
  await action();
  await expect.poll(last).not.toBe(before);
  return seat.page.locator(`.chat-log > [data-message-id="${String(await last())}"]`);
}

/** Shift-clicks, which skips the dialog. */
export const quickRoll = (seat: Seat, control: Locator, ...faces: number[]) =>
  posted(seat, faces, () => control.click({ modifiers: ["Shift"] }));

export async function attack(seat: Seat, attacker: string, weapon: string, targets: string[], ...faces: number[]) {
  await seat.showTab("chat");
  await seat.target(...targets);
  const sheet = await seat.openSheet(attacker);
  await sheet.locator("[data-pane=combat]").click();
  await sheet.locator(".q-pane-combat").waitFor();
  const card = await quickRoll(seat, button(sheet, weapon), ...faces);
  await seat.closeWindows();
  return card;
}

export const currentRow = (seat: Seat) => seat.tracker.locator(".q-turn[aria-current]");

/** Waits for this fighter's turn at this rank, then clicks one of the row's buttons. */
export async function onTurn(seat: Seat, rank: number, name: string, action: string | RegExp) {
  await seat.showTab("combat");
  await expect(currentRow(seat)).toContainText(new RegExp(`${rank}\\s+${name}`));
  await button(currentRow(seat), action).click();
}

export async function act(seat: Seat, rank: number, name: string, option: string) {
  await onTurn(seat, rank, name, "Act…");
  await dialogOf(seat).getByRole("combobox").selectOption({ label: option });
  await submit(seat);
}

export async function nextRound(gm: Seat) {
  await (await gm.showTab("combat")).locator("[data-action=nextRound]").click();
}
