import type { Locator } from "@playwright/test";
import { expect, type Seat } from "../support/table.ts";

type Data = Record<string, unknown>;

export const skill = (slug: string, name: string, value: number) => ({
  type: "prophecySkill",
  name,
  system: { slug, value },
});

export const pools = (mastery: number, luck: number) => ({
  mastery: { value: mastery, max: mastery },
  luck: { value: luck, max: luck },
});

export function character(gm: Seat, name: string, owner: string, system: Data, items: Data[]) {
  return gm.createActor({
    type: "prophecyCharacter",
    name,
    owners: [owner],
    system: { creating: false, ...system },
    items,
  });
}

export const button = (scope: Locator, name: string | RegExp) => scope.getByRole("button", { name, exact: true });

/** The dialog that is open. */
export const dialog = (seat: Seat) =>
  seat.page.locator("body > .application").filter({ has: seat.page.locator(".q-preview") });

/** Fills in the open dialog by input name. */
export async function fill(seat: Seat, values: Data) {
  await dialog(seat).waitFor();
  for (const [name, value] of Object.entries(values)) {
    const input = dialog(seat).locator(`[name="${name}"]`);
    if ((await input.count()) === 0) await dialog(seat).locator(".q-dialog-fold").click();
    if (["situation", "zone"].includes(name))
      await dialog(seat)
        .locator(`label:has([name="${name}"][value="${String(value)}"])`)
        .click();
    else if (typeof value === "boolean") await input.setChecked(value);
    else if (typeof value === "number") await input.fill(String(value));
    else await input.selectOption(String(value));
  }
}

/** Does something that posts a card, and gives its id. */
export async function posted(seat: Seat, action: () => Promise<unknown>) {
  const before = await seat.messages.count();
  await action();
  await expect(seat.messages).toHaveCount(before + 1);
  return (await seat.lastMessage.getAttribute("data-message-id")) ?? "";
}

export const card = (seat: Seat, id: string) => seat.page.locator(`.chat-log > [data-message-id="${id}"]`);

/** Clicks something that opens a dialog, fills it in and rolls these faces. */
export async function roll(seat: Seat, opener: Locator, values: Data, faces: number[]) {
  await opener.click();
  await fill(seat, values);
  await seat.queueDice(...faces);
  return posted(seat, () => dialog(seat).locator("[type=submit]").click());
}

export async function expectPools(seat: Seat, uuid: string, mastery: number, luck: number) {
  const read = () => Promise.all(["mastery", "luck"].map((pool) => seat.read(uuid, `system.${pool}.value`)));
  await expect.poll(read).toEqual([mastery, luck]);
}

export async function openTab(seat: Seat, uuid: string, tab: string) {
  const sheet = await seat.openSheet(uuid);
  await sheet.locator(`[data-pane="${tab}"]`).click();
  return sheet;
}
