import { describe, expect, test, vi } from "vitest";
import { isGoods } from "../../../src/core/engine/goods/stacks.ts";
import { mainWeapon } from "../../../src/core/engine/npcs/preview.ts";
import { NPC_LEVELS, NPC_ROLES } from "../../../src/core/engine/npcs/recipe.ts";
import { npcSource, readyMadeNote } from "../../../src/core/engine/npcs/source.ts";
import { attackChoices } from "../../../src/core/engine/play/attacks.ts";
import { percent } from "../../../src/core/engine/text.ts";
import { valueAt } from "../../../src/core/rules/json.ts";
import { GAMES } from "../../support/games.ts";
import { entryFor } from "../../support/per-game.ts";
import { refusalOf } from "../support/table.ts";
import { npcScene } from "./scene.ts";

/** The best sample fighter among the heroes, the weakest sample foe, and the strongest of human size. */
const SAMPLES = {
  chiaroscuro: { hero: "bastien", thug: "cutthroat", leader: "bravo" },
  nadir: { hero: "maelwen", thug: "brigand", leader: "raider" },
  prophecy: { hero: "maelis", thug: "brigand", leader: "renegade" },
  loss: { hero: "ysaure", thug: "raider", leader: "captain" },
};

// A Loss weapon's facts read the house rules from Foundry's settings.
vi.stubGlobal("game", { settings: { get: (_scope: string, key: string) => (key === "format" ? 0 : {}) } });

/** The dotted paths of all the plain values. */
function pathsIn(value: object, prefix = ""): string[] {
  return Object.entries(value).flatMap(([key, inner]) =>
    typeof inner === "object" ? pathsIn(inner, `${prefix}${key}.`) : [`${prefix}${key}`],
  );
}

