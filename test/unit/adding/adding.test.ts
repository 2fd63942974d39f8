import { describe, expect, test } from "vitest";
import { ADD_ITEM } from "../../../src/core/engine/adding/command.ts";
import { ItemFinder, MOST_SHOWN } from "../../../src/core/engine/adding/finder.ts";
import { GAMES } from "../../support/games.ts";
import { createTable, refusalOf, seededRandom } from "../support/table.ts";

function scene(game = GAMES[0]!) {
  const table = createTable(game);
  const hero = table.createActor({ type: `${game.id}Character`, name: "Ada", owners: ["player1"] });
  const player = table.join("player1");
  const copyOf = (slug: string, system = {}): any => {
    const { source } = table.catalogue().find((item) => item.slug === slug)!;
    return {
      ...source,
      _id: table.world.newId(),
      name: table.packItem(slug).name,
      system: { ...(source.system as object), ...system },
    };
  };
  return {
    table,
    hero,
    player,
    copyOf,
    add: (item) => player.command(hero, ADD_ITEM, { item }),
    quantities: () => table.actor(hero).system.items.map(({ quantity }) => quantity),
  };
}

describe.each(GAMES)("$id", (game) => {
  test("a like stack joins, another does not, and each addition is undone from the log", async () => {
    const { add, copyOf, quantities, player, hero } = scene(game);
    await add(copyOf("arrows"));
    await add(copyOf("arrows"));
    expect(quantities()).toEqual([40]);
    await add(copyOf("arrows", { description: "<p>Poisoned</p>" }));
    expect(quantities().toSorted()).toEqual([20, 40]);
    for (const left of [[40], [20], []]) {
      await player.undoLogLine(hero);
      expect(quantities()).toEqual(left);
    }
  });

  test("a full stack takes no more", async () => {
    const { add, copyOf, quantities } = scene(game);
    await add(copyOf("arrows", { quantity: 990 }));
    await add(copyOf("arrows"));
    expect(quantities().toSorted()).toEqual([20, 990]);
  });

  test("a skill is never added twice, however its name is written", async () => {
    const { table, add, copyOf, hero } = scene(game);
    const { slug } = table.catalogue().find(({ type }) => type.endsWith("Skill"))!;
    const skill = copyOf(slug);
    await add(skill);
    for (const twin of [copyOf(slug), { ...copyOf(slug, { slug: "" }), name: skill.name.toUpperCase() }]) {
      expect(await refusalOf(add(twin))).toContain(skill.name);
    }
    expect(table.actor(hero).system.items).toHaveLength(1);
  });
});

test("another's sheet, another game's item and a broken one are refused", async () => {
  const { table, add, copyOf, hero, quantities } = scene();
  const arrows = copyOf("arrows");
  await refusalOf(table.join("player2").command(hero, ADD_ITEM, { item: arrows }));
  for (const fault of [{ type: `${GAMES[1]!.id}Gear` }, { name: "" }, { system: null }, { _id: 3 }]) {
    await refusalOf(add({ ...arrows, ...fault }));
  }
  expect(quantities()).toEqual([]);
});

describe("the search", () => {
  function finderOf(names: string[], { held = [] as string[], fitting = [] as string[] } = {}) {
    const { table, hero } = scene();
    const type = `${GAMES[0]!.id}Gear`;
    for (const name of held) table.actor(hero).addItem({ type, name });
    const listed = names.map((name) => ({
      uuid: name,
      name,
      img: "",
      origin: "",
      system: { fits: fitting.includes(name) },
    }));
    const finder = new ItemFinder(table.actor(hero).system, type, { fits: true }, listed);
    return { finder, names: (typed: string) => finder.find(typed).shown.map(({ name }) => name) };
  }

  test("ignores case, accents, apostrophes and the order of words, and puts the closest first", () => {
    const { names } = finderOf(["Grande épée", "Épée longue", "Épée", "Œil d’aigle", "Hache"]);
    expect(names("EPEE")).toEqual(["Épée", "Épée longue", "Grande épée"]);
    expect(names(" longue  epe")).toEqual(["Épée longue"]);
    expect(names("oeil d'a")).toEqual(["Œil d’aigle"]);
    expect(names("(.*)z")).toEqual([]);
  });

  test("offers first what fits the list, and last what the sheet has, unless that is what was typed", () => {
    const { finder, names } = finderOf(["Arc", "Arc long", "Bâton"], { held: ["arc"], fitting: ["Bâton"] });
    expect(names("")).toEqual(["Bâton", "Arc long", "Arc"]);
    expect(finder.find("arc").shown).toMatchObject([{ name: "Arc", isHeld: true }, { isHeld: false }]);
  });

  test("among 5,000 items, shows a page and finds any one first by its name", () => {
    const random = seededRandom(18);
    const all = Array.from({ length: 5000 }, (_, index) => `Épée n° ${index}`);
    const { finder, names } = finderOf(all);
    expect(finder.find("epee").more).toBe(5000 - MOST_SHOWN);
    for (let round = 0; round < 10; round++) {
      const index = Math.floor(random() * all.length);
      expect(names(`EPEE N ${index}`)[0]).toBe(all[index]);
    }
  });
});
