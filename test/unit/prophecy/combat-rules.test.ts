import { describe, expect, it } from "vitest";
import * as rules from "../../../src/games/prophecy/rules/index.ts";
import { actionsLeft, schedule } from "../../../src/games/prophecy/rules/turns.ts";
import { boxesHealed, boxesLeft } from "../../../src/games/prophecy/rules/wounds.ts";

const unhurt = { scratch: 0, light: 0, serious: 0, fatal: 0, death: 0 };

describe("an exchange", () => {
  it("a dodge 2 NR above the attack earns a riposte", () => {
    expect([rules.earnsRiposte(2, 0), rules.earnsRiposte(2, 1), rules.earnsRiposte(3, 1)]).toEqual([true, false, true]);
  });

  it("a zone costs its NR, and an attack short of them keeps them all", () => {
    expect(rules.aim("light", 3)).toEqual({ zone: "light", levels: 2 });
    expect(rules.aim("bare", 2)).toEqual({ zone: "bare", levels: 0 });
    expect(rules.aim("vital", 2)).toEqual({ zone: "plain", levels: 2 });
  });

  it("the zones halve armour, ignore it, and raise the wound", () => {
    expect(rules.injury(22, 13, "plain")).toEqual({ armour: 13, damage: 9, wound: "scratch" });
    expect(rules.injury(22, 13, "light")).toEqual({ armour: 6, damage: 16, wound: "light" });
    expect(rules.injury(22, 13, "bare").wound).toBe("serious");
    expect(rules.injury(12, 13, "vital").wound).toBe("fatal");
  });

  it("damage is the formula and a d10 an NR, less armour", () => {
    const formula = { strength: 2, bonus: 3, dice: 1 };
    expect(rules.damage(formula, 6, 2, [4, 5, 6])).toBe(30);
    expect(() => rules.damage(formula, 6, 2, [4])).toThrow(/too few/);
    expect(rules.injury(8, 9, "plain")).toMatchObject({ damage: 0, wound: null });
  });
});

describe("wounds", () => {
  it("rise every 10 points", () => {
    const levels = [1, 10, 11, 20, 21, 30, 31, 40, 41, 99].map((points) => rules.woundOf(points));
    expect(levels.join(" ")).toBe("scratch scratch light light serious serious fatal fatal death death");
  });

  it("leave no box to the dead, and heal from the lightest", () => {
    const boxes = rules.woundBoxes(5, 5);
    const ticked = { ...unhurt, scratch: 1, serious: 2 };
    expect([boxesLeft(ticked, boxes), boxesLeft({ ...unhurt, death: 1 }, boxes)]).toEqual([6, 0]);
    expect(boxesHealed(ticked, 2)).toEqual(["scratch", "serious"]);
    expect(boxesHealed({ ...ticked, death: 1 }, 2)).toEqual([]);
  });

  it("spill past full levels", () => {
    const boxes = rules.woundBoxes(2, 2);
    expect(rules.boxToTick("scratch", { ...unhurt, scratch: 1 }, boxes)).toBe("scratch");
    expect(rules.boxToTick("scratch", { ...unhurt, scratch: 2, light: 1 }, boxes)).toBe("serious");
    expect(rules.boxToTick("light", boxes, boxes)).toBeNull();
  });

  it.each([
    [2, 4, "21111"],
    [5, 9, "32111"],
    [10, 14, "32211"],
    [15, 19, "33221"],
    [20, 30, "34321"],
  ])("boxes from %i to %i", (low, high, boxes) => {
    for (const score of [low, high]) expect(Object.values(rules.woundBoxes(score - 1, 1)).join("")).toBe(boxes);
  });

  it("only the worst malus counts", () => {
    const tracks = [{}, { scratch: 3 }, { light: 2 }, { light: 2, serious: 1 }, { fatal: 1 }];
    expect(tracks.map((ticked) => rules.woundMalus({ ...unhurt, ...ticked }))).toEqual([0, 0, 1, 3, 5]);
  });
});

describe("initiative", () => {
  const mark = (kind: string, value = 0, round = 1) => ({ kind, value, round, note: "" });

  it("gives actions by Coordination + Perception", () => {
    expect([5, 6, 9, 10, 13, 14, 16, 17].map((score) => rules.actionCount(score, 0))).toEqual([1, 2, 2, 3, 3, 4, 4, 5]);
  });

  it("takes the malus off each die and adds the weapon", () => {
    expect(rules.initiative([2, 9], 3, 1)).toEqual([7, 0]);
  });

  it("lists one row an action, and a dodge uses the next", () => {
    const hero = {
      id: "hero",
      isCharacter: true,
      marks: [mark("initiative", -1), mark("initiative", 7), mark("dodge")],
    };
    const wolf = { id: "wolf", isCharacter: false, marks: [mark("initiative", 9), mark("initiative", 7)] };
    const late = { id: "late", isCharacter: true, marks: [mark("initiative", 5, 2)] };
    const rows = schedule([late, wolf, hero], 1).map((row) => `${row.fighter} ${row.rank}${row.done ? " done" : ""}`);
    expect(rows).toEqual(["wolf 9", "hero 7 done", "wolf 7", "hero -1", "late null"]);
    expect([actionsLeft(hero.marks, 1), actionsLeft(hero.marks, 2)]).toEqual([1, null]);
  });
});
