import AxeBuilder from "@axe-core/playwright";
import { startHost, type Host } from "../../../tools/host/server/index.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, Seat, test } from "../support/table.ts";
import { watch } from "../support/watch.ts";

const dist = `${import.meta.dirname}/../../../dist`;
let host: Host;

test.beforeEach(async ({ generation }) => {
  host = await startHost({
    systemDir: `${dist}/quatuor`,
    clientDir: `${dist}/host`,
    port: 0,
    generation,
    preview: true,
  });
});
test.afterEach(() => host.close());

test("the preview table seats a GM with a sample party, and remembers world and language", async ({
  page,
  problems,
}) => {
  await watch(page, (problem) => problems.seen.push(problem));
  const seat = new Seat(page, "gm");
  await page.goto(host.url);
  await seat.ready();
  const samples = await page.evaluate(() => game.packs.get(`quatuor.${game.world.id}-actors`).index.size);
  await expect(page.locator("#actors > .directory-list > li")).toHaveCount(samples);
  const tokens = page.locator("#tokens li");
  await expect(tokens).toHaveCount(samples);
  await tokens.first().getByRole("button", { name: "In combat" }).click();
  await expect(tokens.first().getByRole("button", { name: "In combat" })).toHaveAttribute("aria-pressed", "true");
  await tokens.last().getByRole("button", { name: "Hide" }).click();
  await expect(tokens.last().getByRole("button", { name: "Hide" })).toHaveAttribute("aria-pressed", "true");

  for (const [label, choice] of [
    ["User", "Player 1"],
    ["Language", "Français"],
  ] as const) {
    await Promise.all([
      page.waitForEvent("load"),
      page.locator("#top-bar").getByLabel(label).selectOption({ label: choice }),
    ]);
    await seat.ready();
  }
  await page.getByRole("button", { name: "Acteurs" }).click();
  await expect(tokens).toHaveCount(samples - 1);
  const character = await page.evaluate(() => game.user.character.name);
  await page.locator("#actors").getByRole("button", { name: character }).first().click();
  await expect(seat.window).toContainText(character);

  const token = await page.evaluate(async () => {
    await game.user.character.update({ img: "icons/svg/cowled.svg" });
    return game.user.character.getActiveTokens(false, true)[0].uuid;
  });
  await expect.poll(() => seat.read(token, "texture.src")).toBe("icons/svg/cowled.svg");

  await Promise.all([page.waitForEvent("load"), page.locator("#top-bar").getByLabel("Monde").selectOption("nadir")]);
  await page.goto(host.url);
  await seat.ready();
  await expect(page.locator(".welcome-games [aria-current]")).toContainText("Nadir");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");

  // No GM has been to this world.
  await page.goto(`${host.url}?world=prophecy&user=player1`);
  await seat.ready();
  const seated = await page.evaluate(() => ({
    user: game.user.name,
    ownsCharacter: game.user.character?.isOwner,
    missing: game.packs.get("quatuor.prophecy-actors").index.size - game.actors.size,
  }));
  expect(seated).toEqual({ user: "Joueur 1", ownsCharacter: true, missing: 0 });
});

test("the preview table passes axe", SWEEP, async ({ page, problems }) => {
  await watch(page, (problem) => problems.seen.push(problem));
  await page.goto(host.url);
  await new Seat(page, "gm").ready();
  await expect(page.locator("#tokens li").first()).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
