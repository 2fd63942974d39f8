import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { Features, transform } from "lightningcss";
import { GAME_IDS } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { LOTS } from "../import/lots.ts";
import { importCast } from "../support/cast.ts";
import { longSweep, SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { openGallery } from "./gallery.ts";
import { tourImport, tourPlay, tourSheets } from "./tour.ts";

const AT_ONCE = 24;

/** What a tour must have met, besides every kind of card. */
const SIGHTS = [
  ".q-strip .q-choice-odds",
  ".q-settled > .q-fold:not([open])",
  ".q-settled > .q-fold[open]",
  ".q-block .q-awaited",
  ".q-initiatives .q-table",
  ".q-dialog-fold[aria-expanded=true]",
  ".q-tracker .q-attack",
  ".q-tracker .q-companions",
  ".q-tracker .q-turn-menu",
];

/** Runs in the page. */
function missedAmong(sights: string[]): string[] {
  return sights.filter((sight) => !gallery.exhibits.some(({ copy }) => copy.querySelector(sight)));
}

/** The selectors of the styles that load with the first window, with their nesting written out. */
function windowSelectors(): string[] {
  const code = readFileSync(new URL("../../../dist/quatuor/windows.css", import.meta.url));
  const flat = transform({ filename: "windows.css", code, minify: true, include: Features.Nesting }).code;
  return String(flat).match(/(?<=[{}])[^{}@;]+(?=\{)/g) ?? [];
}

/** Runs in the page. */
function matchedOutsideWindows(selectors: string[]): string[] {
  const others = gallery.exhibits.map(({ copy }) => copy).filter((copy) => !copy.matches(".application"));
  return selectors.filter((selector) => others.some((copy) => copy.matches(selector) || copy.querySelector(selector)));
}

async function violationsIn({ page }: Seat): Promise<string[]> {
  const found = new Set<string>();
  const count = await page.evaluate(() => gallery.exhibits.length);
  expect(count, "exhibits to check").toBeGreaterThan(0);
  for (const theme of ["light", "dark"]) {
    for (let from = 0; from < count; from += AT_ONCE) {
      await page.evaluate(([from, to, theme]) => gallery.hang(from, to, theme), [from, from + AT_ONCE, theme] as const);
      // The frame of a window is Foundry's, and so are the page's landmarks and first heading.
      const axe = new AxeBuilder({ page }).setLegacyMode().include(".q-root");
      // A theme changes colours only.
      const runOnly = theme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {};
      const { violations } = await axe.options({ ...runOnly, resultTypes: ["violations"], selectors: false }).analyze();
      for (const { id, nodes } of violations)
        for (const { html, any } of nodes) found.add(`${theme} ${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ""}`);
    }
  }
  return [...found];
}

for (const id of GAME_IDS) {
  test(
    `${id}: every sheet, dialog, card, panel and tracker fits in French and passes axe`,
    longSweep(id, "nadir"),
    async ({ createWorld }) => {
      test.slow();
      const settings = { "quatuor.nadirRules": { initiativeDie: true, destiny: "declared" } };
      const gm = await (await createWorld({ game: id, language: "fr", settings })).join("gm");
      const cast = await importCast(gm, id);
      const tokens: string[] = [];
      for (const actor of [...cast.heroes.slice(0, 2), cast.foes[0]]) tokens.push((await gm.placeToken(actor)).token);
      await gm.page.evaluate(openGallery);
      await gm.page.evaluate(tourSheets, id);
      const unseenCards = await gm.page.evaluate(tourPlay, { id, cast, tokens });
      await gm.page.evaluate(tourImport, { id, lot: entryFor(id, LOTS, "import/lots.ts") });

      expect.soft(unseenCards, "kinds of card that the tour missed").toEqual([]);
      expect.soft(await gm.page.evaluate(missedAmong, SIGHTS), "what else it missed").toEqual([]);
      expect.soft(await gm.page.evaluate(() => gallery.misfits)).toEqual([]);
      expect(windowSelectors()).toContain(".q-banner");
      const late = await gm.page.evaluate(matchedOutsideWindows, windowSelectors());
      expect.soft(late, "styles of the chat, strip or tracker that wait for a window").toEqual([]);
      expect(await violationsIn(gm)).toEqual([]);
    },
  );
}

test(
  "the first launch, a limited view and a refused dialog fit in French and pass axe",
  SWEEP,
  async ({ createWorld }) => {
    const table = await createWorld({ language: "fr" });
    const gm = await table.join("gm");
    const exhibit = (seat: Seat, name: string) =>
      seat.window.evaluate((element, name) => gallery.add(name, element as HTMLElement), name);
    await gm.page.evaluate(openGallery);
    await gm.window.locator(".q-warning").waitFor();
    await exhibit(gm, "no game picked");
    for (const id of GAME_IDS) {
      await gm.window.locator(`[value=${id}]`).check();
      await gm.page.evaluate(async () => void (await [...foundry.applications.instances.values()].at(-1).render()));
      await exhibit(gm, id);
    }
    const player = await table.join("player1");
    await player.page.evaluate(openGallery);
    for (const id of GAME_IDS) {
      await player.openSheet(await gm.createActor({ type: `${id}Character`, ownership: { default: 1 } }));
      await exhibit(player, id);
    }
    for (const seat of [gm, player]) {
      expect(await seat.page.evaluate(() => gallery.misfits)).toEqual([]);
      expect(await violationsIn(seat)).toEqual([]);
    }
  },
);

test(
  "the checks catch cut text, a nameless button and a colour too faint for one theme",
  SWEEP,
  async ({ createWorld }) => {
    const gm = await (await createWorld({ game: "loss" })).join("gm");
    await gm.page.evaluate(openGallery);
    const misfits = await gm.page.evaluate(() => {
      const flawed = document.body.appendChild(document.createElement("div"));
      flawed.className = "quatuor";
      flawed.innerHTML = `<div class="q-root"><button></button><p style="color: #333">Faint on dark</p>
      <p style="width: 30px; overflow: hidden; white-space: nowrap">Far too long</p></div>`;
      gallery.add("flawed", flawed);
      return gallery.misfits;
    });
    expect(misfits).toEqual(["flawed: p. “Far too long” overflows"]);
    const rules = (await violationsIn(gm)).map((violation) => violation.split(":")[0]);
    expect(rules).toEqual(["light button-name", "dark color-contrast"]);
  },
);
