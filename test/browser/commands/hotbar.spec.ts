import { stage, weaponOf } from "../faults/stage.ts";
import type { Seat } from "../support/seat.ts";
import { expect, test } from "../support/table.ts";

const slotOf = (seat: Seat, slot: number) => seat.page.locator(`#hotbar [data-slot="${slot}"]`);
const dialogs = (seat: Seat) => seat.page.locator("body > .application");
const rollers = (seat: Seat) => seat.page.evaluate(() => game.messages.map(({ system }) => system.actor));

async function drop(seat: Seat, uuid: string, slot: number): Promise<void> {
  await seat.page.evaluate(
    ([uuid, slot]) => Hooks.call("hotbarDrop", ui.hotbar, { type: "Item", uuid }, slot),
    [uuid, slot],
  );
  await expect(slotOf(seat, slot).locator("img")).toBeVisible();
}

const shiftClick = (seat: Seat, slot: number) => slotOf(seat, slot).click({ modifiers: ["Shift"] });

test("a hotbar macro reads the click, serves the selected NPC, and names a deleted weapon", async ({ createWorld }) => {
  const { gm, hero, foe, enter, facts } = await stage(createWorld, "chiaroscuro");
  const weaponId = await weaponOf(gm, hero.actor);
  const weapon = `${hero.actor}.Item.${weaponId}`;
  await drop(gm, weapon, 1);

  await test.step("a double click opens one dialog, and Shift skips it", async () => {
    await slotOf(gm, 1).dblclick();
    await expect(dialogs(gm).first()).toBeVisible();
    await shiftClick(gm, 1);
    await expect.poll(() => rollers(gm)).toEqual([hero.actor]);
    await expect(dialogs(gm)).toHaveCount(1);
    await gm.closeWindows();
  });

  await test.step("an NPC's macro outlives its token, and rolls for the NPC selected", async () => {
    const first = await enter(facts.foe, [], { actorLink: false });
    const second = await gm.placeToken(first.base, { actorLink: false });
    await drop(gm, `${first.actor}.Item.${await weaponOf(gm, first.actor)}`, 2);
    await gm.delete(first.token);
    const expected = [hero.actor];
    for (const [selected, roller] of [
      [foe, foe],
      [second, second],
      [hero, second],
    ]) {
      await gm.select(selected.token);
      await shiftClick(gm, 2);
      expected.push(roller.actor);
      await expect.poll(() => rollers(gm)).toEqual(expected);
    }
  });

  await test.step("a macro of release 1.0 works, and reads the click from the next session on", async () => {
    const name = await gm.read<string>(weapon, "name");
    const command = `game.system.api.roll("${hero.actor}", "${weaponId}");`;
    await gm.page.evaluate(
      async ({ name, command }) => {
        const Macro = CONFIG.Macro.documentClass;
        await Macro.create({ name: "Edited", type: "script", command: `${command} // mine` });
        await game.user.assignHotbarMacro(await Macro.create({ name, type: "script", command }), 3);
      },
      { name, command },
    );
    await slotOf(gm, 3).click();
    await expect(dialogs(gm)).toContainText(name);
    await gm.reload();
    const oldCommands = () =>
      gm.page.evaluate(() => game.macros.map(({ command }) => command).filter((text) => text.includes(".roll(")));
    await expect.poll(oldCommands).toEqual([`${command} // mine`]);
    await shiftClick(gm, 3);
    await expect.poll(() => rollers(gm)).toHaveLength(5);

    await gm.delete(weapon);
    await slotOf(gm, 3).click();
    await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining(`“${name}”`)]);
  });
});
