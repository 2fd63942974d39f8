import { describe, expect, test } from "vitest";
import { afterRest } from "../../../src/core/rules/recovery.ts";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { loss } from "../../../src/games/loss/index.ts";
import { nadir } from "../../../src/games/nadir/index.ts";
import { prophecy } from "../../../src/games/prophecy/index.ts";
import { GAMES } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { gaugeOf, pathOf, shareGauges } from "../gauges/scene.ts";
import { createTable, refusalOf, seededRandom } from "../support/table.ts";
import { pressDays, setRates } from "./scene.ts";

interface Facts {
  hero: string;
  /** The pools that heal, each with a move that harms it. The first is a wound. */
  harms: Record<string, number>;
  death: object;
  /** One that the wounded hero can both pass and fail. */
  difficulty: number;
}

const FACTS: Record<string, Facts> = {
  chiaroscuro: { hero: "ysaure", harms: { "health.value": -9 }, death: { "health.value": -10 }, difficulty: 5 },
  nadir: {
    hero: "maelwen",
    harms: { "wounds.open": 2, "wounds.compensated": 1 },
    death: { "wounds.open": 13 },
    difficulty: nadir.test.difficulty,
  },
  prophecy: {
    hero: "maelis",
    harms: { "wounds.scratch": 2, "wounds.serious": 1 },
    death: { "wounds.death": 1, "wounds.light": 1 },
    difficulty: 2,
  },
  loss: { hero: "ysaure", harms: { wounds: 9, distress: -7 }, death: { wounds: 40 }, difficulty: 15 },
};

function scene(game) {
  const facts = entryFor(game.id, FACTS, "FACTS of test/unit/days/days.test.ts");
  const table = createTable(game);
  const [gm, player] = [table.join("gm"), table.join("player1")];
  const hero = table.importActor(facts.hero, ["player1"]);
  async function hurt() {
    for (const [path, by] of Object.entries(facts.harms)) await gm.adjust(hero, path, by);
  }
  const pass = (days: number, values = {}) => pressDays(table, gm, { days, ...values });
  const open = () => gm.open(() => pressDays(table, gm));
  const line = (track: string) => `altered.${hero.replace(".", "-")}.${track}`;
  /** Its pools, and the days that it has in hand. */
  const state = () => [
    table.pools(hero),
    Object.entries(table.read(hero, "restedDays"))
      .filter(([, days]) => days)
      .sort(),
  ];
  return { facts, table, gm, player, hero, hurt, pass, open, line, state };
}

test("however a rest is cut up, it heals the same and leaves the same days in hand", () => {
  const random = seededRandom(17);
  const upTo = (most: number) => Math.floor(random() * (most + 1));
  for (let run = 0; run < 2000; run += 1) {
    const pace = { amount: upTo(4), days: Array.from({ length: 1 + upTo(3) }, () => 1 + upTo(9)) };
    const start = { harm: upTo(20), rested: upTo(3) };
    const rests = Array.from({ length: 1 + upTo(4) }, () => 1 + upTo(9));
    const inParts = rests.reduce((state, days) => afterRest(pace, state, days), start);
    expect(inParts).toEqual(
      afterRest(
        pace,
        start,
        rests.reduce((a, b) => a + b),
      ),
    );
  }
});

