import { SWEEP } from "../support/sweep.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { undoExchange } from "../support/undoing.ts";
import { openPanel } from "../table/party.ts";
import { answer, open, PACK, pip, type Posted, posting, rollInitiative, submit, valueOf } from "./play.ts";

async function undo(seat: Seat, card: Posted) {
  await seat.showTab("chat");
  await card.partOn(seat).locator("[data-offer=undo]").click();
}

test(
  "a Chanteuse helps an ally and harms two foes, until time ends it and the GM takes it all back",
  SWEEP,
  async ({ createWorld }) => {
    const table = await createWorld({ game: "loss", settings: { "quatuor.autoNpcs": true } });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const singer = await gm.placeToken(await gm.importActor(PACK, "nehmi", ["player1"]));
    const ally = await gm.placeToken(await gm.importActor(PACK, "ysaure", ["player1"]));
    const raider = await gm.importActor(PACK, "raider");
    const foes = [await gm.placeToken(raider, { name: "Gaff" }), await gm.placeToken(raider, { name: "Hook" })];
    const effectsOnFoes = () =>
      expect.poll(() =>
        gm.page.evaluate(
          (uuids) =>
            uuids.flatMap((uuid) => fromUuidSync(uuid).effects.map(({ name }: { name: string }) => name) as string[]),
          foes.map(({ actor }) => actor),
        ),
      );

    await test.step("the tab is there for a Chanteur, or in edit mode", async () => {
      const sheet = await player.openSheet(ally.actor);
      const tab = sheet.getByRole("button", { name: "The Chant" });
      await expect(sheet.locator(".q-nav")).toContainText("Combat");
      await expect(tab).toHaveCount(0);
      await sheet.locator(".q-mode").click();
      await expect(tab).toBeVisible();
      await sheet.locator(".q-mode").click();
      await player.closeWindows();
    });

    await test.step("a helpful effect shows in the ally's sum until the Instant ends", async () => {
      await player.target(ally.token);
      await pip(await open(player, singer.actor, "Light step", "The Chant"), "raises", 1);
      const casting = await submit(player, 10, 2);
      await valueOf(player, ally.actor, "traits.agility").toBe(11);
      await player.target();
      await expect(await open(player, ally.actor, "Climbing")).toContainText(/Light step\s3/);
      const climb = await submit(player, 5);
      await expect(climb.on(player).locator(".q-total")).toHaveText("19");

      const panel = await openPanel(gm);
      const instant = await posting(gm, () => panel.getByRole("button", { name: "End of the Instant" }).click());
      await valueOf(player, ally.actor, "traits.agility").toBe(8);
      await gm.closeWindows();
      await undo(gm, instant);
      await valueOf(player, ally.actor, "traits.agility").toBe(11);
      await gm.unfold(casting.on(gm));
      await undo(gm, casting);
      await valueOf(player, ally.actor, "traits.agility").toBe(8);
      await undo(gm, casting);
      await valueOf(player, singer.actor, "distress").toBe(32);
    });

    await test.step("a harmful one is resisted by one foe of two, and lasts two rounds", async () => {
      await gm.startCombat([singer.token, ...foes.map(({ token }) => token)]);
      await rollInitiative(player, "Nehmi", 5);
      await player.target(...foes.map(({ token }) => token));
      await gm.queueDice(2, 9);
      await open(player, singer.actor, "Leaden air", "The Chant");
      const casting = await submit(player, 9);
      await effectsOnFoes().toEqual(["Leaden air"]);
      await answer(player, casting, "Roll damage", 4);
      await valueOf(gm, foes[0].actor, "wounds").toBe(4);
      await expect(await open(gm, foes[0].actor, "Dodge")).toContainText(/Leaden air\s2/);
      await gm.closeWindows();

      await gm.showTab("combat");
      await expect(gm.tracker).toContainText("2 rounds");
      await gm.tracker.locator("[data-action=nextRound]").click();
      await expect(gm.tracker).toContainText("1 round");
      await gm.tracker.locator("[data-action=nextRound]").click();
      await effectsOnFoes().toEqual([]);
      await gm.tracker.locator("[data-action=previousRound]").click();
      await expect(gm.tracker).toContainText("1 round");
      await gm.tracker.locator("[data-action=previousRound]").click();
      await expect(gm.tracker).toContainText("2 rounds");

      expect(await undoExchange(gm, casting.id), "steps undone").toBeGreaterThan(4);
      await effectsOnFoes().toEqual([]);
      await valueOf(gm, foes[0].actor, "wounds").toBe(0);
      await valueOf(player, singer.actor, "distress").toBe(32);
    });
  },
);
