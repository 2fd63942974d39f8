import { expect, test, type Seat } from "../support/table.ts";

async function runSelfCheck(seat: Seat) {
  await (await seat.showTab("settings")).getByRole("button", { name: "Self-check" }).click();
  await seat.window.getByRole("button", { name: "Confirm" }).click();
  const report = await seat.page.getByLabel("Report").inputValue({ timeout: 60_000 });
  return report.split("\n").slice(2);
}

const failures = (lines: string[]) => lines.filter((line) => !line.startsWith("ok "));

test("the self-check passes for a GM and a player, and leaves the world as it was", async ({ createWorld }) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  const stored = () => Object.values({ ...table.server.dump(), Setting: [] }).flat();
  const before = stored();
  expect(
    await gm.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toContain("chunks/window");

  const gmLines = await runSelfCheck(gm);
  expect(failures(gmLines)).toEqual([]);
  expect(gmLines).toContain("ok tokenActorsStandApart");
  const playerLines = await runSelfCheck(player);
  expect(failures(playerLines)).toEqual([]);
  expect(playerLines).toContain("ok combatFlagIsRefused");
  await expect.poll(stored).toEqual(before);
});

test("the self-check reports a Foundry that behaves otherwise, and says what it could not run", async ({
  createWorld,
}) => {
  const player = await (await createWorld({ game: "chiaroscuro" })).join("player1");
  await player.page.evaluate(() => void (foundry.utils.cleanHTML = (html: string) => html));
  expect(failures(await runSelfCheck(player))).toEqual([expect.stringContaining("FAIL markupIsCleaned")]);
  await expect(player.window).toContainText("1 check failed. The permission checks did not run");
});
