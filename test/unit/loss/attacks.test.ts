import { describe, expect, it } from "vitest";
import { refusalOf } from "../support/table.ts";
import { answer, offerIds, roll, rowsOf, scene } from "./scene.ts";

/** Adds two copies of one sbire, 40 m from Ysaure. */
function raid() {
  const setup = scene();
  const raider = setup.table.importActor("raider");
  const [a, b] = ["Raider A", "Raider B"].map((name) => setup.table.placeToken(raider, { name, metres: 40 }));
  return { ...setup, raider, a, b };
}

describe("a blow", () => {
  it("imposes its raises on the defence, and its damage is less armour", async () => {
    const { gm, player, hero, captain, statusesOf } = scene();
    const attack = await roll(player.target(captain), hero, "cutlass", { raises: 1 }, 5);
    expect(player.text(await answer(gm, attack, "Dodge", 2))).toContain(
      "Against 25 Difficulty 15 + Attack 5 + Attack’s margin 5",
    );
    await gm.click(await answer(player, attack, "Roll damage (1d10)", 10), "Apply 11 damage");
    expect(statusesOf(captain)).toEqual(["serious"]);
  });

  it("banks a feint against its foe, which the next blow uses even when it fails", async () => {
    const { table, gm, player, hero, captain } = scene();
    const attack = await roll(player.target(captain), hero, "cutlass", { raises: 1 }, 5);
    await gm.click(attack, "Take the hit");
    await player.take(attack, "pick:feint");
    expect(table.read(hero, "bank")).toMatchObject([{ against: captain }]);

    const dialog = await player.queueDice(2).openRoll(hero, "cutlass", { declare: { raises: 3 } });
    expect(dialog.text).toContain("Feint: 1 free");
    expect(table.join("player2").text(await dialog.submit())).toContain("gains 3 free raises");
    expect(table.read(hero, "bank")).toEqual([]);
  });

  it("that fails arms the foe, who may spend those raises on dice of damage", async () => {
    const { table, gm, player, hero, captain, statusesOf } = scene();
    await roll(player.target(captain), hero, "cutlass", { raises: 3 }, 2);
    const attack = await roll(gm.target(hero), captain, "cutlass", { asEffect: 3 }, 5);
    expect(table.read(captain, "bank")).toEqual([]);
    await player.click(attack, "Take the hit");
    for (const dice of [2, 3, 4]) {
      await gm.take(attack, "pick:damage");
      expect(gm.text(attack)).toContain(`Roll damage (${dice}d10)`);
    }
    await player.click(await answer(gm, attack, "Roll damage", 8, 8, 8, 8), "Apply 35 damage");
    expect(statusesOf(hero)).toEqual(["fatal"]);
  });

  it.each([
    [{}, 1, 1],
    [{ lifted: true }, 12, 0],
  ])("at a larger Échelle, with %j, deals %i damage and leaves %i Destin", async (declare, amount, destiny) => {
    const { table, gm, player, hero } = scene();
    const blow = await roll(player.target(table.importActor("beast")), hero, "cutlass", declare, 10, 10, 5);
    await gm.click(blow, "Take the hit");
    expect(gm.text(await answer(player, blow, "Roll damage", 8))).toContain(`Apply ${amount} damage`);
    expect(table.read(hero, "destiny")).toBe(destiny);
  });

  it("cannot come from a fighter who is out", async () => {
    const { table, gm, b } = raid();
    table.actor(b).update({ wounds: 10 });
    expect(await refusalOf(gm.roll(b, "Short sword"))).toContain("cannot act: Dead");
  });
});

describe("a shot", () => {
  it("counts its range, is not parried without a shield, and with a raise fells one sbire alone", async () => {
    const { table, gm, raider, a, b, statusesOf } = raid();
    const archer = table.join("player2");
    const tarek = table.placeToken(table.importActor("tarek", ["player2"]));
    const dialog = await archer.target(b).queueDice(9).openRoll(tarek, "bow");
    expect(dialog.text).toContain("Range 10");
    const shot = await dialog.enter({ raises: 1 }).submit();
    expect(gm.buttons(shot).find(({ label }) => label === "Parry")!.blocked).toContain("suitable shield");
    await answer(gm, shot, "Dodge", 3);
    await gm.click(shot, "out of the fight");
    expect(statusesOf(b)).toEqual(["dead"]);
    expect([table.read(a, "wounds"), table.read(raider, "wounds")]).toEqual([0, 0]);
  });

  it("with no target is not parried without a shield by whoever steps in", async () => {
    const { gm, player, captain } = scene();
    const shot = await roll(gm, captain, "pistol", {}, 9);
    expect(await refusalOf(player.take(shot, "answer:parry"))).toContain("suitable shield");
  });

  it("adds up banked, declared and imposed raises", async () => {
    const { gm, player, hero, captain, a } = raid();
    await roll(player.target(captain), hero, "climbing", { raises: 1 }, 2);
    const shot = await roll(gm.target(a), captain, "pistol", { raises: 1, inspirations: 1 }, 10, 4);
    expect(gm.text(shot)).toContain("Failed Exploit: 1 free");
    expect(gm.text(shot)).toContain("Against 30");
  });
});

