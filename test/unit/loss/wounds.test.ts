import { expect, it } from "vitest";
import { DENY_DEATH } from "../../../src/games/loss/cards/commands.ts";
import { refusalOf } from "../support/table.ts";
import { answer, roll, scene } from "./scene.ts";

/** Ysaure, already so wounded, takes 10 more from a sbire. */
async function struck(wounds: number) {
  const setup = scene();
  const { table, gm, player, hero } = setup;
  table.actor(hero).update({ wounds });
  const attack = await roll(gm.target(hero), table.importActor("raider"), "Short sword", {}, 9);
  await player.click(attack, "Take the hit");
  const damage = await answer(gm, attack, "Roll damage", 9);
  await player.click(damage, "Apply 10 damage");
  return { ...setup, damage };
}

it("a Fatal wound calls at once for a test to stay conscious, without its penalty", async () => {
  const { gm, player, hero, damage, statusesOf } = await struck(25);
  expect(statusesOf(hero)).toEqual(["fatal"]);
  expect(gm.text(await answer(player, damage, "Stay conscious"))).toContain("Stays conscious");
});

it("Destin denies a death, and leaves the wound Fatal", async () => {
  const { table, player, hero, damage, statusesOf } = await struck(35);
  expect(statusesOf(hero)).toEqual(["dead"]);
  await player.click(damage, "Deny death");
  expect(statusesOf(hero)).toEqual(["fatal"]);
  expect(table.pools(hero)).toMatchObject({ destiny: 0, wounds: 39 });
});

it("each Instant calls for the test again, and a failure is a faint", async () => {
  const { table, gm, player, hero, statusesOf } = await struck(25);
  table.actor(hero).update({ traits: { strength: 7 } });
  await answer(player, await gm.clock("instant"), "Stay conscious", 1, 5);
  expect(statusesOf(hero)).toEqual(["fatal", "unconscious"]);
});

it("Destin denies a death with no card too, but only a death and only while there is some", async () => {
  const { table, player, hero, statusesOf } = scene();
  expect(await refusalOf(player.command(hero, DENY_DEATH))).toBe("There is no death to deny.");
  table.actor(hero).update({ wounds: 40 });
  await player.command(hero, DENY_DEATH);
  expect(statusesOf(hero)).toEqual(["fatal"]);
  table.actor(hero).update({ wounds: 40 });
  expect(await refusalOf(player.command(hero, DENY_DEATH))).toBe("No point of Destin is left.");
});
