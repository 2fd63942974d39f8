import { describe, expect, test } from "vitest";
import { rollDataOf } from "../../../src/core/data/roll-data.ts";
import { itemOf } from "../../../src/core/engine/actors/actor.ts";
import { SET_GAUGE } from "../../../src/core/engine/gauges/command.ts";
import { gaugePoolsOf, poolPathFor } from "../../../src/core/engine/gauges/pools.ts";
import { declareUse } from "../../../src/core/engine/play/powers.ts";
import { powerRulesOf } from "../../../src/core/ui/effects/vocabulary.ts";
import { askSharedGauges, editOwnGauges } from "../../../src/core/ui/gauges/editing.ts";
import { loss } from "../../../src/games/loss/index.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { GAMES } from "../../support/games.ts";
import { pressDays } from "../days/scene.ts";
import { createTable, refusalOf } from "../support/table.ts";
import { gaugeOf, pathOf, shareGauges } from "./scene.ts";

const MANA = pathOf("Mana");

function scene(game) {
  const table = createTable(game);
  const [gm, player] = [table.join("gm"), table.join("player1")];
  const hero = table.createActor({ type: `${game.id}Character`, name: "Hero", owners: ["player1"] });
  const npc = table.createActor({ type: `${game.id}Npc`, name: "Wolf" });
  const mana = () => table.pools(hero)[MANA];
  const gaugesOf = (uuid: string) =>
    gaugePoolsOf(table.actor(uuid).system).map(({ label, value, max }) => [label, value, max]);
  function giveWand(cost: number) {
    const system = { quantity: 9, workings: [{ pool: MANA, cost: { base: cost } }] };
    return table.actor(hero).addItem({ type: `${game.id}Gear`, name: "Wand", system });
  }
  const use = (id: string) => player.post(hero, (client, actor) => declareUse(client, actor, itemOf(actor, id)!));
  return { table, gm, player, hero, npc, mana, gaugesOf, giveWand, use };
}

describe.each(GAMES)("$id", (game) => {
  test("a shared gauge is on every character, and on no NPC nor on the party", () => {
    const { table, hero, npc, gaugesOf } = scene(game);
    const party = table.createActor({ type: "party" });
    expect(gaugesOf(hero)).toEqual([]);
    shareGauges(table, gaugeOf("Mana"), gaugeOf("Hunger", { startsFull: false, max: 5 }));
    expect(gaugesOf(hero)).toEqual([
      ["Mana", 10, 10],
      ["Hunger", 0, 5],
    ]);
    expect([gaugesOf(npc), gaugesOf(party)]).toEqual([[], []]);
  });

  test("it is adjusted within its bounds, and undone", async () => {
    const { table, player, hero, mana } = scene(game);
    shareGauges(table, gaugeOf("Mana"));
    expect(await refusalOf(player.adjust(hero, MANA, 1))).toContain("Mana");
    await player.adjust(hero, MANA, -4);
    expect(await refusalOf(player.adjust(hero, MANA, -7))).toContain("Mana");
    expect(mana()).toBe(6);
    await player.undoLogLine(hero);
    expect(mana()).toBe(10);
  });

  test("it pays for a power, and the card outlives a new name and a removal", async () => {
    const { table, gm, mana, giveWand, use } = scene(game);
    shareGauges(table, gaugeOf("Mana"));
    const wand = giveWand(6);
    const card = await use(wand.id);
    expect(mana()).toBe(4);
    expect(await refusalOf(use(wand.id))).toContain("Mana");
    const text = gm.text(card);
    expect(text).toContain("Mana");

    shareGauges(table, gaugeOf("Mana", { name: "Essence", isRemoved: true }));
    expect([mana(), gm.text(card)]).toEqual([undefined, text]);
    expect(await refusalOf(use(wand.id))).toContain("Hero");
    await gm.take(card, "undo");
    shareGauges(table, gaugeOf("Mana"));
    expect(mana()).toBe(10);
  });

  test("it pays for the game's own rolled power", async () => {
    const table = createTable(game);
    const gm = table.join("gm");
    shareGauges(table, gaugeOf("Mana"));
    const heroes = table.samples
      .filter(({ type }) => type.endsWith("Character"))
      .map(({ slug }) => table.actor(table.importActor(slug)));
    const items = heroes.flatMap((hero) => hero.items.contents);
    const power = items.find(({ system }) => system.isRollable && system.mayWork && system.isAvailable)!;
    power.update({ workings: [{ pool: MANA, cost: { base: 3 }, targets: { base: 0 } }] });
    const card = await gm.roll(power.actor.uuid, power.id);
    expect(table.pools(power.actor.uuid)[MANA]).toBe(7);
    expect(gm.text(card)).toContain("Mana");
  });

  test("the game's clock refills it, and closes its books", async () => {
    const { table, gm, player, hero, mana } = scene(game);
    const [{ id: period, endedBy }] = game.effects!.periods;
    shareGauges(table, gaugeOf("Mana", { period }));
    await player.adjust(hero, MANA, -4);
    const spend = table.actor(hero).system.receipts.at(-1).key;
    const card = await gm.clock(endedBy[0]);
    expect([mana(), player.text(card)]).toEqual([10, expect.stringContaining("Hero: Mana full")]);
    await gm.take(card, "undo");
    expect(mana()).toBe(6);
    await gm.clock(endedBy[0]);
    await player.undoLogLine(hero, spend);
    expect(mana()).toBe(10);
  });
});