describe("several targets", () => {
  it("each answer for themselves: one avoids the blow and banks its raise, one is felled, one takes damage", async () => {
    const { table, gm, player, hero, captain, a, b, statusesOf } = raid();
    const attack = await roll(player.target(captain, a, b), hero, "cutlass", { raises: 1 }, 9);
    await gm.queueDice(2).take(attack, `answer:parry:${captain}`);
    await gm.queueDice(10, 10, 5).take(attack, `answer:dodge:${a}`);
    expect(rowsOf(player, attack)).toEqual([
      "Captain Dravenne is hit",
      "Raider A avoids the blow",
      expect.stringContaining("yet to answer"),
    ]);
    expect([...offerIds(player, attack, "pick"), ...offerIds(player, attack, "damage")]).toEqual([]);

    await gm.take(attack, `pass:${b}`);
    await gm.click(attack, "out of the fight");
    expect(statusesOf(b)).toEqual(["dead"]);
    expect(rowsOf(player, await answer(player, attack, "Roll damage", 5))).toEqual([
      expect.stringContaining("Dravenne"),
    ]);
    expect(table.read(a, "bank")).toMatchObject([{ count: 1 }]);
    expect(table.read(captain, "bank")).toEqual([]);
  });

  it("keep a defence from being corrected into a success while damage aims at the defender", async () => {
    const { gm, player, hero, captain, a } = raid();
    const attack = await roll(player.target(captain, a), hero, "cutlass", {}, 9);
    const dodge = await gm.queueDice(2).take(attack, `answer:dodge:${captain}`);
    await gm.take(attack, `pass:${a}`);
    const damage = await answer(player, attack, "Roll damage", 5);
    expect(await refusalOf(gm.take(dodge, "correct", { modifier: 20 }))).toContain("A later move depends");
    await gm.take(damage, "correct", { targets: [a] });
    expect(rowsOf(player, damage)).toEqual([expect.stringContaining("Raider A")]);
    await gm.take(dodge, "correct", { modifier: 20 });
    expect(rowsOf(player, attack)).toEqual(["Captain Dravenne avoids the blow", "Raider A is hit"]);
  });
});

it("five players fight six copies of one sbire, one hidden and one deleted in mid-contest", async () => {
  const { table, gm, statusesOf } = scene();
  const raider = table.importActor("raider");
  const lurker = table.placeToken(raider, { name: "Lurker", hidden: true });
  const pairs = (["player1", "player2", "player3", "player4", "player5"] as const).map((seat, index) => ({
    player: table.join(seat),
    hero: table.placeToken(table.importActor("ysaure", [seat]), { name: `Hero ${index + 1}` }),
    foe: table.placeToken(raider, { name: `Raider ${index + 1}` }),
  }));
  table.startCombat([lurker, ...pairs.flatMap(({ hero, foe }) => [hero, foe])]);
  const lurking = await gm.queueDice(9).rollInitiative(lurker);
  const attacks = await Promise.all(
    pairs.map(async ({ player, hero, foe }) => {
      await player.queueDice(5).rollInitiative(hero);
      return roll(player.target(foe), hero, "cutlass", { inspirations: 1 }, 5);
    }),
  );

  for (const [index, { player, hero, foe }] of pairs.entries()) {
    const attack = attacks[index];
    if (index === 0) table.deleteActor(foe);
    await gm.click(attack, "Take the hit");
    expect(player.text(attack)).toContain("is hit");
    if (index > 0) {
      await gm.click(await answer(player, attack, "Roll damage", 2 + index), "Apply");
      expect(table.read(foe, "wounds")).toBe(6 + index);
      expect(statusesOf(foe)).toEqual(index === 4 ? ["dead"] : []);
    }
    expect(table.read(hero, "inspirations.courage")).toBe(6);
    expect(player.cards).not.toContain(lurking);
    expect(player.cards.map((card) => player.text(card)).join()).not.toContain("Lurker");
  }
  expect([table.read(raider, "wounds"), table.read(lurker, "wounds")]).toEqual([0, 0]);
});
