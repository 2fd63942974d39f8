import fc from "fast-check";
import { expect, it } from "vitest";
import type { Mark } from "../../../src/core/rules/index.ts";
import { ACTIONS, actionCost } from "../../../src/games/nadir/rules/actions.ts";
import { blowLands, levelsDealt, passiveBase } from "../../../src/games/nadir/rules/defence.ts";
import { DEFAULT_HOUSE, type House } from "../../../src/games/nadir/rules/house.ts";
import {
  type NadirFighter,
  movesMade,
  slotsLeft,
  slotsOf,
  whyNoAction,
  whyNoDelay,
  whyNoReaction,
} from "../../../src/games/nadir/rules/round.ts";
import { schedule } from "../../../src/games/nadir/rules/schedule.ts";
import {
  heal,
  reopen,
  succumbs,
  whyNoCompensation,
  woundCapacity,
  woundPenalty,
} from "../../../src/games/nadir/rules/wounds.ts";

const house = (changes: Partial<House> = {}): House => ({ ...DEFAULT_HOUSE, ...changes });
const mark = (kind: string, value: number, note = "", round = 1): Mark => ({ kind, round, value, note });
const fighter = (
  id: string,
  decision: number,
  implication: number,
  more: Partial<NadirFighter> = {},
): NadirFighter => ({ id, decision, implication, rankModifier: 0, isCharacter: false, marks: [], ...more });
const order = (fighters: NadirFighter[], round: number, step: string, rules = house()) =>
  schedule(fighters, round, rules)
    .filter((row) => row.step === step)
    .map((row) => `${row.fighter}${String(row.rank)}${row.done ? "*" : ""}`);

it("a passive target sets the base, and a successful defence stops the blow", () => {
  expect(passiveBase(15)).toBe(21);
  const by = (margin: number) => ({ success: margin >= 0, margin });
  expect([by(0), by(-1), null].map((defence) => blowLands(by(9), defence))).toEqual([false, true, true]);
  expect(blowLands(by(-1), null)).toBe(false);
  expect([by(2), by(3)].map((defence) => blowLands(by(3), defence, "margin"))).toEqual([true, false]);
});

it("a character takes 12 - Vigueur levels and succumbs to the next", () => {
  expect(woundCapacity(8)).toBe(4);
  expect([2, 3].map((open) => succumbs({ open, tested: 1, compensated: 1 }, 4))).toEqual([false, true]);
  expect([levelsDealt(2, 1), levelsDealt(1, 3)]).toEqual([1, 0]);
});

it("penalties add up by level", () => {
  expect([0, 1, 3].map((levels) => woundPenalty(levels))).toEqual([0, 1, 3]);
  expect([1, 2, 3, 5].map((levels) => woundPenalty(levels, [0, 1, 2]))).toEqual([0, 1, 3, 7]);
});

it("a level gets one Endurance test until the Argyle clears it", () => {
  const wounds = { open: 0, tested: 1, compensated: 2 };
  expect(whyNoCompensation(wounds, house())?.key).toBe("NADIR.refuse.alreadyTested");
  expect(whyNoCompensation(wounds, house({ enduranceRetries: true }))).toBeNull();
  expect(whyNoCompensation(reopen(wounds), house())).toBeNull();
  expect(heal(wounds, 2)).toEqual({ open: 0, tested: 0, compensated: 1 });
  expect(whyNoCompensation(heal(wounds, 9), house())?.key).toBe("NADIR.refuse.noOpenWound");
});

it("actions come 10 apart, interleaved, lowest first", () => {
  const fighters = [fighter("a", 17, 3), fighter("b", 18, 2, { rankModifier: 2 })];
  expect(order(fighters, 2, "act")).toEqual(["a17", "b20", "a27", "b30", "a37"]);
});

it("ties go to the lower Décision, then to player characters", () => {
  const fighters = [
    fighter("a", 17, 1),
    fighter("b", 17, 1, { isCharacter: true }),
    fighter("c", 15, 1, { rankModifier: 2 }),
  ];
  expect(order(fighters, 2, "act")).toEqual(["c17", "b17", "a17"]);
  expect(order(fighters, 2, "act", house({ ties: "opponents" }))).toEqual(["c17", "a17", "b17"]);
});

it("the optional d10 is rolled once and holds for the combat", () => {
  const fighters = [fighter("a", 17, 1, { marks: [mark("initiative", 4, "", 0)] }), fighter("b", 12, 1)];
  expect(order(fighters, 3, "act", house({ initiativeDie: true }))).toEqual(["a21"]);
  expect(order(fighters, 3, "initiative", house({ initiativeDie: true }))).toEqual(["bnull"]);
  expect(order(fighters, 3, "act")).toEqual(["b12", "a17"]);
});

