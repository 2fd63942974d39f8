import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fellsMinion, WEAPON_CLASSES } from "../../../src/games/loss/rules/attack.ts";
import { countedCircumstances, metresApart } from "../../../src/games/loss/rules/circumstances.ts";
import { creationOf } from "../../../src/games/loss/rules/creation.ts";
import { canPick } from "../../../src/games/loss/rules/effects.ts";
import { isPhysical, pointsToReach, pointsToSurvive } from "../../../src/games/loss/rules/health.ts";
import { DEFAULT_HOUSE, HOUSE } from "../../../src/games/loss/rules/house.ts";
import {
  damage,
  defenceTerms,
  exchange,
  healthOf,
  rangeAt,
  resolve,
  weaponOf,
} from "../../../src/games/loss/rules/index.ts";
import { canPay, COSTS, pointsLeft, schedule } from "../../../src/games/loss/rules/phases.ts";
import { initiativeOf } from "../../../src/games/loss/rules/scores.ts";

const mark = (kind: string, value = 0, round = 1) => ({ kind, round, value, note: "" });
const fighter = (id: string, marks: ReturnType<typeof mark>[], initiative = 3, isCharacter = false) => ({
  id,
  marks,
  initiative,
  isCharacter,
});
const levels = { light: 10, serious: 10, grave: 10, fatal: 10 };
const scores = {
  virtues: { honour: 5, courage: 6, wisdom: 4, faith: 0 },
  traits: { power: 5, empathy: 5, strength: 7, agility: 7, mind: 5, instinct: 6 },
};

describe("phases", () => {
  it("acts at 9, moves, and acts again at 7", () => {
    const rows = schedule(
      [fighter("a", [mark("initiative", 9), mark("spend", COSTS.move)]), fighter("b", [mark("initiative", 8)])],
      1,
    );
    expect(rows.map((row) => [row.fighter, row.rank])).toEqual([
      ["b", 8],
      ["a", 7],
    ]);
    expect(initiativeOf(scores)).toBe(6);
  });

  it("ends the round when all are spent or have passed, and rolls again for the next", () => {
    const fighters = [
      fighter("a", [mark("initiative", 2), mark("spend", 2)]),
      fighter("b", [mark("initiative", 8), mark("pass")]),
    ];
    expect(schedule(fighters, 1).map((row) => row.done)).toEqual([true, true]);
    expect(schedule(fighters, 2)).toMatchObject([
      { rank: null, done: false },
      { rank: null, done: false },
    ]);
  });

  it("gives ties to the higher modifier, then to player characters", () => {
    const tied = [mark("initiative", 9)];
    const fighters = [fighter("npc", tied), fighter("pc", tied, 3, true), fighter("quick", tied, 4)];
    expect(schedule(fighters, 1).map((row) => row.fighter)).toEqual(["quick", "pc", "npc"]);
    expect(schedule(fighters, 1, { ...DEFAULT_HOUSE, ties: "characters" })[0]?.fighter).toBe("pc");
  });

  it("needs the full cost, and allows no defence at 0", () => {
    const marks = [mark("initiative", 5), mark("spend", COSTS.defend)];
    expect([pointsLeft(marks, 1), canPay(marks, 1, COSTS.standUp)]).toEqual([4, false]);
    expect(canPay([...marks, mark("pass")], 1, COSTS.defend)).toBe(true);
    expect(canPay([...marks, mark("spend", 4)], 1, COSTS.defend)).toBe(false);
  });
});

