import { resolve } from "node:path";
import { startFiles } from "../../../tools/build/sizes.ts";
import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";

const DIST = resolve(import.meta.dirname, "../../../dist");
const CODE_FILE = /systems\/quatuor\/([\w/.-]+\.(?:js|css|hbs))\b/;

/** Joins again, and gives the system's code files fetched from then on. Templates come over the socket. */
async function rejoin(seat: Seat): Promise<() => string[]> {
  const { page } = seat;
  const address = page.url();
  await page.goto("about:blank");
  const fetched = new Set<string>();
  const note = (text: string) => {
    const path = CODE_FILE.exec(text)?.[1];
    if (path) fetched.add(path);
  };
  page.on("request", (request) => note(request.url()));
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => note(String(payload))));
  await page.goto(address);
  await seat.ready();
  await page.waitForLoadState("networkidle");
  return () => [...fetched].sort();
}

for (const id of GAMES) {
  test(
    `${id}: a page that joins a fight fetches the files that the budget counts`,
    sweepUnless(id, "loss"),
    async ({ createWorld }) => {
      const table = await createWorld({ game: id });
      const gm = await table.join("gm");
      const hero = await gm.createActor({ type: `${id}Character`, name: "Ada", owners: ["player1"] });
      await gm.page.evaluate(async (uuid) => {
        const combat = await Combat.create({ active: true });
        await combat.createEmbeddedDocuments("Combatant", [{ actorId: (await fromUuid(uuid)).id }]);
        await combat.startCombat();
        await combat.rollAll();
      }, hero);

      for (const seat of [gm, await table.join("player1")]) {
        const fetched = await rejoin(seat);
        await expect(seat.tracker).toContainText("Ada");
        await expect.poll(fetched).toEqual(startFiles(DIST, id));
      }
    },
  );
}

test("an actor of another game rolls and opens, with code fetched only then", async ({ createWorld }) => {
  const table = await createWorld({ game: "nadir" });
  const gm = await table.join("gm");
  const stranger = await gm.createActor({ type: "lossCharacter", name: "Ada" });
  const fetched = await rejoin(gm);
  await expect.poll(fetched).toEqual(startFiles(DIST, "nadir"));

  await gm.page.evaluate(async (uuid) => {
    const actor = await fromUuid(uuid);
    await game.system.api.roll(actor, actor.items.find(({ type }) => type === "lossSkill").id, { skipDialog: true });
  }, stranger);
  await expect(gm.lastMessage).toContainText("Ada");
  await expect(await gm.openSheet(stranger)).toContainText("Talents");
  expect(fetched()).toEqual(expect.arrayContaining([...startFiles(DIST, "loss"), "templates/loss/header.hbs"]));
});

test("code that cannot be fetched is reported in words", async ({ createWorld, allowError }) => {
  allowError(/chunks\/|ERR_FAILED|could not be downloaded/);
  const table = await createWorld({ game: "nadir" });
  const gm = await table.join("gm");
  await gm.page.route("**/chunks/windows-*.js", (route) => route.abort());
  await gm.page.evaluate(() => game.system.api.openPanel());
  expect((await gm.notifications()).join()).toContain("reload the page");
});
