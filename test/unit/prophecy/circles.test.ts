import { describe, expect, it } from "vitest";
import { circleMoves, leaningAfter } from "../../../src/games/prophecy/rules/circles.ts";
import { pools, swimmer } from "./scene.ts";

describe("the cercles", () => {
  it.each([
    ["dragon", 10, true, "success", [2]],
    ["dragon", 6, true, null, [1]],
    ["dragon", 3, false, null, []],
    ["dragon", 6, null, null, []],
    ["dragon", 1, false, "failure", [-1]],
    ["human", 10, true, "success", [-3, 3]],
    ["human", 10, true, null, [-2, 2]],
    ["human", 3, false, null, [-1, 1]],
  ] as const)("with Dragon announced and %s kept on %i (%s, %s) move by %j", (kept, die, success, critical, moves) => {
    expect(circleMoves("dragon", kept, die, { success, critical }).map(({ by }) => by)).toEqual(moves);
  });

  it.each([
    [2, 9, 1, 2, 10],
    [2, 10, 1, 3, 0],
    [3, 0, -1, 2, 10],
    [5, 9, 3, 5, 10],
    [0, 1, -3, 0, 0],
  ])("at %i and %i cercles, moved by %i, stand at %i and %i", (value, circles, by, newValue, newCircles) => {
    expect(leaningAfter({ value, circles }, by)).toEqual({ value: newValue, circles: newCircles });
  });
});

describe("an announced Tendance", () => {
  function leaner(movesCircles = true) {
    const tendencies = { dragon: { value: 1, circles: 10 }, human: { value: 2, circles: 4 } };
    const made = swimmer({ ...pools(0, 5), tendencies }, { house: { movesCircles } });
    const leanings = () =>
      ["dragon", "human"].flatMap((id) => Object.values(made.table.read(made.blind, `tendencies.${id}`)));
    return { ...made, leanings };
  }

  it("is the strongest unless another is picked, and gives way to the die kept", async () => {
    const { one, swim, leanings } = leaner();
    const card = await swim({ tendencies: true }, 8, 2, 3);
    expect(one.text(card)).toContain("Announced: Homme");
    await one.take(card, "keep:dragon");
    expect(one.text(card)).toContain("Homme −1, Dragon +1 (now at 2)");
    expect(leanings()).toEqual([2, 0, 2, 3]);
    await one.take(card, "undo");
    expect(leanings()).toEqual([1, 10, 2, 4]);
  });

  it("follows a failure that Chance turns", async () => {
    const { one, swim, leanings } = leaner();
    const card = await swim({ tendencies: true, announced: "human" }, 8, 2, 3);
    await one.take(card, "keep:human");
    expect(leanings()).toEqual([1, 10, 2, 4]);
    await one.take(card, "luck");
    expect(leanings()).toEqual([1, 10, 2, 5]);
  });

  it("waits until an opposition is settled", async () => {
    const { gm, one, two, blind, character, leanings } = leaner();
    const rival = character("Rival", "player2", {});
    const card = await two.queueDice(2).roll(rival, "will", { declare: { situation: "active", opponent: blind } });
    const side = await one.queueDice(2, 9, 3).take(card, "answer:side", { tendencies: true });
    await one.take(side, "keep:human");
    expect(leanings()).toEqual([1, 10, 2, 4]);
    await gm.take(card, "settle");
    expect(leanings()).toEqual([1, 10, 2, 5]);
  });

  it("is neither asked for nor followed without the optional rule", async () => {
    const { one, blind, leanings } = leaner(false);
    const dialog = (await one.openRoll(blind, "swimming")).enter({ tendencies: true });
    expect(dialog.control("announced")).toBeUndefined();
    await one.take(await dialog.submit(), "keep:dragon");
    expect(leanings()).toEqual([1, 10, 2, 4]);
  });
});
