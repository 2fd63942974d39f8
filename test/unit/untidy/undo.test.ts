import { describe, expect, test } from "vitest";
import { ADD_EXPERIENCE } from "../../../src/core/engine/actors/common-commands.ts";
import { ActorEdit } from "../../../src/core/engine/writes/actor-edit.ts";
import { declareAward } from "../../../src/core/ui/gm/grant-dialogs.ts";
import { loss } from "../../../src/games/loss/index.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { GAMES } from "../../support/games.ts";
import { attack, landBlow, postToParty, snapshotOf, type Stage, stage } from "../cards/stage.ts";
import { createTable, refusalOf } from "../support/table.ts";
import { saveEdit } from "../support/writer.ts";

const undoFirst = (name: string) => `“${name}” came later and depends on this. Undo it first.`;

/** Logs something done from the hero's sheet because of the value at this path. */
function doBecauseOf({ table, hero }: Stage, path: string) {
  const edit = new ActorEdit(table.world, table.actor(hero).system);
  const key = table.world.newId();
  edit.apply([{ op: "rely", path }], { key, request: key, user: "gm", time: 0, card: "", label: "Prayer", note: "" });
  saveEdit(table.world, edit);
}

describe.each(GAMES)("$id", (game) => {
  test("initiative cannot be undone before what was played on it", async () => {
    const { owner, table, hero } = stage(game);
    table.startCombat([hero]);
    const card = await owner.rollInitiative(hero);
    await owner.nextTurn();
    expect(await refusalOf(owner.take(card, "undo"))).toContain("came later and depends on this");
    await owner.previousTurn();
    await owner.take(card, "undo");
    expect(table.read(hero, "marks")).toEqual([]);
  });

  /** Both characters get 10 points, and the hero spends 7. */
  async function spentAward() {
    const scene = stage(game);
    const { owner, table, hero, friend } = scene;
    const award = await postToParty(scene, declareAward, { amount: 10 });
    await owner.command(hero, ADD_EXPERIENCE, { amount: -7, note: "Lessons" });
    return { ...scene, award, left: () => [hero, friend].map((uuid) => table.read(uuid, "experienceLeft")) };
  }

  test("an award that was spent is undone for nobody until the purchase is", async () => {
    const { gm, owner, hero, award, left } = await spentAward();
    expect(await refusalOf(gm.take(award, "undo"))).toBe(undoFirst("Experience: Lessons"));
    expect(left()).toEqual([3, 10]);
    await owner.undoLogLine(hero);
    await gm.take(award, "undo");
    expect(left()).toEqual([0, 0]);
  });

  test("an award can be lowered as far as what was spent, and no further", async () => {
    const { gm, award, left } = await spentAward();
    expect(await refusalOf(gm.take(award, "correct", { amount: 6 }))).toBe(undoFirst("Experience: Lessons"));
    await gm.take(award, "correct", { amount: 7 });
    expect(left()).toEqual([0, 7]);
  });

  test("an award that was spent cannot be called off for the others alone", async () => {
    const { gm, award, left } = await spentAward();
    await gm.take(award, "correct", { amount: 9 });
    expect(await refusalOf(gm.take(award, "cancel"))).toBe(undoFirst("Experience: Lessons"));
    expect(left()).toEqual([2, 9]);
  });

  test("damage that something relies on is neither undone nor called off before it", async () => {
    const scene = stage(game);
    const { gm, table, hero, foe } = scene;
    const whole = table.pools(hero);
    const damage = await landBlow(scene, await attack(scene, gm, foe, hero));
    await gm.take(damage, "apply");
    const wound = Object.keys(whole).find((path) => table.pools(hero)[path] !== whole[path]);
    doBecauseOf(scene, wound.split(".")[0]);

    const before = snapshotOf(scene);
    expect(await refusalOf(gm.take(damage, "undo"))).toBe(undoFirst("Prayer"));
    expect(await refusalOf(gm.take(damage, "cancel"))).toBe(undoFirst("Prayer"));
    expect(snapshotOf(scene)).toBe(before);
    await gm.undoLogLine(hero);
    await gm.take(damage, "undo");
    expect(table.pools(hero)).toEqual(whole);
  });

  test("a reliance holds back only earlier changes, and only to its own value", async () => {
    const scene = stage(game);
    const { gm, table, facts, hero } = scene;
    const full = table.read(hero, facts.pool);
    doBecauseOf(scene, facts.pool);
    await gm.adjust(hero, facts.pool, facts.countsUpTo ? 1 : -1);
    const { key } = table.read(hero, "receipts").at(-1);
    doBecauseOf(scene, "notes");
    await gm.undoLogLine(hero, key);
    expect(table.read(hero, facts.pool)).toBe(full);
  });
});

test("Undo gives back a lost point of Vertu, and the point of its full reserve", async () => {
  const table = createTable(loss);
  const gm = table.join("gm");
  const hero = table.importActor("ysaure");
  const card = await gm.roll(hero, "athletics", { declare: { inspirations: 1 } });
  const courage = () => [table.read(hero, "virtues.courage"), table.read(hero, "inspirations.courage")];
  await gm.adjust(hero, "inspirations.courage", 1);
  await gm.take(card, "betray");
  await gm.take(card, "price:virtue");
  expect(courage()).toEqual([6, 6]);
  await gm.take(card, "undo");
  expect(courage()).toEqual([7, 7]);
});

test("a granted point of Destin that was spent cannot be taken back", async () => {
  const table = createTable(nadir, { house: { destiny: "declared" } });
  const gm = table.join("gm");
  const raider = table.importActor("raider");
  await gm.adjust(raider, "destiny.granted", 1);
  await gm.adjust(raider, "destiny.spent", 3);
  expect(await refusalOf(gm.adjust(raider, "destiny.granted", -1))).toContain("Destin");
  expect(table.read(raider, "destiny")).toMatchObject({ granted: 1, spent: 3 });
});