it("intentions are declared from the highest rank down, before anyone acts", () => {
  const fighters = [fighter("a", 17, 1), fighter("b", 20, 1, { marks: [mark("declare", -5, "Fuir")] })];
  expect(schedule(fighters, 1).map(({ step }) => step)).toEqual(["declare", "declare", "act", "act"]);
  expect(order(fighters, 1, "declare")).toEqual(["b20*", "a17"]);
  expect(order(fighters, 1, "act")).toEqual(["b15", "a17"]);
  expect(order(fighters, 2, "declare")).toEqual([]);
  expect(order(fighters, 2, "declare", house({ declarations: "every" }))).toEqual(["b20", "a17"]);
  expect(order(fighters, 1, "declare", house({ declarations: "never" }))).toEqual([]);
});

it("a reaction needs an action to come, and may use up the last one", () => {
  expect(whyNoReaction(1)).toBeNull();
  expect(whyNoReaction(0)?.key).toBe("NADIR.refuse.noReaction");
  expect(order([fighter("a", 17, 3, { marks: [mark("react", 1)] })], 1, "act")).toEqual(["a17", "a27", "a37*"]);
});

it("prices each action", () => {
  expect(ACTIONS.map((action) => actionCost(action))).toEqual([1, 1, 0, 1, 3, 1, 1, 1, 1, 1, 1, 1, 1]);
  expect([actionCost("move", { moves: 1 }), actionCost("charge", { moves: 1 })]).toEqual([1, 2]);
  expect(actionCost("disengage", { ward: true })).toBe(0);
  expect(actionCost("draw", { costs: { draw: -2 } })).toBe(0);
  expect(movesMade(fighter("a", 9, 2, { marks: [mark("act", 1, "charge"), mark("act", 1, "draw")] }), 1)).toBe(1);
});

it("a charge at two moves runs on into later rounds", () => {
  const charging = [fighter("a", 17, 2, { marks: [mark("act", 3, "longCharge")] })];
  expect([1, 2, 3].map((round) => order(charging, round, "act"))).toEqual([
    ["a17*", "a27*"],
    ["a17*", "a27"],
    ["a17", "a27"],
  ]);
  expect(schedule(charging, 2)[0]?.detail).toMatchObject({ key: "NADIR.turn.charging", words: { part: 3, cost: 3 } });
  expect(whyNoAction("longCharge", 3, 1)).toBeNull();
  expect(whyNoAction("longCharge", 3, 0)).not.toBeNull();
  expect(whyNoAction("attack", 1, 0)).not.toBeNull();
  expect(whyNoAction("move", 0, 0)).toBeNull();
});

it("actions already taken are not owed again when Implication drops", () => {
  const marks = [mark("act", 1, "attack"), mark("act", 1, "attack"), mark("act", 1, "pass")];
  expect(order([fighter("a", 17, 1, { marks })], 2, "act")).toEqual(["a17"]);
});

it("delaying is optional, goes only later, and keeps actions 10 apart", () => {
  const marks = [mark("act", 1, "attack"), mark("delay", 31)];
  expect(order([fighter("a", 17, 3, { marks })], 1, "act")).toEqual(["a17*", "a31", "a41"]);
  expect(whyNoDelay({ rank: 17 }, 20, house())?.key).toBe("NADIR.refuse.delayOff");
  expect(whyNoDelay({ rank: 17 }, 17, house({ delaying: true }))?.key).toBe("NADIR.refuse.delayRank");
  expect(whyNoDelay({ rank: 17 }, 18, house({ delaying: true }))).toBeNull();
});

it("every action paid for takes exactly one slot, whatever the rounds it spans", () => {
  const plans = fc.array(fc.array(fc.constantFrom(...ACTIONS), { maxLength: 5 }), { maxLength: 5 });
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), plans, (implication, rounds) => {
      const marks: Mark[] = [];
      const actor = fighter("a", 17, implication, { marks });
      rounds.forEach((actions, index) => {
        for (const action of actions) {
          const cost = actionCost(action, { moves: movesMade(actor, index + 1) });
          if (!whyNoAction(action, cost, slotsLeft(actor, index + 1, house()).length))
            marks.push(mark("act", cost, action, index + 1));
        }
      });
      const used = Array.from({ length: 10 }, (_, index) => slotsOf(actor, index + 1, house()))
        .flat()
        .filter(({ use }) => use);
      expect(used).toHaveLength(marks.reduce((total, { value }) => total + value, 0));
    }),
  );
});
