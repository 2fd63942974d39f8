import { SWEEP } from "../support/sweep.ts";
import { expect, test, type Seat } from "../support/table.ts";

/** The self-check's code, which loads only when it is asked for. */
const SELF_CHECK_CHUNK = expect.stringContaining("chunks/window");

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
  const loadedFiles = () => gm.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(await loadedFiles()).not.toContainEqual(SELF_CHECK_CHUNK);

  const gmLines = await runSelfCheck(gm);
  expect(await loadedFiles()).toContainEqual(SELF_CHECK_CHUNK);
  expect(failures(gmLines)).toEqual([]);
  expect(gmLines).toContain("ok tokenActorsStandApart");
  const playerLines = await runSelfCheck(player);
  expect(failures(playerLines)).toEqual([]);
  expect(playerLines).toContain("ok combatFlagIsRefused");
  await expect.poll(stored).toEqual(before);
});

test(
  "the self-check reports a Foundry that behaves otherwise, and says what it could not run",
  SWEEP,
  async ({ createWorld }) => {
    const player = await (await createWorld({ game: "chiaroscuro" })).join("player1");
    await player.page.evaluate(() => void (foundry.utils.cleanHTML = (html: string) => html));
    expect(failures(await runSelfCheck(player))).toEqual([expect.stringContaining("FAIL markupIsCleaned")]);
    await expect(player.window).toContainText("1 check failed. The permission checks did not run");
  },
);
