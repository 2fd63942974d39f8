import fc from "fast-check";
import { expect, test } from "vitest";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { CHARACTERISTICS, sideOf } from "../../../src/games/chiaroscuro/rules/index.ts";
import { createTable, refusalOf, type TableSetup } from "../support/table.ts";

function parangon(obscur: number, setup: TableSetup = {}) {
  const table = createTable(chiaroscuro, setup);
  const hero = table.createActor({
    type: "chiaroscuroCharacter",
    name: "Livia",
    owners: ["player1"],
    system: { characteristics: { acuite: 4 }, aspect: { clair: 5, obscur } },
    items: [{ type: "chiaroscuroSkill", name: "Observation", system: { rank: 5, characteristic: "acuite" } }],
  });
  return { table, hero, player: table.join("player1") };
}

test("the dialog shows the odds with and without a point", async () => {
  const { hero, player } = parangon(1);
  const dialog = await player.openRoll(hero, "Observation");
  const { odds, ladder } = dialog.enter({ difficulty: 22 }).view.preview;
  expect(odds.text).toBe("25.8%");
  expect(ladder).toMatchObject([{ label: "With a point of Obscur Aspect (1 left)", text: "85.4%" }]);
});

test("a Parangon's failure is turned by an Obscur point, then undone, with no GM online", async () => {
  const { table, hero, player } = parangon(1);
  const card = await player.queueDice(1, 2, 3, 6).roll(hero, "Observation", { difficulty: 22 });
  expect(player.text(card)).toContain("1 →3 2 →3 3 6 19");
  expect(player.text(card)).toContain("turns the failure");

  await player.take(card, "aspect:obscur");
  expect(player.card(card)).toMatchObject({ total: "23", verdict: { text: "Success" } });
  expect(table.read(hero, "aspect")).toEqual({ clair: 5, obscur: 0 });
  expect(table.read(hero, "spent")).toEqual({ clair: 0, obscur: 1 });

  await player.take(card, "undo");
  expect(player.card(card)).toMatchObject({ total: "19", verdict: { text: "Failure" } });
  expect(table.read(hero, "aspect.obscur")).toBe(1);
  expect(table.read(hero, "spent.obscur")).toBe(0);
});

test("a double click spends one point", async () => {
  const { table, hero, player } = parangon(2);
  const card = await player.queueDice(1, 2, 3, 6).roll(hero, "Observation", { difficulty: 22 });
  await Promise.allSettled([player.take(card, "aspect"), player.take(card, "aspect")]);
  expect(table.read(hero, "aspect.obscur")).toBe(1);
});

test("an empty pool is refused", async () => {
  const { hero, player } = parangon(0);
  const card = await player.roll(hero, "Observation");
  expect(await refusalOf(player.take(card, "aspect:obscur"))).toBe("No point of Obscur Aspect left.");
});

test("a point that would not be enough asks first, and costs nothing when the player gives up", async () => {
  const { table, hero, player } = parangon(0);
  const card = await player.queueDice(1).roll(hero, "aura");
  const dialog = await player.openOffer(card, "aspect:clair");
  expect(dialog.text).toContain("would not be enough");
  await dialog.close();
  expect(table.read(hero, "aspect.clair")).toBe(5);
});

test("a correction that makes the point needless refunds it", async () => {
  const { table, hero, player } = parangon(0);
  const gm = table.join("gm");
  const card = await player.queueDice(4).roll(hero, "vigueur");
  await player.take(card, "aspect:clair");
  expect(table.read(hero, "aspect")).toEqual({ clair: 4, obscur: 0 });

  await gm.take(card, "correct", { difficulty: 7 });
  expect(table.read(hero, "aspect.clair")).toBe(5);
  expect(player.card(card).verdict?.text).toBe("Success");
});

test.each([
  [2, "then came back (d6: 2)", 5],
  [3, "is lost (d6: 3)", 4],
])("when the house returns a point on 2 or less, a %i counts as spent and %s", async (face, fate, left) => {
  const { table, hero, player } = parangon(0, { house: { aspectReturn: 2 } });
  const card = await player.queueDice(4, face).roll(hero, "intellect");
  await player.take(card, "aspect:clair");
  expect(player.text(card)).toContain(fate);
  expect(table.read(hero, "spent.clair")).toBe(1);
  expect(table.read(hero, "aspect.clair")).toBe(left);
});

test("on any roll, one point of the characteristic's side doubles it, and its undo leaves no trace", async () => {
  const anyScore = fc.integer({ min: 1, max: 7 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...CHARACTERISTICS), anyScore, fc.nat(), async (id, score, seed) => {
      const { table, hero, player } = parangon(5, { seed });
      table.actor(hero).update({ [`characteristics.${id}`]: score });
      const pools = table.pools(hero);
      const card = await player.roll(hero, id);
      const before = player.card(card);

      await player.take(card, "aspect");
      expect(Number(player.card(card).total)).toBe(Number(before.total) + score);
      expect(table.pools(hero)).toEqual({ ...pools, [`aspect.${sideOf(id)}`]: 4 });
      expect(player.offers(card).map((offer) => offer.id)).toEqual(["undo"]);

      await player.take(card, "undo");
      expect(player.card(card)).toEqual(before);
      expect(table.pools(hero)).toEqual(pools);
    }),
    { numRuns: 40 },
  );
});
