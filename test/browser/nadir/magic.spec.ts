import type { Locator } from "@playwright/test";
import type { Seat } from "../support/seat.ts";
import { SWEEP } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { undoExchange } from "../support/undoing.ts";
import { openPanel } from "../table/party.ts";
import { button, dialogOf, nextRound, offer, openTab, posted, quickRoll, reads, sample, submit } from "./scene.ts";

const effectsOn = (seat: Seat, ...uuids: string[]) =>
  expect.poll(() =>
    seat.page.evaluate(
      (uuids) =>
        uuids.flatMap((uuid) => fromUuidSync(uuid).effects.map(({ name }: { name: string }) => name) as string[]),
      uuids,
    ),
  );

/** Takes back the last step of the log. */
async function undo(seat: Seat) {
  await seat.showTab("chat");
  await seat.page.locator(".chat-log .q-settled").last().waitFor({ state: "attached" });
  await seat.unfold();
  await seat.lastMessage.locator("[data-offer=undo]").last().click();
}

async function cast(seat: Seat, sheet: Locator, name: string, face: number) {
  await posted(seat, [face], async () => {
    await button(sheet, name).click();
    await expect(dialogOf(seat)).toContainText("1 action");
    await submit(seat);
  });
  await seat.closeWindows();
}

test(
  "Héritages help an ally and shock a foe, until time ends them and the Argyle takes it all back",
  SWEEP,
  async ({ createWorld }) => {
    const settings = { "quatuor.nadirRules": { declarations: "never" }, "quatuor.autoNpcs": true };
    const table = await createWorld({ game: "nadir", settings });
    const [gm, player] = [await table.join("gm"), await table.join("player1")];
    const seer = await gm.placeToken(await sample(gm, "enora", "player1"));
    const ward = await gm.placeToken(await sample(gm, "maelwen", "player1"));
    const raider = await sample(gm, "raider");
    const foes = [await gm.placeToken(raider, { name: "Ulf" }), await gm.placeToken(raider, { name: "Orm" })];
    const foeActors = foes.map(({ actor }) => actor);
    await gm.startCombat([seer, ward, ...foes].map(({ token }) => token));

    await test.step("a helpful one lowers the ally's threshold for two rounds", async () => {
      await player.target(ward.token);
      await cast(player, await openTab(player, seer.actor, "Skills and features"), "Strength of the stones", 5);
      await effectsOn(player, ward.actor).toEqual(["Strength of the stones"]);
      await player.target();
      await button(await openTab(player, ward.actor, "Combat and gear"), "Sword").click();
      await expect(dialogOf(player)).toContainText("Strength of the stones −2 (helps)");
      await player.closeWindows();

      await nextRound(gm);
      await expect(gm.tracker).toContainText("1 round");
      await nextRound(gm);
      await effectsOn(gm, ward.actor).toEqual([]);
      for (const left of ["1 round", "2 rounds"]) {
        await gm.tracker.locator("[data-action=previousRound]").click();
        await expect(gm.tracker).toContainText(left);
      }
      await undo(gm);
      await effectsOn(gm, ward.actor).toEqual([]);
      await gm.lastMessage.locator("[data-offer=undo]").click();
      await reads(gm, seer.actor, "marks").toEqual([]);
    });

    await test.step("one foe's Cœur holds, and the other is in shock until the scene ends", async () => {
      await player.target(...foes.map(({ token }) => token));
      await gm.queueDice(15, 16, 1);
      await cast(player, await openTab(player, seer.actor, "Skills and features"), "Voice of the barrow", 11);
      const casting: string = await player.page.evaluate(
        () => game.messages.contents.findLast((each) => each.isAuthor).id,
      );
      await reads(gm, foes[0].actor, "strainTests.shock.result").toBe("tested");
      await effectsOn(gm, ...foeActors).toEqual(["Voice of the barrow"]);
      await button(await gm.openSheet(foes[0].actor), "Great axe").click();
      await expect(dialogOf(gm)).toContainText(/Shock\s1/);
      await gm.closeWindows();

      const panel = await openPanel(gm);
      const end = await posted(gm, [], () => button(panel, "End of the scene").click());
      await effectsOn(gm, ...foeActors).toEqual([]);
      await gm.closeWindows();
      await gm.showTab("chat");
      await offer(end, "Undo").click();
      await reads(gm, foes[0].actor, "strains").toMatchObject([{ strain: "shock", state: "tested" }]);

      expect(await undoExchange(gm, casting), "steps undone").toBeGreaterThan(3);
      await effectsOn(gm, ...foeActors).toEqual([]);
      await reads(gm, seer.actor, "marks").toEqual([]);
      await reads(gm, foes[0].actor, "strainTests.shock.result").toBe("open");
    });

    await test.step("a fatigue from the token's menu is compensated from the sheet, and a later one is not", async () => {
      const toggle = () =>
        gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("fatigue")), ward.actor);
      const sheet = await openTab(player, ward.actor, "Character");
      await toggle();
      await expect(sheet.locator(".n-strain")).toContainText("−1");
      await quickRoll(player, button(sheet, "Compensate: Fatigue"), 13);
      await expect(sheet.locator(".n-strain")).toContainText("compensated");
      await toggle();
      await expect(sheet.locator(".n-strain")).toHaveCount(0);
      await toggle();
      await expect(sheet.locator(".n-strain")).toContainText("−1");
    });
  },
);