describe.each(GAMES)("$id", (game) => {
  test("with no rate nothing heals, and the window says so", async () => {
    const { facts, table, hero, hurt, open } = scene(game);
    await hurt();
    const [wound] = Object.keys(facts.harms);
    const before = table.read(hero, wound);
    const dialog = (await open()).enter({ days: 30, ...(game.id === "nadir" && { hasOption: false }) });
    expect(dialog.text).toContain("No rate is set for");
    expect(dialog.inSight.some((name) => name.startsWith("rates."))).toBe(true);
    await dialog.submit();
    expect(table.read(hero, wound)).toBe(before);
  });

  test("two rests come to the same as one as long, and undoing them gives all back", async () => {
    for (let seed = 1; seed <= 12; seed += 1) {
      const random = seededRandom(seed * 7919);
      const draw = () => 1 + Math.floor(random() * 5);
      const [first, second] = seed === 1 ? [2, 3] : [draw(), draw()];
      const [whole, cut] = [scene(game), scene(game)];
      await setRates(whole.table, game, draw);
      Object.assign(cut.table.world.settings, whole.table.world.settings);
      const hunger = gaugeOf("Hunger", { period: "days", perDay: draw(), drains: true, max: 20 });
      for (const { table, hurt } of [whole, cut]) {
        shareGauges(table, hunger);
        await hurt();
      }
      const before = cut.state();
      await whole.pass(first + second);
      const cards = [await cut.pass(first), await cut.pass(second)];
      expect(cut.state()).toEqual(whole.state());
      expect(cut.state()).not.toEqual(before);
      for (const card of cards.toReversed()) await cut.gm.take(card, "undo");
      expect(cut.state()).toEqual(before);
    }
  });

  test("enough days make whole, and the dead stay as they are", async () => {
    const { facts, table, gm, hero, hurt, pass, state } = scene(game);
    await setRates(table, game, () => 2);
    const whole = state();
    await hurt();
    await pass(99);
    expect(state()).toEqual(whole);
    table.actor(hero).update({ ...facts.death });
    const dead = state();
    expect(gm.text(await pass(99))).toContain("Beyond the help of rest");
    expect(state()).toEqual(dead);
  });

  test("a healer's success adds days, a failure nothing, and the roll can be undone", async () => {
    const { facts, table, gm, player, hero, hurt, pass, state } = scene(game);
    await setRates(table, game, () => 3);
    await hurt();
    const twin = scene(game);
    await setRates(twin.table, game, () => 3);
    await twin.hurt();
    await twin.pass(4);
    const [wound] = Object.keys(facts.harms);

    const card = await pass(1, { healer: hero, careDays: 3, difficulty: facts.difficulty });
    const untended = state();
    expect(table.join("player2").offers(card)).toEqual([]);
    const outcomes = new Set<boolean>();
    for (let tries = 0; tries < 60 && outcomes.size < 2; tries += 1) {
      const roll = await player.take(card, "care");
      const succeeds = game.powers!.hasResisted(table.card(roll))!;
      outcomes.add(succeeds);
      expect(player.text(card)).toContain("Tended by");
      expect(table.read(hero, wound)).toBe(succeeds ? twin.table.read(twin.hero, wound) : untended[0][wound]);
      expect(player.offers(card)).toEqual([]);
      await gm.take(roll, "undo");
      expect(state()).toEqual(untended);
    }
    expect([...outcomes].sort()).toEqual([false, true]);
    expect(twin.table.read(twin.hero, wound)).not.toBe(untended[0][wound]);
  });

  test("effects that count rounds end, and come back with an undo", async () => {
    const { table, gm, hero, open } = scene(game);
    table.actor(hero).addEffect({ name: "Blessing", ends: "rounds", rounds: 3 });
    table.actor(hero).addEffect({ name: "Curse", ends: "never" });
    const names = () =>
      table
        .actor(hero)
        .effects.map(({ _source }) => _source.name)
        .sort();
    const dialog = await open();
    expect(dialog.text).toContain("Blessing ends");
    const card = await dialog.submit();
    expect(names()).toEqual(["Curse"]);
    await gm.take(card, "undo");
    expect(names()).toEqual(["Blessing", "Curse"]);
  });
});

