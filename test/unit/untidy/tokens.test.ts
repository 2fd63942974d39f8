import { describe, expect, test } from "vitest";
import { GAMES } from "../../support/games.ts";
import { firstRollable, stage, weaponOf } from "../cards/stage.ts";
import { refusalOf } from "../support/table.ts";

/** An NPC of the directory, with one unlinked token for each name. */
function band(game, ...names: string[]) {
  const scene = stage(game);
  scene.table.deleteActor(scene.foe);
  const base = scene.table.importActor(scene.facts.foe);
  const tokens = names.map((name) => scene.table.placeToken(base, { name }));
  return { ...scene, base, tokens, ref: firstRollable(scene, base) };
}

const choicesOf = (dialog, name: string) =>
  dialog.control(name).options.map(({ value, label, note }) => [value, label, note]);

describe.each(GAMES)("$id", (game) => {
  test("an NPC with no token rolls as itself", async () => {
    const { gm, table, base, ref } = band(game);
    expect(table.card(await gm.roll(base, ref)).actor).toBe(base);
  });

  test("an NPC opened from the directory acts through its only token", async () => {
    const { gm, table, base, ref, tokens } = band(game, "Sentry");
    expect(table.card(await gm.roll(base, ref))).toMatchObject({ actor: tokens[0], name: "Sentry" });
    table.actor(tokens[0]).setStatus("dead");
    expect(await refusalOf(gm.roll(base, ref))).toContain("cannot act");
  });

  test("among several tokens the GM is asked, and is offered one that still stands", async () => {
    const { gm, table, base, ref, tokens } = band(game, "Guard", "Guard", "Cook");
    table.actor(tokens[0]).setStatus("dead");
    const dialog = await gm.openRoll(base, ref);
    expect(choicesOf(dialog, "actor")).toEqual([
      [tokens[0], "Guard (1)", "out of action"],
      [tokens[1], "Guard (2)", undefined],
      [tokens[2], "Cook", undefined],
    ]);
    expect(dialog.state.valueAt("actor")).toBe(tokens[1]);
    expect(table.card(await dialog.enter({ actor: tokens[2] }).submit()).actor).toBe(tokens[2]);
  });

  test("the selected token acts, else the one in the fight, with no question", async () => {
    const { gm, table, base, ref, tokens } = band(game, "Guard", "Guard", "Guard");
    const selected = await gm.select(tokens[1]).openRoll(base, ref);
    expect(selected.control("actor")).toBeUndefined();
    expect(table.card(await selected.submit()).actor).toBe(tokens[1]);
    table.startCombat([tokens[2]]);
    expect(table.card(await gm.select().roll(base, ref)).actor).toBe(tokens[2]);
  });

  test("the list of targets has each fighter once, no base actor, and marks the defeated", async () => {
    const { gm, table, facts, hero, friend, tokens } = band(game, "Guard", "Guard");
    table.startCombat(tokens).combatants[1].defeated = true;
    expect(choicesOf(await gm.target(friend).openRoll(hero, facts.weapon), "targets")).toEqual([
      [friend, table.actor(friend).name, undefined],
      [tokens[0], "Guard (1)", undefined],
      [tokens[1], "Guard (2)", "out of action"],
    ]);
  });

  test("a namesake keeps its number whoever is targeted", async () => {
    const { owner, facts, hero, tokens } = band(game, "Guard", "Guard");
    const dialog = await owner.target(tokens[1]).openRoll(hero, facts.weapon);
    expect(choicesOf(dialog, "targets")).toContainEqual([tokens[1], "Guard (2)", undefined]);
  });

  test("a namesake keeps its number in the list of one of its own", async () => {
    const scene = band(game, "Guard", "Guard", "Guard");
    const [first, second, third] = scene.tokens;
    const choices = choicesOf(await scene.gm.openRoll(first, weaponOf(scene, first)), "targets");
    expect(choices).toContainEqual([second, "Guard (2)", undefined]);
    expect(choices).toContainEqual([third, "Guard (3)", undefined]);
  });

  test("a player's list neither shows a hidden namesake nor counts it", async () => {
    const { owner, table, facts, hero, tokens } = band(game, "Guard", "Guard");
    table.actor(tokens[0]).token.hidden = true;
    const choices = choicesOf(await owner.openRoll(hero, facts.weapon), "targets");
    expect(choices.filter(([, label]) => label.includes("Guard"))).toEqual([[tokens[1], "Guard", undefined]]);
  });
});
