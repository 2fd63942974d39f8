import { describe, expect, it } from "vitest";
import type { OpenDialog } from "../support/dialog.ts";
import { refusalOf } from "../support/table.ts";
import { oppose, roll, scene } from "./scene.ts";

function offered(dialog: OpenDialog, name: string): string {
  const options = dialog.control(name)!.options!;
  return options.flatMap(({ value, disabled }) => (disabled ? [] : [value])).join("");
}

describe("raises and Inspirations", () => {
  it("show the odds under each raise, and those of what is declared", async () => {
    const { player, hero } = scene();
    const dialog = await player.openRoll(hero, "climbing");
    expect(dialog.control("raises")!.options!.map(({ note }) => note)).toEqual([
      "70%",
      "20%",
      "7%",
      "2%",
      "0.7%",
      "0.2%",
    ]);
    expect(dialog.enter({ raises: 2, inspirations: 1 }).view.preview.odds.text).toBe("20%");
  });

  it("stop at five and at three, and at what the Vertu's pool holds", async () => {
    const { player, hero } = scene();
    const dialog = await player.openRoll(hero, "strength");
    expect(offered(dialog, "raises")).toBe("012345");
    expect(offered(dialog, "inspirations")).toBe("0123");
    expect(dialog.enter({ inspirations: 3, score: "faith" }).refusal).toContain("0 left");
    expect(offered(dialog, "inspirations")).toBe("0");
    expect(dialog.enter({ score: "courage" }).refusal).toBeUndefined();
  });

  it("are taken from the pool as it is when the dice fall", async () => {
    const { table, player, hero } = scene();
    const dialog = (await player.openRoll(hero, "strength")).enter({ inspirations: 3 });
    table.actor(hero).update({ "inspirations.courage": 2 });
    expect(await refusalOf(dialog.submit())).toContain("2 left");
    expect(table.cards).toEqual([]);
    await dialog.enter({ inspirations: 2 }).submit();
    expect(table.read(hero, "inspirations.courage")).toBe(0);
  });

  it("are refused to a macro past the same limits, and refunded by an undo", async () => {
    const { table, player } = scene();
    const singer = table.importActor("nehmi", ["player1"]);
    const prayer = await roll(player, singer, "faith", { inspirations: 3 }, 2);
    expect(table.read(singer, "inspirations.faith")).toBe(1);

    const sing = (declare: object) =>
      refusalOf(player.roll(singer, "gravity-awakening", { skipDialog: true, declare: { ...declare } }));
    expect(await sing({ raises: 6 })).toContain("5 raises");
    expect(await sing({ inspirations: 4 })).toContain("3 Inspirations");
    expect(await sing({ inspirations: 2 })).toContain("1 left");
    expect(table.cards).toEqual([prayer]);
    await player.take(prayer, "undo");
    expect(table.read(singer, "inspirations.faith")).toBe(4);
  });

  it("leave fewer effects when fewer free raises remain", async () => {
    const { table, gm, player, hero } = scene();
    const dialog = await player.queueDice(9).openRoll(hero, "intimidation");
    dialog.enter({ inspirations: 3, asEffect: 3 }).enter({ inspirations: 1 });
    const chosen = dialog.control("asEffect")!.options!.find(({ value }) => value === dialog.state.valueAt("asEffect"));
    expect(chosen!.label).toBe("1");
    expect(gm.text(await dialog.submit())).toContain("1 raise to spend");
    expect(table.read(hero, "inspirations.honour")).toBe(4);
  });
});

describe("scores", () => {
  it("keep a Trait that was picked, even when it is the next score's usual one", async () => {
    const { gm, player, hero } = scene();
    const dialog = await player.queueDice(5).open(() => oppose(player, hero));
    expect(dialog.enter({ trait: "mind", score: "wisdom" }).view.preview.formula).toBe("1d10 + 8");
    expect(gm.card(await dialog.submit()).total).toBe("13");
  });

  it("of the Chant are a domain and a skill", async () => {
    const { table, gm, player } = scene();
    const singer = table.importActor("nehmi", ["player1"]);
    expect(gm.card(await roll(player, singer, "gravity-awakening", {}, 7)).total).toBe("15");
  });
});

describe("Destin", () => {
  it("is spent only against a larger Échelle", async () => {
    const { table, gm, player, hero } = scene();
    table.actor(hero).update({ scale: "machine" });
    const dialog = await player.queueDice(5).openRoll(hero, "climbing", { declare: { scale: "giant", lifted: true } });
    expect(gm.text(await dialog.enter({ scale: "human" }).submit())).not.toContain("Destin");
    expect(table.read(hero, "destiny")).toBe(1);
  });

  it("lifts nothing once it is gone", async () => {
    const { table, player, hero } = scene();
    table.actor(hero).update({ scale: "machine", destiny: 0 });
    const dialog = await player.openRoll(hero, "climbing", { declare: { scale: "giant", lifted: true } });
    expect(dialog.refusal).toContain("No point of Destin is left");
  });
});

describe("passive resistance", () => {
  async function resisted() {
    const setup = scene();
    const searcher = setup.table.importActor("nehmi", ["player1"]);
    const dialog = await setup.player.target(setup.captain).queueDice(9).openRoll(searcher, "search");
    return { ...setup, dialog: dialog.enter({ resists: "courage", raises: 1 }) };
  }

  it("hides from a player the odds and the difficulty that an NPC's Vertu sets", async () => {
    const { gm, player, dialog } = await resisted();
    expect(dialog.text).not.toContain("%");
    const card = await dialog.submit();
    expect(gm.text(card)).toContain("Against 26");
    expect(player.text(card)).not.toContain("26");
  });

  it("banks the failed raises for the foe, until the GM corrects the test into a success", async () => {
    const { table, gm, player, captain, dialog } = await resisted();
    const card = await dialog.submit();
    expect(table.read(captain, "bank.0.count")).toBe(1);
    await gm.take(card, "correct", { difficulty: 15 });
    expect(player.text(card)).toContain("1 raise to spend");
    expect(table.read(captain, "bank")).toEqual([]);
  });

  it("uses the best Vertu among several foes, each of whom gains the failed raises", async () => {
    const { table, gm, player, hero, captain } = scene();
    const raider = table.placeToken(table.importActor("raider"));
    const fail = () => roll(player.target(raider, captain), hero, "climbing", { resists: "courage", raises: 1 }, 2);
    expect(gm.text(await fail())).toContain("Against 26");
    expect(table.read(captain, "bank")).toHaveLength(1);
    await fail();
    expect(table.read(raider, "bank")).toHaveLength(2);
  });
});
