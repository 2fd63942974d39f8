import { readFileSync } from "node:fs";
import { Features, transform } from "lightningcss";
import { GAME_IDS } from "../../support/games.ts";
import { importCast } from "../support/cast.ts";
import { longSweep, SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { campaignSettings, furnish, tourAsPlayer } from "../tour/campaign.ts";
import { beginTour, faultsIn, UNPRESSED, violationsIn, windowClasses } from "../tour/checks.ts";
import { tourEverything } from "../tour/everything.ts";

const LANGUAGES = ["fr", "en"] as const;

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

async function expectNothingMissed({ page }: Seat) {
  const seen = await page.evaluate(() => ({
    windows: [...gallery.windows],
    unpressed: [...gallery.buttons].filter((name) => !visitor.pressed.has(name)),
  }));
  expect(windowClasses()).toContain("QuatuorDialog");
  expect
    .soft(
      windowClasses().filter((name) => !seen.windows.includes(name)),
      "windows never seen",
    )
    .toEqual([]);
  expect
    .soft(
      seen.unpressed.filter((name) => !UNPRESSED.includes(name)),
      "buttons never pressed",
    )
    .toEqual([]);
}

async function expectSoundCopies(gm: Seat) {
  expect.soft(await gm.page.evaluate(missedAmong, SIGHTS), "sights that the tour missed").toEqual([]);
  expect(windowSelectors()).toContain(".q-banner");
  const late = await gm.page.evaluate(matchedOutsideWindows, windowSelectors());
  expect.soft(late, "styles of the chat, strip or tracker that wait for a window").toEqual([]);
  expect(await test.step("axe", () => violationsIn(gm))).toEqual([]);
}

for (const id of GAME_IDS) {
  for (const language of LANGUAGES) {
    const isWhole = language === "fr";
    const verdict = isWhole
      ? "fits, is within reach of pointer and keyboard, and passes axe"
      : "fits and is within reach";
    test(`${id}, ${language}: every window and card ${verdict}`, longSweep(id, "nadir"), async ({ createWorld }) => {
      test.slow();
      const gm = await (await createWorld({ game: id, language, settings: campaignSettings(id) })).join("gm");
      await beginTour(gm, isWhole);
      expect.soft(await tourEverything(gm, id), "kinds of card that the tour missed").toEqual([]);
      expect.soft(await faultsIn(gm)).toEqual([]);
      await expectNothingMissed(gm);
      if (isWhole) await expectSoundCopies(gm);
    });
  }
}

for (const language of LANGUAGES)
  test(
    `${language}: the first launch, a limited view and a refused dialog are within reach and pass axe`,
    SWEEP,
    async ({ createWorld }) => {
      const table = await createWorld({ language });
      const gm = await table.join("gm");
      const exhibit = (seat: Seat, name: string) =>
        seat.window.evaluate((element, name) => gallery.add(name, element as HTMLElement), name);
      await beginTour(gm, language === "fr");
      await gm.window.locator(".q-warning").waitFor();
      await exhibit(gm, "no game picked");
      for (const id of GAME_IDS) {
        // After a click, a browser no longer shows the focus.
        await gm.window.locator(`[value=${id}]`).press("Space");
        await expect(gm.window.locator(`[value=${id}]`)).toBeChecked();
        await gm.page.evaluate(async () => void (await [...foundry.applications.instances.values()].at(-1).render()));
        await exhibit(gm, id);
      }
      const player = await table.join("player1");
      await beginTour(player, language === "fr");
      for (const id of GAME_IDS) {
        await player.openSheet(await gm.createActor({ type: `${id}Character`, ownership: { default: 1 } }));
        await exhibit(player, id);
      }
      for (const seat of [gm, player]) {
        expect(await faultsIn(seat)).toEqual([]);
        if (language === "fr") expect(await violationsIn(seat)).toEqual([]);
      }
    },
  );

for (const language of LANGUAGES) {
  test(
    `${language}: a player's own sheet, the party's and their dialogs are within reach`,
    SWEEP,
    async ({ createWorld }) => {
      const id = "chiaroscuro";
      const table = await createWorld({ game: id, language, settings: campaignSettings(id) });
      const gm = await table.join("gm");
      const cast = await importCast(gm, id);
      await gm.page.evaluate(furnish, { id, cast });
      const player = await table.join("player1");
      await beginTour(player, language === "fr");
      await player.page.evaluate(tourAsPlayer, cast.heroes[0]);
      expect(await player.page.evaluate(() => [...visitor.pressed])).toContain("take");
      expect(await faultsIn(player)).toEqual([]);
      if (language === "fr") expect(await violationsIn(player)).toEqual([]);
    },
  );
}