describe("the window", () => {
  test("rates typed there are used at once, kept, and then folded away", async () => {
    const { table, gm, hero, hurt, open } = scene(loss);
    await hurt();
    const distress = table.read(hero, "distress");
    const dialog = (await open()).enter({
      days: "5",
      "rates.wounds.points": "1",
      "rates.distress.points": "2",
      "rates.distress.days": "3",
    });
    expect(dialog.text).not.toContain("No rate");
    const card = await dialog.submit();
    expect(gm.text(card)).toMatch(/5 days pass.*−5.*Détresse \+2.*2 days of rest out of 3/);
    expect([table.read(hero, "wounds"), table.read(hero, "distress")]).toEqual([4, distress + 2]);
    expect((await open()).inSight.filter((name) => name.startsWith("rates."))).toEqual([]);
  });

  test("the rates can be saved with no card", async () => {
    const { table, hero, hurt, open, pass } = scene(chiaroscuro);
    await hurt();
    const hurtTo = table.read(hero, "health.value");
    await (await open()).enter({ "rates.vitality.points": 2 }).submit("rates");
    expect([table.cards, table.read(hero, "health.value")]).toEqual([[], hurtTo]);
    await pass(2);
    expect(table.read(hero, "health.value")).toBe(hurtTo + 4);
  });

  test("an altered line heals just that much, and a blank one follows the rate again", async () => {
    const { table, hero, hurt, open, line } = scene(loss);
    await setRates(table, loss, () => 1);
    await hurt();
    const dialog = (await open()).enter({ days: 5, [line("wounds")]: "10" });
    expect(dialog.refusal).toMatch(/0.*9/);
    expect(dialog.enter({ [line("wounds")]: "" }).text).toContain("−5");
    await dialog.enter({ [line("wounds")]: " 2 " }).submit();
    expect(table.read(hero, "wounds")).toBe(7);
  });

  test.each(["0", "-3", "x", "", "1000", "1,5"])("%j days are refused", async (days) => {
    const { hurt, open } = scene(prophecy);
    await hurt();
    expect((await open()).enter({ days }).refusal).toContain("Number of days");
  });

  test("a healer is refused until the GM says what a success is worth", async () => {
    const { table, hero, hurt, open } = scene(prophecy);
    await setRates(table, prophecy, () => 3);
    await hurt();
    expect((await open()).enter({ healer: hero }).refusal).toContain("Days gained on a success");
  });

  test("a player cannot let days pass", async () => {
    const { table, player } = scene(prophecy);
    await refusalOf(pressDays(table, player));
    expect(table.cards).toEqual([]);
  });
});

test("the GM cancels the days and the healer's roll in one click", async () => {
  const { table, gm, player, hero, hurt, pass, state } = scene(loss);
  await setRates(table, loss, () => 2);
  await hurt();
  const before = state();
  const card = await pass(1, { healer: hero, careDays: 4, difficulty: 5 });
  const roll = await player.queueDice(8).take(card, "care");
  expect(player.text(roll)).not.toMatch(/resist/i);
  expect(table.read(hero, "wounds")).toBe(5);
  await gm.take(card, "cancel");
  expect(state()).toEqual(before);
});

test("a healer's late success does not revive someone who has died since", async () => {
  const { facts, table, gm, hero, hurt, pass } = scene(chiaroscuro);
  const healer = table.importActor("anselme");
  await setRates(table, chiaroscuro, () => 2);
  await hurt();
  const card = await pass(1, { healer, careDays: 4, difficulty: 2 });
  table.actor(hero).update({ ...facts.death });
  const roll = await gm.queueDice(6).take(card, "care");
  expect(chiaroscuro.powers!.hasResisted(table.card(roll))).toBe(true);
  expect(table.read(hero, "health.value")).toBe(-10);
  await gm.take(roll, "undo");
  expect(table.read(hero, "health.value")).toBe(-10);
});

describe("days in hand", () => {
  test("those of a wound healed by other means do not count for the next", async () => {
    const { table, gm, hero, pass } = scene(prophecy);
    await gm.adjust(hero, "wounds.serious", 1);
    await pass(9, { "rates.serious.days": 10 });
    await gm.adjust(hero, "wounds.serious", -1);
    await gm.adjust(hero, "wounds.serious", 1);
    await pass(9);
    expect(table.read(hero, "wounds.serious")).toBe(1);
    await pass(1);
    expect(table.read(hero, "wounds.serious")).toBe(0);
  });

  test("a rest that a later one builds on is undone after it", async () => {
    const { gm, hero, pass } = scene(prophecy);
    await gm.adjust(hero, "wounds.serious", 1);
    const first = await pass(2, { "rates.serious.days": 10 });
    await pass(3);
    expect(await refusalOf(gm.take(first, "undo"))).toContain("Days pass");
  });
});

