import { expect, test } from "vitest";
import { summonsOf } from "../../../src/core/engine/index.ts";
import { dismissSeraphin } from "../../../src/games/chiaroscuro/ui/seraphin.ts";
import { gather } from "./scene.ts";

function scene() {
  const gathered = gather("anselme", "orsola");
  const { table, one, hero } = gathered;
  const seraphin = table.importActor("seraphin", ["player1"]);
  table.actor(seraphin).update({ summoner: hero });
  return {
    ...gathered,
    seraphin,
    call: (degree = "simple", face = 6) =>
      one.queueDice(face, face, face, face).roll(hero, "appelDuSeraphin", { declare: { degree } }),
    calls: () => summonsOf(table.actor(hero).system, seraphin).map(({ ends }) => ends),
  };
}

test("a caster with no Séraphin is told so", async () => {
  const { one, hero } = gather("anselme", "orsola");
  expect((await one.openRoll(hero, "appelDuSeraphin")).text).toContain("No Séraphin is bound to you");
});

test("the card names the Séraphin's archetype as the table does, and its undo sends it away", async () => {
  const { table, one, two, call, calls } = scene();
  table.setHouse({ archetype1: "Sentinel" });
  const card = await call();
  expect(two.text(card)).toContain("Watching Séraphin (Sentinel) answers the call. Presence: 2 rounds");
  expect(calls()).toEqual(["rounds"]);
  await one.take(card, "undo");
  expect(calls()).toEqual([]);
});

test("a failure calls nobody, and a second call takes the place of the first", async () => {
  const { call, calls } = scene();
  await call("simple", 1);
  expect(calls()).toEqual([]);
  await call();
  await call("superieur");
  expect(calls()).toEqual(["clock"]);
});

test("it stays for the degree's rounds", async () => {
  const { table, gm, hero, call, calls } = scene();
  table.startCombat([hero]);
  await call();
  await gm.nextRound();
  expect(calls()).toHaveLength(1);
  await gm.nextRound();
  expect(calls()).toEqual([]);
  await gm.previousRound();
  expect(calls()).toHaveLength(1);
});

test("a saved invocation, which has no effect, lasts until it is dismissed", async () => {
  const { table, one, hero, seraphin, call, calls } = scene();
  table.actor(hero).item("appelDuSeraphin").effects.length = 0;
  expect(one.text(await call())).toContain("until it is dismissed");
  expect(calls()).toEqual(["never"]);
  await dismissSeraphin(one.client, table.actor(hero).system, seraphin);
  expect(calls()).toEqual([]);
  await one.undoLogLine(hero);
  expect(calls()).toEqual(["never"]);
});

test("the card says when no token or no GM is there to place it", async () => {
  const { table, gm, one, hero, call } = scene();
  expect(one.text(await call())).toContain("no token on the scene");
  table.placeToken(hero);
  expect(one.card(await call()).notices).toEqual([]);
  gm.leave();
  expect(one.text(await call())).toContain("No GM is connected");
});

test("an NPC's token calls the Séraphin bound to that NPC", async () => {
  const { table, gm, seraphin } = scene();
  const power = table.packItem("appelDuSeraphin", { learnt: true });
  const priest = table.createActor({ type: "chiaroscuroNpc", items: [power] });
  table.actor(seraphin).update({ summoner: priest });
  const dialog = await gm.openRoll(table.placeToken(priest), "appelDuSeraphin");
  expect(dialog.text).toContain("Watching Séraphin");
});
