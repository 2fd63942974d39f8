import { describe, expect, test } from "vitest";
import { barAdjustment } from "../../../src/core/engine/actors/token-bar.ts";
import { CLEAR_INITIATIVE, SET_INITIATIVE } from "../../../src/core/engine/turns/initiative-commands.ts";
import { isAdvance, isSameTurn, turnOf } from "../../../src/core/engine/turns/turn-changes.ts";
import { valueAt } from "../../../src/core/rules/json.ts";
import { GAMES } from "../../support/games.ts";
import { stage } from "../cards/stage.ts";
import { refusalOf } from "../support/table.ts";

function barOf(id: string) {
  const { gm, table, hero } = stage(GAMES.find((game) => game.id === id)!);
  const shown = () => Number(valueAt(table.world.actor(hero), "health.value"));
  const type = async (value: number, isDelta: boolean) => {
    const input = { path: "health.value", shown: shown(), value, isDelta };
    const adjustment = barAdjustment(table.world.actor(hero)!, input);
    if (adjustment) await gm.adjust(hero, adjustment.path, adjustment.by);
    return shown();
  };
  return { gm, hero, type, full: shown() };
}

describe("a token's bar", () => {
  test.each(["chiaroscuro", "loss", "nadir"])("%s: it wounds, sets and heals as far as the maximum", async (id) => {
    const { type, full } = barOf(id);
    expect(await type(-2, true)).toBe(full - 2);
    expect(await type(1, false)).toBe(1);
    expect(await type(1, true)).toBe(2);
    expect(await type(99, true)).toBe(full);
    expect(await refusalOf(type(1.5, true))).toContain("Token bar");
  });

  test("Vitalité goes on below 0", async () => {
    const { type } = barOf("chiaroscuro");
    expect(await type(-3, false)).toBe(-3);
    expect(await type(-2, true)).toBe(-5);
  });

  test("Nadir counts the levels past the bar's end, and does not guess which level heals", async () => {
    const { gm, hero, type, full } = barOf("nadir");
    expect(await type(-full - 1, true)).toBe(0);
    expect(await type(2, false)).toBe(2);
    await gm.adjust(hero, "wounds.compensated", 1);
    expect(await refusalOf(type(1, true))).toContain("several kinds of wound");
  });

  test("Prophecy does not guess which box is meant", async () => {
    const { type, full } = barOf("prophecy");
    expect(await refusalOf(type(-1, true))).toContain("several kinds of wound");
    expect(await type(full, false)).toBe(full);
  });
});

describe.each(GAMES)("$id", (game) => {
  function fight() {
    const scene = stage(game);
    const { table, hero, foe } = scene;
    const when = { combat: table.startCombat([hero, foe]).id, round: 1 };
    const heroId = table.world.combatantOf(hero)!.id;
    const ranks = () => table.world.fight().rows.flatMap(({ fighter, rank }) => (fighter === heroId ? [rank] : []));
    return { ...scene, when, ranks };
  }

  test("a cleared initiative can be rolled again, or put back from the log", async () => {
    const { gm, hero, when, ranks } = fight();
    expect(await refusalOf(gm.command(hero, CLEAR_INITIATIVE, when))).toBe("There is no initiative to clear.");
    const card = await gm.rollInitiative(hero);
    const rolled = ranks();
    await gm.command(hero, CLEAR_INITIATIVE, when);
    expect(ranks()).toEqual([null]);
    expect(await refusalOf(gm.take(card, "undo"))).toContain("Initiative cleared");
    await gm.undoLogLine(hero);
    expect(ranks()).toEqual(rolled);
    await gm.command(hero, CLEAR_INITIATIVE, when);
    await gm.rollInitiative(hero);
    expect(ranks()).toHaveLength(rolled.length);
    expect(ranks()).not.toContain(null);
  });

  test("a typed initiative is the rank shown, unless each action has its own", async () => {
    const { gm, hero, when, ranks } = fight();
    await gm.rollInitiative(hero);
    const rolled = ranks();
    const typing = gm.command(hero, SET_INITIATIVE, { ...when, value: 23 });
    if (game.id === "prophecy") {
      expect(await refusalOf(typing)).toContain("Each action has its own rank");
    } else {
      await typing;
      expect(ranks()[0]).toBe(23);
      await gm.undoLogLine(hero);
    }
    expect(ranks()).toEqual(rolled);
  });

  test("each action of a round advances the turn, and a step back does not", async () => {
    const { gm, table, hero, foe } = fight();
    const { world } = table;
    const turn = () => turnOf(world.fight(), [world.actor(hero)!, world.actor(foe)!]);
    await gm.rollInitiative(hero);
    expect(turn().fighter, "while initiative is being rolled").toBe("");
    await gm.rollInitiative(foe);
    let last = turn();
    expect(last.fighter).not.toBe("");
    while (last.fighter) {
      await gm.nextTurn();
      expect([isSameTurn(last, turn()), isAdvance(last, turn(), world.fight())]).toEqual([false, true]);
      last = turn();
    }
    await gm.previousTurn();
    expect([isSameTurn(last, turn()), isAdvance(last, turn(), world.fight())]).toEqual([false, false]);
  });
});
