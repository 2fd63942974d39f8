import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Draft } from "../../../src/core/engine/index.ts";
import { declareRoll } from "../../../src/core/engine/play/roll.ts";
import { declareOpposition } from "../../../src/games/loss/ui/declare.ts";
import { refusalOf, type Seat } from "../support/table.ts";
import { roll, scene } from "./scene.ts";

const NO_AUTOMATIC = /^An automatic success needs/;
const NO_WITHOUT_ROLL = /^To do without the die/;

function scholarScene() {
  const setup = scene();
  return { ...setup, scholar: setup.table.importActor("nehmi", ["player1"]) };
}

function withData(draft: Draft | null, data: object): Draft | null {
  return draft && { ...draft, data: { ...draft.data, ...data } };
}

/** Posts what the dialog declares with a method that it did not offer, as a macro's hook could. */
function postWith(seat: Seat, actor: string, ref: string, method: string, options: object = {}): Promise<string> {
  const data = method === "automatic" ? { method, free: [], asEffect: 0, banked: [] } : { method };
  return seat.post(actor, async (client, state) => withData(await declareRoll(client, state, ref, options), data));
}

it.each([
  ["history", "automatic", "Automatic success", "15"],
  ["medicine", "withoutRoll", "Succeed without a roll", "20"],
])("%s succeeds with no die by %s", async (talent, method, label, total) => {
  const { player, scholar } = scholarScene();
  const dialog = await player.openRoll(scholar, talent);
  expect(dialog.text).toContain(label);
  expect(player.card(await dialog.submit(method))).toMatchObject({ total, dice: [], verdict: { tone: "success" } });
});

describe("the card refuses an automatic success", () => {
  it("but not in calm, on a Talent, at the usual difficulty", async () => {
    const { player, scholar } = scholarScene();
    expect(player.card(await postWith(player, scholar, "history", "automatic")).total).toBe("15");
  });

  it.each([
    ["on a Vertu", "wisdom", {}],
    ["on the Chant", "gravity-awakening", {}],
    ["on a Talent at 0", "archery", {}],
    ["above a difficulty of 15", "history", { difficulty: 16 }],
    ["at a hidden difficulty", "history", { hidden: true }],
    ["with a declared raise", "history", { declare: { raises: 1 } }],
    ["with an imposed raise", "history", { declare: { imposed: 1 } }],
    ["with an Inspiration", "history", { declare: { inspirations: 1 } }],
  ])("%s", async (_title, ref, options) => {
    const { table, player, scholar } = scholarScene();
    expect(await refusalOf(postWith(player, scholar, ref, "automatic", options))).toMatch(NO_AUTOMATIC);
    expect(table.cards).toEqual([]);
  });

  it("on an attack", async () => {
    const { player, hero } = scene();
    expect(await refusalOf(postWith(player, hero, "cutlass", "automatic"))).toMatch(NO_AUTOMATIC);
  });

  it("on a defence", async () => {
    const { gm, player, hero, captain } = scene();
    const attack = await roll(gm.target(hero), captain, "cutlass", {}, 9);
    player.client.beforeRoll = (...[, draft]: any[]) => {
      Object.assign(draft.data, { method: "automatic", free: [] });
      return true;
    };
    expect(await refusalOf(player.take(attack, "answer:dodge"))).toMatch(NO_AUTOMATIC);
  });

  it("when a fight has begun since the dialog offered it", async () => {
    const { table, player, scholar } = scholarScene();
    const dialog = await player.openRoll(scholar, "history");
    expect(dialog.text).toContain("Automatic success");
    table.startCombat([scholar]);
    expect(await refusalOf(dialog.submit("automatic"))).toBe("This is no longer available.");
    expect(await refusalOf(postWith(player, scholar, "history", "automatic"))).toMatch(NO_AUTOMATIC);
  });
});

describe("the card refuses a success without a roll", () => {
  it.each([
    ["when the scores fall short", { difficulty: 21 }],
    ["with a declared raise", { difficulty: 10, declare: { raises: 1 } }],
    ["at a hidden difficulty", { hidden: true }],
  ])("%s", async (_title, options) => {
    const { player, scholar } = scholarScene();
    expect(await refusalOf(postWith(player, scholar, "medicine", "withoutRoll", options))).toMatch(NO_WITHOUT_ROLL);
  });

  it("against a resistance that the player may not know", async () => {
    const { table, player, scholar, captain } = scholarScene();
    const resisted = () =>
      postWith(player.target(captain), scholar, "medicine", "withoutRoll", { declare: { resists: "faith" } });
    expect(await refusalOf(resisted())).toMatch(NO_WITHOUT_ROLL);
    table.world.showsNpcScores = true;
    expect(player.card(await resisted()).total).toBe("20");
  });

  it("in an opposition", async () => {
    const { player, hero } = scene();
    const posting = player.post(hero, async (client, actor) => {
      const draft = await declareOpposition(client, actor, { stake: "", bidding: false }, {});
      return withData(draft, { method: "withoutRoll", difficulty: 0 });
    });
    expect(await refusalOf(posting)).toMatch(NO_WITHOUT_ROLL);
  });

  it("but not in a fight", async () => {
    const { table, player, scholar } = scholarScene();
    table.startCombat([scholar]);
    expect(player.card(await postWith(player, scholar, "medicine", "withoutRoll")).total).toBe("20");
  });
});

it("accepts on the card exactly the methods that the dialog offers", async () => {
  const cases = fc.record({
    ref: fc.constantFrom("history", "medicine", "archery", "wisdom", "gravity-awakening"),
    method: fc.constantFrom("automatic", "withoutRoll"),
    difficulty: fc.constantFrom(5, 10, 15, 20),
    raises: fc.constantFrom(0, 0, 0, 1),
    inspirations: fc.constantFrom(0, 0, 1),
    isFighting: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ ref, method, isFighting, ...declare }) => {
      const { table, player, scholar } = scholarScene();
      if (isFighting) table.startCombat([scholar]);
      const dialog = await player.openRoll(scholar, ref, { declare });
      const isOffered = dialog.state.alternatives.some(({ id }) => id === method);
      await dialog.close();
      const posting = postWith(player, scholar, ref, method, { declare });
      if (isOffered) expect(player.card(await posting).verdict!.tone).toBe("success");
      else expect(await refusalOf(posting)).toMatch(method === "automatic" ? NO_AUTOMATIC : NO_WITHOUT_ROLL);
    }),
    { numRuns: 60 },
  );
});
