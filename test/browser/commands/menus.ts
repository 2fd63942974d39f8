import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import type { Seat } from "../support/seat.ts";

/** Right-clicks a message or a directory's row, and picks a command. */
export async function choose(row: Locator, command: string): Promise<void> {
  await row.click({ button: "right", position: { x: 12, y: 12 } });
  await row.page().getByRole("menuitem", { name: command, exact: true }).click();
}

/** The text of the file that an action makes the browser save. */
export async function savedBy(seat: Seat, action: () => Promise<unknown>): Promise<string> {
  const [download] = await Promise.all([seat.page.waitForEvent("download"), action()]);
  return readFile(await download.path(), "utf8");
}
