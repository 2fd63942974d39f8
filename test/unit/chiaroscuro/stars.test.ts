import { expect, test } from "vitest";
import { draftOf } from "../../../src/core/engine/index.ts";
import { CHANCE_CALL } from "../../../src/games/chiaroscuro/cards/types.ts";
import { declareSign } from "../../../src/games/chiaroscuro/ui/declare.ts";
import { refusalOf } from "../support/table.ts";
import { gather } from "./scene.ts";

/** The stars are unkind to Orsola and kind to Ysaure. */
async function seance() {
  const scene = gather("ysaure", "orsola");
  return { ...scene, horoscope: await scene.gm.queueDice(1, 6).clock("openSeance") };
}

test("opening the séance draws a horoscope for each character's sign", async () => {
  const { table, one, hero, ally, horoscope } = await seance();
  expect(one.text(horoscope)).toMatch(/Orsola.*Intellect −1 Ysaure.*Agilité \+1/);
  expect(table.read(hero, "horoscope")).toBe(1);
  expect(table.read(ally, "horoscope")).toBe(-1);
});

test("ending the séance clears every horoscope", async () => {
  const { table, gm, hero, ally } = await seance();
  await gm.clock("closeSeance");
  expect(table.read(hero, "horoscope")).toBe(0);
  expect(table.read(ally, "horoscope")).toBe(0);
});

test("a Chance roll takes the horoscope, no wound and no Aspect", async () => {
  const { table, gm, two, ally } = await seance();
  table.actor(ally).update({ "health.value": 13 });
  const call = await gm.clock("chance", { difficulty: 4 });
  const roll = await two.queueDice(5).click(call, "Try your luck");
  expect(two.card(roll).total).toBe("4");
  expect(two.offers(roll).map(({ id }) => id)).toEqual(["undo"]);
  expect(gm.text(call)).toContain("Orsola Brumaire Success");
});

test("the GM's call for Chance offers each likelihood with the house's difficulty", async () => {
  const { gm } = gather("ysaure", "orsola");
  const dialog = await gm.open(() => gm.clock("chance"));
  expect(dialog.control("difficulty")?.options?.map(({ value }) => value)).toEqual([2, 3, 4, 5, 6]);
  expect(dialog.state.valueAt("difficulty")).toBe(4);
  expect(dialog.text).toContain("Uncertain");
});

test("a call for Chance needs someone to roll, in its dialog and on its card", async () => {
  const { gm } = gather("ysaure", "orsola");
  const emptyCall = () => draftOf(CHANCE_CALL, { event: "", difficulty: 4 });
  expect(await refusalOf(gm.clock("chance", { who: [] }))).toBe("Pick at least one character.");
  expect(await refusalOf(gm.post("", emptyCall))).toBe("Pick at least one character.");
});

test("a sign is drawn once", async () => {
  const { one, hero } = gather("ysaure", "orsola");
  expect(await refusalOf(one.post(hero, declareSign))).toBe("The sign is already drawn.");
});
