import { expect, it } from "vitest";
import { loss } from "../../../src/games/loss/index.ts";
import { createTable } from "../support/table.ts";

const WEAPONS = { ysaure: "cutlass", tarek: "bow", oriel: "dagger", nehmi: "pistol" };

it("a round of four heroes against eight sbires asks the GM only to roll initiative, attack and pass", async () => {
  const table = createTable(loss);
  table.world.autoNpcs = true;
  const gm = table.join("gm");
  const player = table.join("player1");
  const weapons = new Map(
    Object.entries(WEAPONS).map(([slug, weapon]) => [table.placeToken(table.importActor(slug, ["player1"])), weapon]),
  );
  const heroes = [...weapons.keys()];
  const raider = table.importActor("raider");
  const sbires = Array.from({ length: 8 }, () => table.placeToken(raider, { metres: 5 }));
  const seatOf = (actor: string) => (heroes.includes(actor) ? player : gm);
  table.startCombat([...heroes, ...sbires]);
  for (const actor of [...heroes, ...sbires]) await seatOf(actor).rollInitiative(actor);

  async function settle(attack: string) {
    for (;;) {
      await table.playAutomatic(attack, gm, player);
      const [next] = table.awaited(attack);
      if (!next) return;
      expect(heroes).toContain(next.actor);
      await player.take(next.card, next.offers[0]);
    }
  }

  // One click rolls every NPC's initiative, and each sbire is given a target once.
  let gmClicks = 1 + sbires.length;
  for (let row = table.rows.find(({ current }) => current); row; row = table.rows.find(({ current }) => current)) {
    const { actor, rank } = row;
    const seat = seatOf(actor);
    const weapon = weapons.get(actor) ?? "Short sword";
    const foes = (seat === gm ? heroes : sbires).filter((foe) => !table.actor(foe).system.incapacity());
    const foe = foes[Math.max(0, sbires.indexOf(actor)) % foes.length];
    if (seat === gm) gmClicks += 1;
    if (!foe || rank! < (seat === gm ? 2 : 3)) await seat.act(actor, "pass");
    else await settle(await seat.target(foe).roll(actor, weapon));
  }
  expect(gmClicks).toBeGreaterThan(20);
  expect(gmClicks).toBeLessThanOrEqual(50);
});
