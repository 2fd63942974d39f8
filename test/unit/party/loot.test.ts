import { describe, expect, test } from "vitest";
import { lootDraft } from "../../../src/core/engine/party/loot.ts";
import { chiaroscuro } from "../../../src/games/chiaroscuro/index.ts";
import { loss } from "../../../src/games/loss/index.ts";
import { GAMES } from "../../support/games.ts";
import { refusalOf } from "../support/table.ts";
import { partyScene } from "./scene.ts";

function battlefield(game) {
  const scene = partyScene(game);
  const { table } = scene;
  const items = [
    { type: `${game.id}Weapon`, name: "Club", system: {} },
    { type: `${game.id}Weapon`, name: "Claws", system: { natural: true } },
    { type: `${game.id}Gear`, name: "Nail", system: { quantity: 3 } },
    { type: `${game.id}Gear`, name: "Bolt", system: { quantity: 0 } },
    { type: `${game.id}Skill`, name: "Lurking", system: {} },
  ];
  const base = table.createActor({ type: `${game.id}Npc`, name: "Thug", system: { purse: { c0: 4, c2: 1 } }, items });
  function fallen(token = {}): string {
    const uuid = table.placeToken(base, token);
    table.actor(uuid).setStatus("dead", true);
    return uuid;
  }
  return { ...scene, base, fallen };
}

const CARRIED = ["Bolt×0", "Claws×1", "Club×1", "Nail×3"];

describe.each(GAMES)("$id", (game) => {
  test("one card empties the fallen into the stash, and is undone whole", async () => {
    const { table, gm, party, base, fallen, gather, stacksOf, purseOf, lootable } = battlefield(game);
    const dead = [fallen(), fallen()];
    const standing = table.placeToken(base);
    const card = await gather();
    expect(table.cards).toEqual([card]);
    expect(stacksOf(party)).toEqual(["Club×2", "Nail×6"]);
    expect(table.world.actor(party)!.items).toHaveLength(2);
    expect(purseOf(party)).toEqual([8, 0, 2]);
    for (const uuid of dead)
      expect([stacksOf(uuid), purseOf(uuid)]).toEqual([
        ["Bolt×0", "Claws×1"],
        [0, 0, 0],
      ]);
    for (const uuid of [base, standing]) expect([stacksOf(uuid), purseOf(uuid)]).toEqual([CARRIED, [4, 0, 1]]);
    expect(lootable()).toEqual([]);

    await gm.take(card, "undo");
    expect([stacksOf(party), purseOf(party)]).toEqual([[], [0, 0, 0]]);
    for (const uuid of dead) expect([stacksOf(uuid), purseOf(uuid)]).toEqual([CARRIED, [4, 0, 1]]);
    expect(lootable()).toHaveLength(2);
  });

  test("nothing is gathered twice, even by a second GM who clicked at the same time", async () => {
    const { table, party, fallen, gather, stacksOf, purseOf, lootable } = battlefield(game);
    fallen();
    const sameClick = lootDraft(lootable(), party);
    await gather();
    expect(await refusalOf(gather())).toBe("No fallen foe in sight has anything left to gather.");
    await refusalOf(table.join("gm2").post("", () => sameClick));
    expect([stacksOf(party), purseOf(party)]).toEqual([
      ["Club×1", "Nail×3"],
      [4, 0, 1],
    ]);
  });

  test("a hidden NPC is never named, and a player gathers nothing", async () => {
    const { player, party, fallen, gather, lootable } = battlefield(game);
    fallen({ name: "Assassin", hidden: true });
    expect(await refusalOf(player.post(party, () => lootDraft(lootable(), party)))).toMatch(/./);
    const card = await gather(lootable());
    expect(player.text(card)).toContain("Club");
    expect(player.text(card)).not.toMatch(/Assassin|Thug/);
  });

  test("the defeated are looted, but neither characters nor the players’ companions", () => {
    const { table, heroes, base, lootable } = battlefield(game);
    const companion = table.createActor({ type: `${game.id}Npc`, owners: ["player1"] });
    for (const uuid of [heroes[0], companion]) {
      table.actor(uuid).update({ purse: { c0: 1 } });
      table.actor(uuid).setStatus("dead", true);
    }
    const beaten = table.placeToken(base);
    table.startCombat([beaten]).combatants[0].defeated = true;
    expect(lootable().map(({ uuid }) => uuid)).toEqual([beaten]);
  });

  test("the sample opponents leave gear, and the beasts nothing", () => {
    const { table, lootable } = partyScene(game);
    const foes = table.samples.filter(({ type }) => /Npc|Minion/.test(type));
    const slugs = new Map(foes.map(({ slug }) => [table.importActor(slug), slug]));
    for (const uuid of slugs.keys()) table.actor(uuid).setStatus("dead", true);
    const looted = lootable().map(({ uuid }) => slugs.get(uuid));
    expect(looted).toEqual([...slugs.values()].filter((slug) => !/wolf|beast/i.test(slug)));
    expect(looted.length).toBeGreaterThan(1);
  });
});

test("someone who is only stunned has not fallen", () => {
  const { table, base, lootable } = battlefield(loss);
  const thug = table.actor(table.placeToken(base));
  thug.setStatus("stunned", true);
  expect(lootable()).toEqual([]);
  thug.setStatus("unconscious", true);
  expect(lootable()).toHaveLength(1);
});

test("a Séraphin that has a summoner keeps its sword", () => {
  const { table, heroes, lootable } = partyScene(chiaroscuro);
  const seraphin = table.actor(table.importActor("seraphin"));
  seraphin.setStatus("dead", true);
  expect(lootable()).toHaveLength(1);
  seraphin.update({ summoner: heroes[0] });
  expect(lootable()).toEqual([]);
});
