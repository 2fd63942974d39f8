import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { GAME_IDS } from "../../support/games.ts";
import { expect, type Seat } from "../support/table.ts";
import { openGallery } from "./gallery.ts";
import { installReach } from "./reach.ts";
import { installVisitor } from "./visitor.ts";

/** The buttons that the tour never presses. Any other that it sees and does not press fails it. */
export const UNPRESSED = [
  // They open no window of ours, and would take away what the tour has yet to see.
  ...["portrait", "undo", "refund", "open", "hide", "defeat", "remove", "sample", "guide", "startGuide", "finishGuide"],
  "addTag",
  // The tour of the pickers and that of the import work these windows themselves.
  ...["addItem", "npc", "import", "pane", "filter", "confirm", "unlist"],
  // They call on the browser's files or clipboard.
  ...["pickFiles", "save", "copy", "blank"],
];

/** With `keepsCopies`, the keyboard is tried and axe can be run. Neither depends on the language. */
export async function beginTour({ page }: Seat, keepsCopies: boolean) {
  await page.evaluate(installReach);
  await page.evaluate(openGallery, keepsCopies);
  await page.evaluate(installVisitor, { gameIds: GAME_IDS, unpressed: UNPRESSED });
}

export const faultsIn = ({ page }: Seat) => page.evaluate(() => gallery.faults);

/** The name of each class of window in the sources. The build keeps these names. */
export function windowClasses(): string[] {
  const sources = join(import.meta.dirname, "../../../src");
  const files = readdirSync(sources, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"));
  const declaration = /^(?:export )?class (\w+)[^{]*\bextends [^{]*(?:ApplicationV2|SheetV2|CombatTracker)/gm;
  return files.flatMap((path) =>
    [...readFileSync(join(sources, path), "utf8").matchAll(declaration)].map(([, name]) => name),
  );
}

/** Takes the table off the page. */
export async function violationsIn({ page }: Seat): Promise<string[]> {
  const found = new Set<string>();
  for (const theme of ["light", "dark"]) {
    expect(await page.evaluate((theme) => gallery.hang(theme), theme), "exhibits to check").toBeGreaterThan(0);
    // The frame of a window is Foundry's, and so are the page's landmarks and first heading.
    const axe = new AxeBuilder({ page }).setLegacyMode().include(".q-root");
    // A theme changes colours only. What scrolls is checked on the live window, since a copy is laid out otherwise.
    const chosen =
      theme === "dark"
        ? { runOnly: ["color-contrast", "link-in-text-block"] }
        : { rules: { "scrollable-region-focusable": { enabled: false } } };
    const { violations } = await axe.options({ ...chosen, resultTypes: ["violations"], selectors: false }).analyze();
    for (const { id, nodes } of violations)
      for (const { html, any } of nodes) found.add(`${theme} ${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ""}`);
  }
  return [...found];
}