describe("attacks", () => {
  const attack = { trait: 8, talent: 8, difficulty: 15, raises: 1, freeAsEffect: 1 };

  it("makes the defender suffer the declared raises, and banks them unless it hits", () => {
    expect(defenceTerms(attack)).toEqual({ difficulty: 15, imposed: 1 });
    expect(exchange(attack, resolve(attack, [5]), false)).toEqual({ hit: true, effects: 2, banked: 0 });
    expect(exchange(attack, resolve(attack, [5]), true)).toEqual({ hit: false, effects: 0, banked: 1 });
    expect(exchange(attack, resolve(attack, [2]), false)).toEqual({ hit: false, effects: 0, banked: 1 });
  });

  it("prices effects, repeats only damage, and kills only the human-sized", () => {
    expect([canPick("damage", 2, ["damage"]), canPick("feint", 2, ["feint"]), canPick("stun", 2, [])]).toEqual([
      true,
      false,
      false,
    ]);
    expect([canPick("kill", 5, []), canPick("kill", 5, [], false)]).toEqual([true, false]);
    expect([
      pointsToReach("grave", 4, levels),
      pointsToReach("fatal", 0, levels),
      pointsToReach("grave", 25, levels),
    ]).toEqual([17, 31, 0]);
  });

  it("counts surprise or the back, and one aim", () => {
    expect(countedCircumstances(["behind", "surprise", "aimedAction", "aimedRound", "prone"])).toEqual([
      "surprise",
      "aimedRound",
      "prone",
    ]);
  });

  it("turns metres into raises", () => {
    const net = [0, 3, 3.5, 15, 16, 30, 40, 50, 100, 101].map(
      (metres) => rangeAt(metres).free - rangeAt(metres).imposed,
    );
    expect(net).toEqual([2, 1, 0, 0, -1, -1, -2, -2, -3, -4]);
    expect([rangeAt(0).damageDice, rangeAt(1).damageDice]).toEqual([1, 0]);
  });

  it("has neighbouring tokens touch, unless the squares are wide", () => {
    expect([1.5, 10].map((metres) => metresApart({ metres, adjacent: true }))).toEqual([0, 10]);
    expect(metresApart({ metres: 3.048, adjacent: false })).toBe(3);
  });

  it("adds weapon and modifier, and takes off armour", () => {
    expect(WEAPON_CLASSES.map((id) => Object.values(weaponOf(id)))).toEqual([
      [0, 1],
      [1, 1],
      [2, 2],
      [3, 3],
      [4, 3],
      [5, 4],
    ]);
    expect(damage({ weapon: 3, modifier: 1, armour: 2 }, [10, 1]).taken).toBe(13);
    expect(damage({ weapon: 0, armour: 5 }, [2]).taken).toBe(0);
    expect(damage({ weapon: 5, armour: 1, to: "machine" }, [10, 10])).toEqual({ rolled: 25, scaled: 2, taken: 1 });
  });

  it("lets a player character's hit with a raise fell a sbire", () => {
    const hit = { hit: true, effects: 1, banked: 0 };
    expect([fellsMinion(hit, true), fellsMinion(hit, false), fellsMinion({ ...hit, effects: 0 }, true)]).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("health", () => {
  it("fills levels in turn, the worst counting from its first point", () => {
    expect([0, 10, 11, 20, 21, 31].map((wounds) => healthOf(wounds, levels).penalty)).toEqual([0, 0, -2, -2, -5, -10]);
    expect(healthOf(21, levels, { ...DEFAULT_HOUSE, penaltyWhenFull: true }).penalty).toBe(-2);
    expect([isPhysical("instinct", "courage"), isPhysical("agility", "honour"), isPhysical("mind", null)]).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("marks every point once", () => {
    const size = fc.integer({ min: 1, max: 30 });
    fc.assert(
      fc.property(fc.nat(150), fc.record({ light: size, serious: size, grave: size, fatal: size }), (wounds, sizes) => {
        const { marked, max } = healthOf(wounds, sizes);
        expect(marked.light + marked.serious + marked.grave + marked.fatal).toBe(Math.min(wounds, max));
      }),
    );
  });

  it("kills when Fatal is full, and Destin leaves the wound Fatal", () => {
    expect([healthOf(39, levels).dead, healthOf(40, levels).dead]).toEqual([false, true]);
    expect(healthOf(47 - pointsToSurvive(47, levels), levels)).toMatchObject({ level: "fatal", dead: false });
  });
});

it("counts and warns at creation", () => {
  expect(creationOf(scores)).toEqual({ spent: 35, budget: 35, warnings: [] });
  const { warnings } = creationOf({
    ...scores,
    traits: { ...scores.traits, power: 2, empathy: 2, strength: 10, mind: 10 },
  });
  expect(warnings.map(({ key }) => key.split(".").at(-1))).toEqual(["split", "below", "below", "above", "oneTen"]);
});

it("refuses a house table that makes no sense", () => {
  expect(() => HOUSE.check(DEFAULT_HOUSE)).not.toThrow();
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, weaponCosts: [1, 2] })).toThrow(/six classes/);
  expect(() => HOUSE.check({ ...DEFAULT_HOUSE, levelPoints: 0 })).toThrow(/levelPoints/);
});
