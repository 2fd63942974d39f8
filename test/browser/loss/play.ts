import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/table.ts";

export const PACK = "quatuor.loss-actors";

/** A card that stays the same card when others follow it. */
export interface Posted {
  id: string;
  /** The message that shows it, with the rest of its exchange. */
  on(seat: Seat): Locator;
  /** Its own part of that message. */
  partOn(seat: Seat): Locator;
}

/** Does something that posts one card, and returns that card. */
export async function posting(seat: Seat, act: () => Promise<unknown>): Promise<Posted> {
  const ids = () =>
    seat.page.evaluate(
      () =>
        game.messages
          .filter((message: { isAuthor: boolean }) => message.isAuthor)
          .map(({ id }: { id: string }) => id) as string[],
    );
  const before = await ids();
  await act();
  await expect.poll(async () => (await ids()).length, { intervals: [30] }).toBe(before.length + 1);
  const id = String((await ids()).find((one) => !before.includes(one)));
  return { id, on: (viewer) => viewer.messageWith(id), partOn: (viewer) => viewer.card(id) };
}

export const dialogOf = (seat: Seat) => seat.page.locator(".q-dialog");

/** Opens the dialog of a Talent, a score or, on the Combat tab, a weapon. */
export async function open(seat: Seat, actor: string, name: string, tab?: string): Promise<Locator> {
  const sheet = await seat.openSheet(actor);
  await sheet
    .locator(".q-nav button")
    .filter({ hasText: tab ?? "" })
    .first()
    .click();
  await sheet.getByRole("button", { name, exact: true }).click();
  await expect(dialogOf(seat)).toBeVisible();
  return dialogOf(seat);
}

export async function pip(dialog: Locator, name: string, value: number) {
  await dialog.locator(`[name="${name}"][value="${value}"]`).check();
}

/** Submits the open dialog with these faces. */
export async function submit(seat: Seat, ...faces: number[]): Promise<Posted> {
  await seat.queueDice(...faces);
  const card = await posting(seat, () => dialogOf(seat).locator("[type=submit]").click());
  await seat.closeWindows();
  await seat.showTab("chat");
  return card;
}

/** Takes an offer that posts a card, with no dialog. */
export async function answer(seat: Seat, card: Posted, name: string | RegExp, ...faces: number[]): Promise<Posted> {
  await seat.showTab("chat");
  await seat.queueDice(...faces);
  return posting(seat, () =>
    card
      .on(seat)
      .getByRole("button", { name })
      .click({ modifiers: ["Shift"] }),
  );
}

export async function press(seat: Seat, card: Posted, name: string | RegExp) {
  await seat.showTab("chat");
  await card.on(seat).getByRole("button", { name }).click();
}

export async function pick(seat: Seat, card: Posted, effect: string) {
  const menu = card.on(seat).locator("details");
  if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
  await menu.locator(`[data-offer="pick:${effect}"]`).click();
}

export function rowOf(seat: Seat, name: string): Locator {
  return seat.tracker.locator(".combatant").filter({ hasText: name });
}

export async function rollInitiative(seat: Seat, name: string, face: number) {
  await seat.showTab("combat");
  await seat.queueDice(face);
  await posting(seat, () => rowOf(seat, name).getByRole("button", { name: "Roll initiative" }).click());
}

export const valueOf = (seat: Seat, actor: string, path: string) =>
  expect.poll(() => seat.read(actor, `system.${path}`), { intervals: [50] });

export const statusesOf = (seat: Seat, actor: string) =>
  expect.poll(() => seat.page.evaluate((uuid) => [...fromUuidSync(uuid).statuses] as string[], actor), {
    intervals: [50],
  });
