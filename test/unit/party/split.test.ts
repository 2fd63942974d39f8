import { describe, expect, test } from "vitest";
import { declareSplit } from "../../../src/core/engine/party/split.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { GAMES } from "../../support/games.ts";
import { refusalOf, seededRandom } from "../support/table.ts";
import { partyScene } from "./scene.ts";

function treasury(game, [c0, c1, c2]: number[], rates: (number | null)[] = []) {
  const scene = partyScene(game, rates);
  const { table, gm, party, heroes } = scene;
  table.actor(party).update({ purse: { c0, c1, c2 } });
  const split = (present = heroes) =>
    gm.post("", (client) => {
      const all = heroes.map((uuid) => client.world.actor(uuid)!);
      return declareSplit(client, client.world.actor(party), { all, present });
    });
  return { ...scene, split, open: (present = heroes) => gm.open(() => split(present)) };
}

describe.each(GAMES)("$id", (game) => {
  test("with no rates each coin is divided by itself, the rest stays, and one undo gives all back", async () => {
    const { table, gm, party, heroes, open, purseOf } = treasury(game, [7, 2, 4]);
    const dialog = await open();
    expect(dialog.control("makesChange")).toBeUndefined();
    expect(dialog.text).toContain("3 shares, each of 1 Gold, 2 Copper.");
    expect(dialog.text).toContain("The party keeps 1 Gold, 2 Silver, 1 Copper.");
    const card = await dialog.submit();
    expect(table.cards).toEqual([card]);
    expect([party, ...heroes].map(purseOf)).toEqual([
      [1, 2, 1],
      [2, 0, 1],
      [2, 0, 1],
      [2, 0, 1],
    ]);
    await gm.take(card, "undo");
    expect([party, ...heroes].map(purseOf)).toEqual([
      [7, 2, 4],
      [0, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ]);
  });
});

test("with rates what cannot be divided is changed, unless the GM says not to", async () => {
  const { party, heroes, open, purseOf } = treasury(prophecy, [0, 0, 4], [10, 10]);
  const dialog = await open();
  expect(dialog.enter({ makesChange: false }).text).toContain("each of 1 Gold. The party keeps 1 Gold.");
  await dialog.enter({ makesChange: true }).submit();
  expect([party, ...heroes].map(purseOf)).toEqual([
    [1, 0, 0],
    [3, 3, 1],
    [3, 3, 1],
    [3, 3, 1],
  ]);
});

test("the absent get nothing, and the GM can keep some back", async () => {
  const { party, heroes, open, purseOf } = treasury(prophecy, [0, 10, 5]);
  const dialog = await open(heroes.slice(0, 2));
  await dialog.enter({ "amount.c1": " 6 ", "amount.c2": "0" }).submit();
  expect([party, ...heroes].map(purseOf)).toEqual([
    [0, 4, 5],
    [0, 3, 0],
    [0, 3, 0],
    [0, 0, 0],
  ]);
});

test("a split that cannot be made says why", async () => {
  expect(await refusalOf(treasury(prophecy, [0, 0, 0]).split())).toBe("The party’s purse has no coin to split.");
  const dialog = await treasury(prophecy, [2, 0, 0]).open();
  expect(dialog.refusal).toBe("That is too little to give each a coin.");
  expect(dialog.enter({ among: [] }).refusal).toBe("Tick at least one character.");
  const rich = await treasury(prophecy, [9, 0, 0]).open();
  expect(rich.enter({ "amount.c0": "12" }).refusal).toMatch(/9/);
});

test("an open dialog follows the purse", async () => {
  const { table, party, heroes, open, purseOf } = treasury(prophecy, [9, 0, 0]);
  const dialog = await open();
  table.actor(party).update({ purse: { c0: 4 } });
  await dialog.submit();
  expect([party, heroes[0]].map(purseOf)).toEqual([
    [1, 0, 0],
    [1, 0, 0],
  ]);
});

test("shares are equal, no worth is made or lost, and what stays is what the preview said", async () => {
  const random = seededRandom(17);
  const below = (bound: number) => Math.floor(random() * bound);
  for (let run = 0; run < 60; run += 1) {
    const rates = [0, 1].map(() => (below(4) === 0 ? null : 2 + below(19)));
    const before = [3 + below(40), below(12), below(12)];
    const { party, heroes, open, purseOf } = treasury(prophecy, before, rates);
    const present = heroes.slice(below(3));
    const dialog = await open(present);
    const preview = dialog.text;
    await dialog.submit();

    // A coin with no rate is given a worth that no number of lower coins reaches.
    const silver = rates[0] ?? 1e4;
    const worthOf = ([c0, c1, c2]: number[]) => c0 + c1 * silver + c2 * silver * (rates[1] ?? 1e4);
    const share = purseOf(present[0]);
    const left = purseOf(party);
    for (const uuid of present) expect(purseOf(uuid)).toEqual(share);
    expect(worthOf(left) + present.length * worthOf(share)).toBe(worthOf(before));
    if (rates.every(Boolean)) expect(worthOf(left)).toBeLessThan(present.length);
    const kept = ["Copper", "Silver", "Gold"].flatMap((name, rank) => (left[rank] ? `${left[rank]} ${name}` : []));
    expect(preview).toContain(kept.length > 0 ? `keeps ${kept.toReversed().join(", ")}.` : "Nothing stays");
  }
});
