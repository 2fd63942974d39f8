import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Locator } from "@playwright/test";
import type { Seat } from "../browser/support/table.ts";

const IMAGES = resolve(import.meta.dirname, "../../docs/images");

/** Each picture is taken once for the English pages and once for the French ones. */
export const LOOKS = [
  { language: "en", theme: "light" },
  { language: "fr", theme: "dark" },
] as const;

/** The smallest rectangle that holds all these parts of the screen. */
async function frameOf(parts: Locator[]) {
  const boxes = await Promise.all(parts.map(async (part) => (await part.boundingBox())!));
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y, scale: 1 };
}

/** Saves the screen, or some windows of it, as WebP, which is a third of the size of PNG. */
export async function shoot({ page }: Seat, name: string, ...parts: Locator[]): Promise<void> {
  await page.addStyleTag({ content: "#board > *, #top-bar label:first-of-type { visibility: hidden }" });
  await page.mouse.move(0, 0);
  await page.evaluate(() =>
    Promise.all([
      document.fonts.ready,
      ...[...document.images].map((img) => img.complete || img.loading === "lazy" || img.decode()),
    ]),
  );
  const session = await page.context().newCDPSession(page);
  const clip = parts.length > 0 ? { clip: await frameOf(parts) } : {};
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 82, ...clip });
  mkdirSync(IMAGES, { recursive: true });
  writeFileSync(`${IMAGES}/${name}.webp`, data, "base64");
}

/** Makes this tab roll the same dice on every run. */
export async function seedDice({ page }: Seat, seed: number): Promise<void> {
  await page.evaluate((seed) => {
    CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  }, seed);
}

export async function place(window: Locator, position: { left: number; top: number; height?: number }): Promise<void> {
  await window.evaluate(
    (element, position) => void foundry.applications.instances.get(element.id).setPosition(position),
    position,
  );
}
