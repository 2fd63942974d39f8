import { describe, expect, test } from "vitest";
import { ActorEdit } from "../../../src/core/engine/writes/actor-edit.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { GAMES } from "../../support/games.ts";
import { attack, nearMiss, stage } from "../cards/stage.ts";
import { saveEdit } from "../support/writer.ts";
import { untidyFactsOf } from "./facts.ts";
import { currentActor, defenceOn, fight, glanceAt, rollAllInitiative } from "./scenes.ts";

describe.each(GAMES)("$id", (game) => {
  test("an attack left open is defended in its own round, and costs the next one nothing", async () => {
    const scene = await fight(game);
    const { gm, owner, table, hero, foe } = scene;
    const blow = await attack(scene, gm, foe, hero);
    await gm.nextRound();
    await rollAllInitiative(scene);
    const { rows } = table;
    const defence = await owner.take(blow, defenceOn(owner, blow));
    expect(table.card(defence).round).toBe(1);
    expect(table.rows).toEqual(rows);
  });

  test("a blow from before the fight is defended outside it", async () => {
    const scene = stage(game);
    const { gm, owner, table, hero, foe } = scene;
    const blow = await attack(scene, gm, foe, hero);
    table.startCombat([hero, foe]);
    await rollAllInitiative(scene);
    const marks = table.read(hero, "marks");
    expect(table.card(await owner.take(blow, defenceOn(owner, blow))).combat).toBe("");
    expect(table.read(hero, "marks")).toEqual(marks);
  });

  test.each([
    ["not begun", { round: 0 }, ["The encounter has not begun, so no action is counted."]],
    ["not active", { active: false }, ["This fighter’s encounter is not the active one, so no action is counted."]],
    ["only prepared", { round: 0, active: false }, []],
  ])("an encounter that is %s refuses no attack and counts none", async (_name, state, notices) => {
    const scene = stage(game);
    const { owner, table, facts, hero, foe } = scene;
    Object.assign(table.startCombat([hero, foe]), state);
    expect((await glanceAt(owner, hero, facts.weapon)).notices).toEqual(notices);
    const card = await attack(scene, owner, hero, foe);
    expect(owner.card(card).notices).toEqual(notices);
    expect(table.card(card).combat).toBe("");
    expect(table.read(hero, "marks")).toEqual([]);
  });

  test("initiative rolled before the fight begins counts for its first round", async () => {
    const scene = stage(game);
    const { gm, table, hero } = scene;
    table.startCombat([hero], { begin: false });
    await gm.rollInitiative(hero);
    await gm.nextRound();
    expect(currentActor(scene)).toBe(hero);
  });

  test.each(["now", "by release 1.0"])("a copy of a fighter saved %s has no initiative", async (when) => {
    const { table, foe } = await fight(game);
    const unsigned = table.read(foe, "marks").map((mark) => ({ ...mark, actor: "" }));
    if (when !== "now") table.actor(foe).update({ marks: unsigned });
    const copy = table.placeToken(foe, { actorLink: false });
    table.startCombat([copy]);
    expect(table.world.fightOf(copy)).toMatchObject({ needsInitiative: true, fighter: { marks: [] } });
    expect(table.world.fightOf(foe).needsInitiative).toBe(false);
  });

  test("Previous Turn does not stop at a turn that a copy has only inherited", async () => {
    const scene = stage(game);
    const { gm, table, foe } = scene;
    const combat = table.startCombat([foe]);
    await gm.rollInitiative(foe);
    await gm.nextTurn();
    table.startCombat([table.placeToken(foe, { actorLink: false })]);
    await gm.previousTurn();
    await gm.previousTurn();
    expect(combat.round).toBe(0);
  });
});

describe.each(GAMES.filter(({ id }) => untidyFactsOf(id).refill))("$id, across a refill", (game) => {
  const { refill, reserve } = untidyFactsOf(game.id);
  const { path, max } = reserve;

  /** Yesterday 2 points went, then 1. The reserve was refilled, and today 1 more has gone. */
  async function nextDay() {
    const scene = stage(game);
    const { gm, table, hero } = scene;
    await gm.adjust(hero, path, -2);
    const yesterday = table.read(hero, "receipts").at(-1).key;
    await gm.adjust(hero, path, -1);
    const night = await gm.clock(refill);
    await gm.adjust(hero, path, -1);
    return { ...scene, yesterday, night, left: () => table.read(hero, path) };
  }

  test("undoing yesterday's spend gives nothing today, but counts once the refill is undone", async () => {
    const { gm, hero, yesterday, night, left } = await nextDay();
    await gm.undoLogLine(hero, yesterday);
    expect(left()).toBe(max - 1);
    await gm.take(night, "undo");
    expect(left()).toBe(max - 2);
  });

  test("an undo that is rolled back leaves the refill as it was", async () => {
    const { gm, table, hero, yesterday, night, left } = await nextDay();
    await gm.undoLogLine(hero, yesterday);
    const edit = new ActorEdit(table.world, table.actor(hero).system);
    edit.rollBack(edit.receipts.find(({ key }) => key === yesterday).undoneBy);
    saveEdit(table.world, edit);
    expect(left()).toBe(max - 1);
    await gm.take(night, "undo");
    expect(left()).toBe(max - 4);
  });

  test("undoing one refill takes nothing away while a later one stands", async () => {
    const { gm, table, hero } = stage(game);
    await gm.adjust(hero, path, -2);
    const first = await gm.clock(refill);
    const second = await gm.clock(refill);
    await gm.take(first, "undo");
    expect(table.read(hero, path)).toBe(max);
    await gm.take(second, "undo");
    expect(table.read(hero, path)).toBe(max - 2);
  });
});

test("Chance spent on yesterday's card costs its price, and Undo gives back no more", async () => {
  const scene = stage(prophecy);
  const { gm, owner, table, hero } = scene;
  table.actor(hero).update({ "luck.max": 5, "luck.value": 1 });
  const card = await nearMiss(scene, owner);
  expect(table.read(hero, "luck.value"), "a failure gives a point back").toBe(2);
  await gm.clock("night");
  await gm.adjust(hero, "luck.value", -2);
  await owner.take(card, "luck");
  expect(table.read(hero, "luck.value")).toBe(2);
  await owner.take(card, "undo");
  expect(table.read(hero, "luck.value")).toBe(3);
});