test("an effect moves its maximum, and what no longer fits is taken off", async () => {
  const { table, player, hero, gaugesOf } = scene(prophecy);
  shareGauges(table, gaugeOf("Mana"));
  const effect = table.actor(hero).addEffect({ modifiers: [{ kind: "maximum", ref: MANA, amount: 3 }] });
  await player.adjust(hero, MANA, 2);
  expect(gaugesOf(hero)).toEqual([["Mana", 12, 13]]);
  table.actor(hero).removeEffect(effect);
  table.actor(hero).update({});
  expect(gaugesOf(hero)).toEqual([["Mana", 10, 10]]);
});

test("days reset the gauges of a night and their own, and an NPC's stay the GM's secret", async () => {
  const { table, gm, player, hero, npc, gaugesOf } = scene(prophecy);
  shareGauges(
    table,
    gaugeOf("Mana", { period: "night" }),
    gaugeOf("Stress", { period: "days", drains: true }),
    gaugeOf("Fame"),
  );
  await gm.command(npc, SET_GAUGE, { gauge: gaugeOf("Rage", { period: "night", drains: true }) });
  for (const name of ["Mana", "Fame"]) await player.adjust(hero, pathOf(name), -4);
  const card = await pressDays(table, gm);
  expect([gaugesOf(hero), gaugesOf(npc)]).toEqual([
    [
      ["Mana", 10, 10],
      ["Stress", 0, 10],
      ["Fame", 6, 10],
    ],
    [["Rage", 0, 10]],
  ]);
  expect(gm.text(card)).toContain("Rage");
  expect(player.text(card)).not.toMatch(/Rage|Wolf/);
});

test("a macro and a formula name it as people would", () => {
  const { table, hero } = scene(loss);
  shareGauges(table, gaugeOf("Mana", { name: "Sang-froid élevé" }));
  const { system } = table.actor(hero);
  expect(poolPathFor(system, "sang froid ELEVE")).toBe(MANA);
  expect(poolPathFor(system, "wounds")).toBe("wounds");
  expect(rollDataOf(system).gauges).toEqual({ sangfroideleve: 10 });
});

test("a removed gauge is offered as a cost only on an item that already names it", () => {
  const { table, hero, giveWand } = scene(prophecy);
  shareGauges(table, gaugeOf("Mana", { isRemoved: true }));
  const rope = table.actor(hero).addItem({ type: "prophecyGear" });
  const costsOf = ({ system }) => powerRulesOf(system)!.pools.filter(({ ref }) => ref === MANA);
  expect([costsOf(giveWand(1)), costsOf(rope)]).toEqual([[{ ref: MANA, label: "Mana (removed)" }], []]);
});

describe("naming one", () => {
  test("a blank name, a name that is taken and a maximum of 0 are refused", async () => {
    const { table, gm, hero } = scene(loss);
    shareGauges(table, gaugeOf("Mana"));
    const dialog = await gm.open(() => editOwnGauges(gm.client, hero));
    expect(dialog.enter({ name: "  " }).refusal).toBe("Give the gauge a name.");
    expect(dialog.enter({ name: "MANA" }).refusal).toBe("There is already a gauge named Mana.");
    expect(dialog.enter({ name: "Faith", max: "0" }).refusal).toContain("Maximum");
  });

  test("one actor's own is a line of its log, the party's too", async () => {
    const { table, gm, hero, gaugesOf } = scene(loss);
    const party = table.createActor({ type: "party" });
    await gm.filling({ name: "Rations", max: "30" }, () => editOwnGauges(gm.client, party));
    expect([gaugesOf(party), gaugesOf(hero)]).toEqual([[["Rations", 30, 30]], []]);
    await gm.undoLogLine(party);
    expect(gaugesOf(party)).toEqual([]);
  });

  test("an NPC's gauge of the same name pays for the same powers", async () => {
    const { table, gm, npc } = scene(loss);
    shareGauges(table, gaugeOf("Mana"));
    await gm.filling({ name: "mana", max: 3 }, () => editOwnGauges(gm.client, npc));
    expect(table.pools(npc)[MANA]).toBe(3);
  });

  test("one that is removed shows nowhere, and comes back as it was", async () => {
    const { gm, player, hero, gaugesOf } = scene(loss);
    await gm.command(hero, SET_GAUGE, { gauge: gaugeOf("Mana") });
    await player.adjust(hero, MANA, -4);
    const confirm = gm.client.onDialog;
    gm.client.onDialog = async (state) => state.result(state.alternatives.find(({ id }) => id === "remove")?.id);
    await editOwnGauges(gm.client, hero);
    expect(gaugesOf(hero)).toEqual([]);
    gm.client.onDialog = confirm;
    await editOwnGauges(gm.client, hero);
    expect(gaugesOf(hero)).toEqual([["Mana", 6, 10]]);
  });

  test("a new name keeps the values", async () => {
    const { table, gm, player, hero, gaugesOf } = scene(loss);
    shareGauges(table, gaugeOf("Mana"));
    await player.adjust(hero, MANA, -4);
    shareGauges(table, ...(await gm.filling({ name: "Essence" }, () => askSharedGauges(gm.client)))!);
    expect(gaugesOf(hero)).toEqual([["Essence", 6, 10]]);
  });
});
