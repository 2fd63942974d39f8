import { expect, test } from "vitest";
import { blowLands, hitOdds, stopOdds } from "../../../src/games/nadir/rules/defence.ts";
import { odds, resolve, type Test } from "../../../src/games/nadir/rules/test.ts";
import { attack, duel } from "./scene.ts";

const THROWS = 12 ** 3;

/** Every throw of 3d12, gathered by outcome. */
function outcomesOf(rolled: Test) {
  const byMargin = new Map<number, { success: boolean; margin: number; chance: number }>();
  for (let index = 0; index < THROWS; index++) {
    const faces = [1, 12, 144].map((place) => 1 + (Math.floor(index / place) % 12));
    const { success, margin } = resolve(rolled, faces);
    byMargin.set(margin, { success, margin, chance: (byMargin.get(margin)?.chance ?? 0) + 1 / THROWS });
  }
  return [...byMargin.values()];
}

const at = (score: number, more: Partial<Test> = {}): Test => ({ dice: "3d12", score, ...more });

test.each([
  [at(16), at(23)],
  [at(20, { penalty: 2, modifier: -3, destiny: true }), at(15, { penalty: 1, destiny: true })],
  [at(12, { cap: 4 }), at(18, { cap: 2, destiny: true, manifestation: 7 })],
  [at(-5), at(1)],
  [at(40), at(40)],
])("the odds of %o through %o are those of all the throws", (blow, defence) => {
  const defences = outcomesOf(defence);
  for (const rule of ["success", "margin"] as const) {
    let landed = 0;
    for (const thrown of outcomesOf(blow)) {
      const through = defences.filter((answer) => blowLands(thrown, answer, rule));
      const chance = through.reduce((total, answer) => total + answer.chance, 0);
      if (thrown.success) expect(stopOdds(defence, thrown.margin, rule)).toBeCloseTo(1 - chance, 10);
      landed += thrown.chance * chance;
    }
    expect(hitOdds(blow, defence, rule)).toBeCloseTo(landed, 10);
  }
});

test("the forecast goes through the target's best defence, or its passive base", async () => {
  const { table, gm, ward, raider } = duel();
  const dialog = await gm.target(raider).openRoll(ward, "Sword");
  const forecasts = async () => (await dialog.refresh()).state.validate()?.forecasts;
  // His axe parries at 16, and he would dodge at 24.
  expect(await forecasts()).toEqual([
    { label: "raider", hit: odds(at(16)) * (1 - odds(at(16))), wound: "1 wound level" },
  ]);
  table.actor(raider).update({ reacts: false, "wounds.open": 5 });
  expect(await forecasts()).toEqual([{ label: "raider", hit: odds(at(9)), wound: "1 wound level, succumbs" }]);
  table.actor(raider).addItem(table.packItem("mail", { equipped: true }));
  expect(await forecasts()).toMatchObject([{ wound: "the armour stops it all" }]);
});

test("a player gets no forecast against an NPC", async () => {
  const { player, ward, raider } = duel();
  const dialog = await player.target(raider).openRoll(ward, "Sword");
  expect(dialog.state.validate()).toMatchObject({ forecasts: [], odds: odds(at(16)) });
});

test("a defence that must match a margin shows that chance, to those who know the margin", async () => {
  const { gm, player, ward, raider } = duel({ defence: "margin" });
  const card = await attack(gm, raider, "Great axe", [ward], 7, 7, 7);
  expect((await gm.openOffer(card, "answer:parry")).state.validate()?.odds).toBe(odds(at(16 + 5)));
  const secret = await player.openOffer(card, "answer:parry");
  expect(secret.state.validate()?.odds).toBe(odds(at(16)));
  expect(secret.text).toContain("these odds leave that out");
});
