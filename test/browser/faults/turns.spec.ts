import { GAMES } from "../support/cast.ts";
import { expect, test } from "../support/table.ts";
import { dice, stage } from "./stage.ts";

for (const id of GAMES) {
  test(`${id}: turns survive defeat, removal, a late arrival and a step back`, async ({ createWorld }) => {
    const { gm, facts, enter, hero, friend, foe } = await stage(createWorld, id);
    const late = await enter(facts.foe, [], { actorLink: false, name: "Latecomer" });
    await gm.startCombat([hero.token, friend.token, foe.token]);
    await gm.showTab("combat");
    await dice(gm, "low");
    /** Calls one of the combat's methods, and gives the round and the fighter that the tracker then marks. */
    const call = (method: string) =>
      gm.page.evaluate(async (method) => {
        const { combat } = game;
        await combat[method](combat.combatants.map(({ id }) => id));
        await hands.drawn();
        await ui.combat.render();
        const rows = [...document.querySelectorAll<HTMLElement>(".q-turn")];
        const row = rows.findIndex((row) => row.ariaCurrent === "true");
        return { round: combat.round, row, fighter: rows[row]?.dataset.combatantId };
      }, method);
    const click = (fighter: string, action: string) =>
      gm.tracker.locator(`[data-combatant-id="${fighter}"] [data-do="${action}"]`).click();
    const playRound = async () => {
      const acted = new Set<string>();
      for (let turn = await call("rollInitiative"); turn.fighter; turn = await call("nextTurn"))
        acted.add(turn.fighter);
      return acted;
    };

    const first = await call("rollInitiative");
    expect(await call("nextTurn")).not.toEqual(first);
    expect(await call("previousTurn")).toEqual(first);

    await click(first.fighter, "defeat");
    await expect(gm.tracker.locator(".q-defeated")).toHaveCount(1);
    const second = await call("rollInitiative");
    expect(second.fighter).toEqual(expect.not.stringMatching(first.fighter));
    await click(second.fighter, "remove");
    await expect(gm.tracker.locator(`[data-combatant-id="${second.fighter}"]`)).toHaveCount(0);
    await gm.startCombat([late.token], { begin: false });
    const standing = await gm.page.evaluate(() =>
      game.combat.combatants.filter((one) => !one.isDefeated).map(({ id }) => id),
    );
    expect(standing).toHaveLength(2);
    expect(await playRound()).toEqual(new Set(standing));

    expect((await call("nextTurn")).round).toBe(2);
    expect(await call("previousTurn"), "the round is found as it was left").toEqual({ round: 1, row: -1 });
    await call("nextTurn");
    expect(await playRound(), "the next round never starts on the defeated").toEqual(new Set(standing));
    expect(await gm.notifications()).toEqual([]);
  });
}