describe.each(GAMES)("$id", (game) => {
  const samples = entryFor(game.id, SAMPLES, "SAMPLES");

  test("every kind is stored as its recipe says: armed, in armour, unhurt, with full pools", async () => {
    const { kinds, rules, make, modelOf } = await npcScene(game);
    for (const kind of kinds) {
      const npc = modelOf(make(kind));
      const { system, items } = rules.recipe(kind);
      for (const path of pathsIn(system)) expect(npc.storedAt(path), path).toBe(valueAt(system, path));
      for (const item of npc.items) expect(item.source.system).toMatchObject(items[item.slug]!);
      expect(mainWeapon(npc)!.isEquipped).not.toBe(false);
      expect(npc.items.filter(({ type, isEquipped }) => type.endsWith("Armour") && isEquipped)).toHaveLength(1);
      expect(npc.health.value).toBe(npc.health.max);
      expect(npc.pools().filter(({ isReserve, value, max }) => isReserve && value !== max)).toEqual([]);
    }
  });

  test("each level hits more often, is hit less often and lasts as long as the one below, in every role", async () => {
    const { kinds, make, modelOf, forecast } = await npcScene(game);
    const yardstick = make({ level: "regular", role: "fighter" });
    for (const role of NPC_ROLES) {
      const npcs = kinds.filter((kind) => kind.role === role).map(make);
      for (const [index, weaker] of npcs.slice(0, -1).entries()) {
        const stronger = npcs[index + 1]!;
        expect((await forecast(stronger, yardstick)).hit, role).toBeGreaterThan(
          (await forecast(weaker, yardstick)).hit,
        );
        expect((await forecast(yardstick, stronger)).hit, role).toBeLessThan((await forecast(yardstick, weaker)).hit);
        expect(modelOf(stronger).health.max).toBeGreaterThanOrEqual(modelOf(weaker).health.max);
      }
    }
  });

  test("the levels frame the sample foes, and the best hero can hit and hurt them all", async () => {
    const { table, kinds, make, forecast } = await npcScene(game);
    const hero = table.importActor(samples.hero);
    const edgeOf = async (npc: string) => (await forecast(npc, hero)).hit - (await forecast(hero, npc)).hit;
    const fighters = await Promise.all(NPC_LEVELS.map((level) => edgeOf(make({ level, role: "fighter" }))));
    const [novice, regular, veteran, champion] = fighters as [number, number, number, number];
    const thug = await edgeOf(table.importActor(samples.thug));
    const leader = await edgeOf(table.importActor(samples.leader));
    expect(novice).toBeLessThanOrEqual(thug + 1e-9);
    expect(regular).toBeGreaterThan(thug);
    expect(veteran).toBeCloseTo(leader, 1);
    expect(champion).toBeGreaterThan(leader);

    for (const kind of kinds) {
      const npc = make(kind);
      const { hit, wound } = await forecast(hero, npc);
      expect(hit, JSON.stringify(kind)).toBeGreaterThan(0.05);
      expect(wound).toMatch(/[1-9]\d* (damage|wound level)|(Light|Serious) wound/);
      if (kind.level === "novice" || kind.level === "regular") expect(await edgeOf(npc)).toBeLessThan(-0.2);
    }
  });

  test("in a fight, every kind can use all its weapons and powers, with no missing skill", async () => {
    for (const kind of (await npcScene(game)).kinds) {
      const { table, gm, make, modelOf } = await npcScene(game);
      const hero = table.placeToken(table.importActor(samples.hero, ["player1"]));
      const npc = table.placeToken(make(kind));
      table.startCombat([npc]);
      await gm.queueDice(...(game.id === "nadir" ? [] : [6])).rollInitiative(npc);
      if (game.id === "nadir") await gm.nextTurn();
      const all = await attackChoices(gm.client, modelOf(npc), [modelOf(hero)]);
      // A spare weapon may have to be drawn first.
      const choices = all.filter(({ item }) => item.isEquipped !== false);
      expect(choices.flatMap(({ item, refusal }) => (refusal ? [[item.name, refusal.key]] : []))).toEqual([]);
      expect(choices.some(({ item }) => !isGoods(item))).toBe(kind.role === "caster");
      for (const { item } of choices) {
        const dialog = await gm.target(hero).openRoll(npc, item.id);
        expect(
          dialog.state.notices.filter(({ key }) => key.startsWith("QUATUOR.skill.")),
          item.name,
        ).toEqual([]);
        await dialog.close();
      }

      const power = choices.find(({ item }) => !isGoods(item))?.item;
      const card = await gm.target(hero).roll(npc, (power ?? mainWeapon(modelOf(npc))!).id);
      expect(table.card(card).targets).toMatchObject([{ uuid: hero }]);
      if (kind.role === "archer") expect(table.actor(npc).item("arrows").system.quantity).toBe(19);
    }
  });

  test("as an automatic NPC, every kind defends with no click", async () => {
    for (const kind of (await npcScene(game)).kinds) {
      const { table, gm, make, modelOf } = await npcScene(game);
      table.world.autoNpcs = true;
      const hero = table.placeToken(table.importActor(samples.hero, ["player1"]));
      const npc = table.placeToken(make(kind));
      const player = table.join("player1").target(npc);
      // A narrow hit, which a defence has a chance against.
      const faces = { chiaroscuro: [1, 1, 1, 1], nadir: [6, 6, 6], prophecy: [3], loss: [2] };
      const attack = await player
        .queueDice(...entryFor(game.id, faces, "faces"))
        .roll(hero, mainWeapon(modelOf(hero))!.id);
      await table.playAutomatic(attack, gm, player);
      const defences = table.cards.map((id) => table.card(id)).filter(({ actor }) => actor === npc);
      expect(defences.length, JSON.stringify(kind)).toBeGreaterThan(0);
      expect(defences[0].faces.length).toBeGreaterThan(0);
    }
  });

  test("the dialog shows the odds that the NPC will have, and writes nothing", async () => {
    const { table, open, make, forecast } = await npcScene(game);
    const hero = table.importActor(samples.hero);
    const dialog = (await open([hero])).enter({ name: "  Gaspard ", level: "veteran", role: "archer" });
    expect(dialog.text).toContain("House defaults, not official");
    expect(dialog.view.preview.facts.map(({ text }) => text).join()).toMatch(/bow.*Arrows/is);
    const { forecasts } = dialog.view.preview;
    const source = (await dialog.submit())!;
    expect(table.world.actors()).toHaveLength(1);

    const { hit, wound } = await forecast(make({ level: "veteran", role: "archer" }), hero);
    expect(forecasts).toMatchObject([{ label: table.actor(hero).name, hit: percent(hit), wound }]);
    expect(source.name).toBe("Gaspard");
    expect(readyMadeNote(source.flags)).toMatch(/^Quick NPC \(Archer, .+\): house defaults/);
  });
});

const loss = GAMES.find(({ id }) => id === "loss")!;

test("with no name and no party, it is called after its kind and measured against its like", async () => {
  const dialog = await (await npcScene(loss, { language: "fr" })).open();
  expect(dialog.view.preview.forecasts).toMatchObject([{ label: "Guerrier aguerri" }]);
  expect(await dialog.enter({ role: "brute" }).submit()).toMatchObject({ name: "Colosse aguerri", type: "lossNpc" });
});

test("Loss's lowest level is the sbire, who has no Chant", async () => {
  const dialog = (await (await npcScene(loss)).open()).enter({ level: "novice", role: "caster" });
  expect(await refusalOf(dialog.submit())).toMatch(/has no Chant/);
  expect(await dialog.enter({ role: "archer" }).submit()).toMatchObject({ type: "lossMinion" });
});

test("an item that is gone from the compendium is named", async () => {
  const { rules, catalogue } = await npcScene(loss);
  const without = catalogue.filter(({ system }) => system.slug !== "cutlass");
  const making = async () => npcSource(rules, { level: "regular", role: "fighter" }, without);
  expect(await refusalOf(making())).toContain("“Cutlass”");
});
