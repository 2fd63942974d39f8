import { describe, expect, it } from "vitest";
import { ProphecyRoll } from "../../../src/games/prophecy/roll.ts";
import { testDice } from "../../../src/games/prophecy/cards/dice.ts";
import { HOUSE } from "../../../src/games/prophecy/rules/house.ts";
import { aim, injury, type Zone } from "../../../src/games/prophecy/rules/index.ts";
import { WOUNDS } from "../../../src/games/prophecy/rules/wounds.ts";
import { refusalOf, type TableSetup } from "../support/table.ts";
import { pools, scene, skill } from "./scene.ts";

/** The exact mean wound level, from 0 for none to 5 for death, of a weapon that deals `flat` + 1d10. */
function meanWound(flat: number, armour: number, aimedAt: Zone, attackLevels: number): number {
  const { zone, levels } = aim(aimedAt, attackLevels);
  function meanFrom(total: number, diceLeft: number): number {
    if (diceLeft === 0) return WOUNDS.indexOf(injury(total, armour, zone).wound!) + 1;
    let sum = 0;
    for (let face = 1; face <= 10; face++) sum += meanFrom(total + face, diceLeft - 1);
    return sum / 10;
  }
  return meanFrom(flat, 1 + levels);
}

describe("a vital hit", () => {
  it.each([5, 17, 21])("of %i + 1d10 wounds worse on average than a plain one, whatever the armour", (flat) => {
    for (const armour of [0, 5, 12]) {
      for (const levels of [3, 4]) {
        expect(meanWound(flat, armour, "vital", levels)).toBeGreaterThan(meanWound(flat, armour, "plain", levels));
      }
    }
  });

  it("adds one level in a world of the first release", () => {
    const { table } = scene({ savedByFirstRelease: true });
    expect(injury(5, 0, "vital", table.world.house(HOUSE)).wound).toBe("light");
  });
});

describe("the d10 of damage", () => {
  it("is on every weapon of the compendium and on a new one", () => {
    const { table, character } = scene();
    const slugs =
      "flail staff warHammer javelin twinBlade halberd sword dagger shieldBash fists fangs bow crossbow".split(" ");
    const items = [...slugs.map((slug) => table.packItem(slug)), { type: "prophecyWeapon" }];
    const weapons = table.read(character("Ada", "player1", {}, items), "weapons");
    expect(weapons.map(({ damage }) => damage.dice)).toEqual(items.map(() => 1));
  });

  it.each([
    [false, "12"],
    [true, "5"],
  ])("is on bare hands, unless the world is of the first release: %s", async (savedByFirstRelease, total) => {
    const { one, character } = scene({ savedByFirstRelease });
    const items = [skill("brawling", "Brawling", 6), { type: "prophecyWeapon", name: "Sword" }];
    const ada = character("Ada", "player1", {}, items);
    const attack = await one.queueDice(6).roll(ada, "Sword", { declare: { weapon: "" } });
    expect(one.card(await one.queueDice(7).click(attack, "Roll damage")).total).toBe(total);
  });
});

describe("an action below 0", () => {
  async function slowStart(faces: number[], setup: TableSetup = {}) {
    const made = scene(setup);
    const ada = made.character("Ada", "player1", { wounds: { serious: 1 } }, [{ type: "prophecyWeapon", name: "Axe" }]);
    made.table.startCombat([ada]);
    const card = await made.one.queueDice(...faces).rollInitiative(ada);
    const ranksLeft = () => made.table.rows.filter(({ done }) => !done).map(({ rank }) => rank);
    return { ...made, ada, card, ranksLeft };
  }

  it("is lost, while one at 0 is played", async () => {
    const { table, one, card, ranksLeft } = await slowStart([9, 3, 2]);
    expect(ranksLeft()).toEqual([6, 0]);
    expect(table.rows.at(-1)?.detail).toBe("Action 3 of 3: lost");
    expect(one.text(card)).toContain("Acts at 6, 0 1 action below 0 is lost.");
  });

  it("leaves whoever has lost them all no attack and no second roll, and the round ends", async () => {
    const { table, gm, one, ada } = await slowStart([1, 1, 2]);
    expect(await refusalOf(one.roll(ada, "Axe"))).toBe("No action left this round.");
    expect(await one.rollInitiative(ada)).toBe("");
    await gm.nextTurn();
    expect(table.world.combat?.round).toBe(2);
  });

  it("comes back with the GM's correction, even once the fighter has acted", async () => {
    const { gm, one, ada, card, ranksLeft } = await slowStart([9, 3, 2]);
    await one.act(ada, "act");
    await gm.take(card, "correct", { modifier: 1 });
    expect(ranksLeft()).toEqual([1, 0]);
  });

  it("is played in a world of the first release, and the card keeps that rule", async () => {
    const { table, gm, card, ranksLeft } = await slowStart([9, 3, 2], { savedByFirstRelease: true });
    table.setHouse({ losesLateActions: true });
    await gm.take(card, "correct", { modifier: -1 });
    expect(ranksLeft()).toEqual([5, -1, -2]);
  });
});

describe("criticals", () => {
  it("are offered ticked at the first launch, and off by default", () => {
    expect([HOUSE.suggested.criticals, HOUSE.defaults.criticals]).toEqual([true, false]);
  });

  it.each([true, false])("give the Roll its outcome under fumbleFails: %s", (fumbleFails) => {
    const { test } = testDice({ attribute: 8, skill: 3, difficulty: 10, criticals: true }, { fumbleFails });
    const roll = Object.create(ProphecyRoll.prototype, { test: { value: test }, faces: { value: [1, 9] } });
    expect(roll.outcome).toMatchObject({ critical: "failure", success: !fumbleFails });
  });
});

describe("choosing an age", () => {
  it("sets the starting pools, and keeps the points already split", () => {
    const { table, character, points } = scene();
    const ada = character("Ada", "player1", { creating: true });
    table.actor(ada).update({ age: "child" });
    expect(points(ada)).toEqual([0, 4]);
    table.actor(ada).update({ "mastery.max": 3 });
    table.actor(ada).update({ age: "elder" });
    expect(points(ada)).toEqual([5, 0]);
  });

  it("leaves alone a finished character, and a played one whose guide is opened again", async () => {
    const { table, one, character, points } = scene();
    const ada = character("Ada", "player1", pools(4, 2));
    table.actor(ada).update({ age: "elder" });
    await one.adjust(ada, "luck.value", -1);
    table.actor(ada).update({ creating: true });
    table.actor(ada).update({ age: "child" });
    expect(points(ada)).toEqual([4, 1]);
  });
});
