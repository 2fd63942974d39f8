import { describe, expect, it } from "vitest";
import { answer, offerIds, oppose, rowsOf, scene } from "./scene.ts";

describe("an active opposition", () => {
  it("has one opening roll, and a result for each opponent", async () => {
    const { table, gm, player, hero, captain } = scene();
    const raider = table.importActor("raider");
    const [a, b] = ["Raider A", "Raider B"].map((name) => table.placeToken(raider, { name }));
    const opening = await oppose(player.target(captain, a, b).queueDice(5), hero);
    await gm.queueDice(9).take(opening, `answer:resist:${captain}`);
    await gm.queueDice(2).take(opening, `answer:resist:${a}`);
    await gm.take(opening, `pass:${b}`);
    expect(rowsOf(player, opening)).toEqual(["Captain Dravenne wins", "Raider A loses", "Raider B gives way"]);
  });

  it("can be played again after a draw", async () => {
    const { gm, hero, captain } = scene();
    const draw = await answer(gm, await oppose(gm.target(captain).queueDice(6), hero), "Oppose", 5);
    expect(gm.card(draw).verdict!.text).toBe("Draw");
    const again = await answer(gm, draw, "Play it again", 4);
    await gm.click(again, "Give way");
    expect(rowsOf(gm, again)).toEqual(["Captain Dravenne gives way"]);
  });
});

describe("a bidding", () => {
  /** Oriel challenges Ysaure, who answers with these inputs. */
  async function challenge(values: object = {}) {
    const { table, gm, player: two, hero: ysaure } = scene();
    const one = table.join("player2");
    const oriel = table.importActor("oriel", ["player2"]);
    const score = table.actor(oriel).item("fastTalk").id;
    const opening = await oppose(one.target(ysaure), oriel, { score, bidding: true });
    return { table, gm, one, two, oriel, ysaure, duel: await two.take(opening, "answer:resist", values) };
  }

  it("charges Inspirations at once, lets each side bid in turn, and shows their odds", async () => {
    const { table, gm, one, two, ysaure, duel } = await challenge({ inspirations: 1 });
    expect(table.read(ysaure, "inspirations.honour")).toBe(4);
    expect(offerIds(two, duel, "bid")).toEqual([]);
    await one.click(duel, /^Bid 20$/);
    expect(rowsOf(gm, duel)).toEqual([
      expect.stringMatching(/92% to succeed.*to win/),
      expect.stringMatching(/60%.*to succeed.*to win/),
    ]);
  });

  it("has both roll after a pass, and the winner spends the bids with no backlash", async () => {
    const { table, one, two, oriel, ysaure, duel } = await challenge({ inspirations: 1 });
    await one.click(duel, /^Bid 20$/);
    await two.click(duel, /^Bid 25$/);
    await one.click(duel, "Pass");
    await answer(one, duel, "Roll", 6);
    await answer(two, duel, "Roll", 9);
    expect(two.text(duel)).toContain("Oriel Sandrakis wins");
    await one.take(duel, "pick:distress");
    await two.click(await answer(one, duel, "Roll 1d10 Détresse", 7), "Lose 7 Détresse");
    expect(table.read(ysaure, "distress")).toBe(9);
    expect(table.read(oriel, "bank")).toEqual([]);
  });

  it("after five bids has the side that did not open roll first, and lose alone", async () => {
    const { one, two, duel } = await challenge();
    for (const [index, seat] of [one, two, one, two, one].entries()) {
      await seat.click(duel, new RegExp(`^Bid ${20 + 5 * index}$`));
    }
    expect(one.text(duel)).toContain("Ysaure Valcrène rolls first");
    await answer(two, duel, "Roll", 5);
    expect(one.text(duel)).toContain("5 raises to spend");
    expect(offerIds(one, duel, "roll")).toEqual([]);
  });
});
