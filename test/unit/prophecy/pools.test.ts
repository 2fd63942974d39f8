import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Refusal } from "../../../src/core/rules/index.ts";
import { MOVE_CIRCLES } from "../../../src/games/prophecy/cards/commands.ts";
import { refusalOf } from "../support/table.ts";
import { pools, swimmer } from "./scene.ts";

describe("regain", () => {
  /** A total of 14 against an ND of 17, with 3 Maîtrise and 2 Chance. */
  async function failedByThree() {
    const made = swimmer(pools(3, 2, [7, 5]));
    return { ...made, card: await made.swim({ difficulty: 17 }, 3) };
  }

  it("gives Chance for a failure, but not to pay for that failure", async () => {
    const { one, blind, card, points } = await failedByThree();
    expect(points(blind)).toEqual([3, 3]);
    const luck = one.buttons(card).find(({ id }) => id === "luck");
    expect(luck?.blocked).toBe("Chance regained by this roll cannot pay for it.");
  });

  it("is taken back when Chance turns the roll, and a corrected ND refunds that Chance", async () => {
    const { gm, one, blind, card, points } = await failedByThree();
    await gm.take(card, "correct", { difficulty: 16 });
    await one.click(card, "Spend 2 Chance");
    expect(points(blind)).toEqual([3, 0]);
    await gm.take(card, "correct", { difficulty: 15 });
    expect(points(blind)).toEqual([3, 3]);
    expect(one.offers(card)).toContainEqual({ id: "luck", label: "Spend 1 Chance", blocked: "" });
  });

  it("moves to Maîtrise when a correction makes a success, and the GM can void it", async () => {
    const { gm, one, blind, card, points } = await failedByThree();
    await gm.take(card, "correct", { difficulty: 9 });
    expect(one.text(card)).toContain("Success, 1 NR");
    expect(points(blind)).toEqual([4, 2]);
    await gm.click(card, "Deny the regained points");
    expect(points(blind)).toEqual([3, 2]);
  });
});

it("a night refills both pools of the whole party", async () => {
  const { gm, blind, character, points } = swimmer(pools(0, 1, [7, 2]));
  const mage = character("Mage", "player2", pools(2, 1, [3, 3]));
  await gm.clock("night");
  expect(points(blind)).toEqual([7, 2]);
  expect(points(mage)).toEqual([3, 3]);
});

it("a full pool stays full when its maximum is edited, and none is left above it", () => {
  const { table, blind, points } = swimmer(pools(3, 2, [3, 4]));
  table.actor(blind).update({ "mastery.max": 5, "luck.max": 6 });
  expect(points(blind)).toEqual([5, 2]);
  table.actor(blind).update({ "luck.max": 1 });
  expect(points(blind)).toEqual([5, 1]);
});

it("cercles are moved by hand, and never below none", async () => {
  const { table, one, blind } = swimmer();
  await one.command(blind, MOVE_CIRCLES, { tendency: "dragon", by: 1 });
  await refusalOf(one.command(blind, MOVE_CIRCLES, { tendency: "dragon", by: -2 }));
  expect(table.read(blind, "tendencies.dragon.circles")).toBe(1);
});

it("no run of rolls, spends, corrections and undos overdraws, overfills or invents a point", async () => {
  const BASE = 11;
  const MAX = 3;
  const step = fc.record({
    offer: fc.constantFrom("roll", "roll", "luck", "luck", "correct", "undo", "void"),
    cardsBack: fc.nat(1),
    difficulty: fc.integer({ min: 12, max: 19 }),
    mastery: fc.constantFrom(0, 0, 0, 1, 2),
    face: fc.integer({ min: 1, max: 6 }),
  });
  const steps = fc.array(step, { minLength: 14, maxLength: 14 });
  const accepted = new Set<string>();

  const run = fc.asyncProperty(fc.nat(MAX), fc.nat(MAX), steps, async (startMastery, startLuck, drawn) => {
    const { table, gm, blind, points } = swimmer(pools(startMastery, startLuck, [MAX, MAX]));
    for (const { offer, cardsBack, difficulty, mastery, face } of drawn) {
      const chosen = table.cards.at(-1 - cardsBack) ?? table.cards.at(-1);
      gm.client.queuedFaces.splice(0, Infinity, face);
      try {
        if (offer === "roll" || !chosen) await gm.roll(blind, "swimming", { difficulty, declare: { mastery } });
        else await gm.take(chosen, offer, offer === "correct" ? { difficulty } : undefined);
        if (table.cards.length > 1) accepted.add(offer);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }

      const due = { mastery: startMastery, luck: startLuck };
      for (const id of table.cards) {
        const { data, faces, moves, cancelled } = table.card(id);
        const luck = moves.findLast(({ name }) => name === "luck")?.value ?? 0;
        const isVoided = moves.some(({ name }) => name === "void");
        const receipt = table.read(blind, "receipts").find(({ key, undoneBy }) => key === `${id}:regain` && !undoneBy);
        const regained = receipt?.done ?? [];
        const shortfall = data.difficulty - (BASE + data.mastery + faces[0]);
        const pool = shortfall > 0 ? "luck" : "mastery";
        if (regained.length > 0) {
          expect(!cancelled && !isVoided && data.mastery + luck === 0).toBe(true);
          expect(regained).toMatchObject([{ path: `${pool}.value`, by: 1 }]);
        }
        if (cancelled) continue;
        expect([0, shortfall]).toContain(luck);
        due.mastery -= data.mastery;
        due.luck -= luck;
        due[pool] += regained.length;
      }
      expect(points(blind)).toEqual([due.mastery, due.luck]);
      expect(points(blind).every((left) => left >= 0 && left <= MAX)).toBe(true);
    }
  });
  await fc.assert(run, { numRuns: 100 });
  expect([...accepted].sort()).toEqual(["correct", "luck", "roll", "undo", "void"]);
});