describe("what each game adds", () => {
  test("Prophecy's levels heal side by side, and its pools refill as at night, an NPC's too", async () => {
    const { table, gm, player, hero, hurt, pass } = scene(prophecy);
    const npc = table.createActor({ type: "prophecyNpc", name: "Spy", system: { luck: { value: 0, max: 2 } } });
    const luck = table.read(hero, "luck.value");
    await hurt();
    await gm.adjust(hero, "luck.value", -1);
    const spend = table.actor(hero).system.receipts.at(-1).key;
    table.actor(hero).addEffect({ name: "Ward", ends: "clock", period: "night" });
    const card = await pass(5, { "rates.scratch.days": 2, "rates.serious.days": 10 });
    expect(table.pools(hero)).toMatchObject({ "wounds.scratch": 0, "wounds.serious": 1, "luck.value": luck });
    expect([table.read(npc, "luck.value"), table.actor(hero).effects]).toEqual([2, []]);
    expect(player.text(card)).toMatch(/5 days of rest out of 10.*Chance full/);
    expect(player.text(card)).not.toContain("Spy");
    await gm.undoLogLine(hero, spend);
    expect(table.read(hero, "luck.value"), "the books of Chance are closed").toBe(luck);
  });

  test("Nadir's highest level heals first, in its own time, and compensations end unless unticked", async () => {
    const { table, gm, hero, hurt, open, pass } = scene(nadir);
    await hurt();
    table
      .actor(hero)
      .addEffect({ name: "March", ends: "clock", period: "night", modifiers: [{ kind: "condition", ref: "fatigue" }] });
    const levels = "rates.levels.daysByLevel";
    const dialog = (await open()).enter({ days: 5, hasOption: false });
    dialog.enter({ [`${levels}.0`]: "1", [`add:${levels}`]: true });
    expect(dialog.refusal).toBe("Days (Level 2): enter a number.");
    const kept = await dialog.enter({ [`${levels}.1`]: "2", [`add:${levels}`]: true, [`${levels}.2`]: "4" }).submit();
    expect(table.read(hero, "wounds")).toEqual({ open: 1, tested: 0, compensated: 1 });
    expect([table.read(hero, "restedDays.levels"), table.read(hero, "strains")]).toEqual([1, []]);
    await gm.take(kept, "undo");
    await pass(6);
    expect(table.read(hero, "wounds")).toEqual({ open: 1, tested: 0, compensated: 0 });
  });

  test("Loss's days end the Scène, and not the Épisode", async () => {
    const { table, gm, hero, pass } = scene(loss);
    await gm.adjust(hero, "inspirations.courage", -1);
    const left = table.read(hero, "inspirations.courage");
    table.actor(hero).setStatus("grabbed");
    for (const period of ["scene", "episode"]) table.actor(hero).addEffect({ name: period, ends: "clock", period });
    await pass(3);
    expect(table.actor(hero).effects.map(({ _source }) => _source.name)).toEqual(["episode"]);
    expect([table.read(hero, "inspirations.courage"), [...table.actor(hero).statuses]]).toEqual([left, []]);
  });

  test("Chiaroscuro's days count for a brewer who is whole, and allow another learning roll", async () => {
    const { table, hero, pass } = scene(chiaroscuro);
    table.actor(hero).update({ restOwed: 6 });
    const lore = table.actor(hero).addItem(table.packItem("coeurDeChene", { triesLeft: 0 }));
    await pass(2, { "rates.vitality.points": 2 });
    expect([table.read(hero, "restOwed"), lore.system.triesLeft]).toEqual([2, 1]);
  });

  test("the party's rations go down by the day", async () => {
    const { table, gm, pass } = scene(loss);
    const rations = gaugeOf("Rations", { max: 30, period: "days", drains: true, perDay: 4 });
    const party = table.createActor({ type: "party", name: "The party", system: { ownGauges: [rations] } });
    expect(gm.text(await pass(5))).toContain("Rations −20");
    await pass(5);
    expect(table.pools(party)[pathOf("Rations")]).toBe(0);
  });
});

test.each(GAMES)("$id: in the window, those to whom the days do nothing share one line", async (game) => {
  const { table, hurt, open } = scene(game);
  for (const name of ["Bea", "Cyd"]) table.createActor({ type: `${game.id}Character`, name });
  await hurt();
  const dialog = await open();
  expect(dialog.control("untouched")?.hint).toBe("Bea, Cyd");
  await dialog.close();
});
