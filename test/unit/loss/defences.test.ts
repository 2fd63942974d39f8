import { describe, expect, it } from "vitest";
import { defenceAgainst } from "../../../src/games/loss/rules/index.ts";
import { refusalOf } from "../support/table.ts";
import { answer, blockOn, fightScene, roll, rowsOf, scene } from "./scene.ts";

/** Ysaure has 20 before the die, and the captain dodges with 10. */
async function blow(setup: object, declare: object, ...faces: number[]) {
  const made = scene(setup);
  const attack = await roll(made.player.target(made.captain), made.hero, "cutlass", declare, ...faces);
  const dodged = async (...dodge: number[]) => {
    await answer(made.gm, attack, "Dodge", ...dodge);
    return rowsOf(made.gm, attack)[0].endsWith("avoids the blow");
  };
  return { ...made, attack, dodged };
}

describe("a defence", () => {
  it("of 15 does not stop an attack of 41", async () => {
    expect(await (await blow({}, {}, 10, 10, 1)).dodged(5)).toBe(false);
  });

  it("stops the blow with the attack's margin, and not with one less", async () => {
    expect(await (await blow({}, {}, 5)).dodged(10, 5)).toBe(true);
    expect(await (await blow({}, {}, 5)).dodged(10, 4)).toBe(false);
  });

  it("gains from the raises imposed on the attacker", async () => {
    expect(await (await blow({}, { imposed: 2 }, 5)).dodged(5)).toBe(true);
  });

  it.each([{ house: { defence: "success" } }, { savedByFirstRelease: true }])(
    "of 15 stops any attack with %j",
    async (setup) => {
      expect(await (await blow(setup, {}, 10, 10, 1)).dodged(5)).toBe(true);
    },
  );

  it("keeps the rule of its attack when the setting changes", async () => {
    const { table, dodged } = await blow({}, {}, 5);
    table.setHouse({ defence: "success" });
    expect(await dodged(5)).toBe(false);
  });

  it("faces 15 against an attack of release 1.0", async () => {
    const { table, attack, dodged } = await blow({}, { difficulty: 20 }, 9);
    Object.assign(table.world.message(attack)!.stored.data, { defence: "" });
    expect(await dodged(5)).toBe(true);
  });

  it("still faces 15 in a world of release 1.0, whatever the attack's difficulty", async () => {
    const { gm, attack } = await blow({ savedByFirstRelease: true }, { difficulty: 20, raises: 1 }, 9);
    expect(gm.text(await answer(gm, attack, "Dodge", 5))).toContain("Against 20 Difficulty 15");
  });

  it("faces the attack's own difficulty", async () => {
    const { gm, attack } = await blow({}, { difficulty: 20, raises: 1 }, 9);
    expect(gm.text(await answer(gm, attack, "Dodge", 5))).toContain("Against 29 Difficulty 20");
    expect(defenceAgainst({ difficulty: 20, raises: 1 }, { total: 29, target: 25 })).toEqual({
      difficulty: 20,
      imposed: 1,
      margin: 4,
    });
  });

  it("shows the odds of really stopping the blow", async () => {
    const { gm, attack } = await blow({}, {}, 5);
    // It needs 15 on the die: a 10, then 5 or more.
    expect((await gm.openOffer(attack, "answer:dodge")).view.preview.odds.text).toBe("6%");
  });

  it("shows no odds to someone who was not sent the attack", async () => {
    const { gm, player, hero, captain } = scene();
    const attack = await roll(player.setMode("self").target(captain), hero, "cutlass", {}, 5);
    expect((await gm.openOffer(attack, "answer:dodge")).text).not.toMatch(/%|margin/);
  });

  it("follows a correction of the attack", async () => {
    const { table, gm, attack, dodged } = await blow({}, {}, 5);
    expect(await dodged(10, 2)).toBe(false);
    await gm.take(attack, "correct", { modifier: -3 });
    expect(rowsOf(gm, attack)).toEqual(["Captain Dravenne avoids the blow"]);
    expect(gm.text(table.card(attack).children[0].id)).toMatch(/Against 22 .*Success/);
  });
});

describe("an attack left open", () => {
  it("is defended with the points of its own round", async () => {
    const { gm, player, hero, captain, pointsOf } = await fightScene();
    const attack = await roll(player.target(captain), hero, "cutlass", {}, 5);
    await gm.nextRound();
    await gm.queueDice(4).rollInitiative(captain);
    await answer(gm, attack, "Dodge", 5);
    expect(pointsOf(captain)).toBe(10);
    await gm.previousRound();
    expect(pointsOf(captain)).toBe(6);
  });

  it("stays unavoidable for someone who had no points left", async () => {
    const { gm, player, hero, captain } = await fightScene();
    await player.act(hero, "other", { cost: 17 });
    const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
    await gm.nextRound();
    await player.queueDice(10).rollInitiative(hero);
    expect(blockOn(player, attack, "Dodge")).toContain("0 of 1");
  });
});

describe("aiming", () => {
  it.each([
    ["aimedAction", {}, 11],
    ["aimedRound", {}, 0],
    ["aimedAction", { savedByFirstRelease: true }, 14],
    ["aimedRound", { savedByFirstRelease: true }, 14],
  ])("%s with %j leaves %i of 17 points", async (aim, setup, left) => {
    const { player, hero, pointsOf } = await fightScene(setup);
    const dialog = await player.queueDice(5).openRoll(hero, "cutlass", { declare: { circumstances: [aim] } });
    expect(dialog.text).toContain(`Costs ${17 - left} initiative points`);
    await dialog.submit();
    expect(pointsOf(hero)).toBe(left);
  });

  it("for a round is refused once points are spent in it", async () => {
    const { player, hero } = await fightScene();
    await player.act(hero, "move");
    expect(await refusalOf(roll(player, hero, "cutlass", { circumstances: ["aimedRound"] }))).toContain("whole round");
  });
});

it("an attack says that an encounter which has not begun charges nothing", async () => {
  const { table, player, hero } = scene();
  table.startCombat([hero], { begin: false });
  expect(player.card(await roll(player, hero, "cutlass", {}, 5)).notices).toHaveLength(1);
});
