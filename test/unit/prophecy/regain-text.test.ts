import { describe, expect, it } from "vitest";
import { RECEIPTS_KEPT } from "../../../src/core/engine/actors/log-slots.ts";
import { pools, skill, swimmer } from "./scene.ts";

/** Blind's total is 11 and the die. */
const FAILS = { difficulty: 30 };
const SUCCEEDS = { difficulty: 12 };

describe("a card says what came of its regain", () => {
  it("a point regained, to everyone", async () => {
    const { one, two, swim } = swimmer(pools(3, 2, [7, 5]), { language: "fr" });
    const failed = await swim(FAILS, 3);
    expect(one.text(failed)).toContain("1 point de Chance regagné.");
    expect(two.text(await swim(SUCCEEDS, 3))).toContain("1 point de Maîtrise regagné.");
  });

  it("a pool that was full, even once it no longer is", async () => {
    const { one, blind, swim } = swimmer(pools(7, 2));
    const card = await swim(FAILS, 3);
    await one.adjust(blind, "luck.value", -2);
    expect(one.text(card)).toContain("Chance was already full: nothing regained.");
  });

  it("only the points that the pool had room for", async () => {
    const { one, swim } = swimmer(pools(2, 2, [7, 2]), { house: { masteryRegain: 3 } });
    expect(one.text(await swim(SUCCEEDS, 3))).toContain("3 points of Maîtrise regained.");
    expect(one.text(await swim(SUCCEEDS, 3))).toContain("2 points of Maîtrise regained.");
  });

  it("the same after a night, and once the log has forgotten the roll", async () => {
    const { gm, one, blind, swim } = swimmer(pools(3, 1, [7, 2]));
    const regained = await swim(FAILS, 3);
    const full = await swim(FAILS, 3);
    await gm.clock("night");
    expect(one.text(regained)).toContain("1 point of Chance regained.");
    for (let line = 0; line < RECEIPTS_KEPT; line += 1) await one.adjust(blind, "luck.value", line % 2 ? 1 : -1);
    expect(one.text(regained)).toContain("1 point of Chance regained.");
    expect(one.text(full)).toContain("Chance was already full");
  });

  it("the other pool, when a correction turns the roll", async () => {
    const { gm, one, swim } = swimmer(pools(3, 2, [7, 2]));
    const card = await swim(FAILS, 3);
    await gm.take(card, "correct", SUCCEEDS);
    expect(one.text(card)).toContain("1 point of Maîtrise regained.");
    expect(one.text(card)).not.toContain("already full");
  });

  it("the GM's veto", async () => {
    const { gm, one, swim } = swimmer(pools(3, 1, [7, 2]));
    const card = await swim(FAILS, 3);
    await gm.take(card, "void");
    expect(one.text(card)).toContain("The GM denied the regained points.");
    expect(one.text(card)).not.toContain("Chance regained");
  });

  it("nothing of an NPC's pools, but to the GM", async () => {
    const { table, gm, one } = swimmer();
    const items = [skill("swimming", "Swimming", 3)];
    const npc = table.createActor({ type: "prophecyNpc", system: pools(2, 2), items });
    const card = await gm.queueDice(3).roll(npc, "swimming", { declare: FAILS });
    expect(gm.text(card)).toContain("Chance was already full");
    expect(one.text(card)).toContain("Failure");
    expect(one.text(card)).not.toMatch(/regained|full/);
  });
});
