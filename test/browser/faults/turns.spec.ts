import { GAMES } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { dice, stage } from "./stage.ts";

for (const id of GAMES) {
  const title = `${id}: the tracker follows Foundry's combat through a step back, a defeat, a removal and a new round`;
  test(title, sweepUnless(id, "nadir"), async ({ createWorld }) => {
    const { gm, hero, friend, foe } = await stage(createWorld, id);
    await gm.startCombat([hero.token, friend.token, foe.token]);
    await gm.showTab("combat");
    await dice(gm, "low");
    /** Calls one of the combat's methods, and gives the round and the fighter that the tracker then marks. */
    const call = (method: string) =>
      gm.page.evaluate(async (method) => {
        const { combat } = game;
        await combat[method](combat.combatants.map(({ id }) => id));
        await ui.combat.render();
        const rows = [...document.querySelectorAll<HTMLElement>(".q-turn")];
        const row = rows.findIndex((row) => row.ariaCurrent === "true");
        return { round: combat.round, row, fighter: rows[row]?.dataset.combatantId };
      }, method);
    const rowsOf = (fighter: string) => gm.tracker.locator(`[data-combatant-id="${fighter}"]`);

    const first = await call("rollInitiative");
    expect(await call("nextTurn")).not.toEqual(first);
    expect(await call("previousTurn")).toEqual(first);

    await rowsOf(first.fighter).locator("[data-do=menu]").click();
    await rowsOf(first.fighter).locator("[data-do=defeat]").click();
    await expect(gm.tracker.locator(".q-defeated")).toHaveCount(1);
    let turn = await call("rollInitiative");
    expect(turn.fighter).not.toBe(first.fighter);
    await rowsOf(turn.fighter).locator("[data-do=menu]").click();
    await rowsOf(turn.fighter).locator("[data-do=remove]").click();
    await expect(rowsOf(turn.fighter)).toHaveCount(0);

    turn = await call("rollInitiative");
    while (turn.fighter) turn = await call("nextTurn");
    expect((await call("nextTurn")).round).toBe(2);
    expect(await call("previousTurn"), "the round is found as it was left").toEqual({ round: 1, row: -1 });
    expect(await gm.notifications()).toEqual([]);
  });
}
