import { attack, stage } from "../faults/stage.ts";
import { cardIn, roll } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";

const showScores = (gm: Seat, isShown: boolean) =>
  gm.page.evaluate(async (isShown) => void (await game.settings.set("quatuor", "showNpcScores", isShown)), isShown);

test("a change of setting redraws every card on screen, however old", async ({ createWorld }) => {
  const { gm, join, foe, facts } = await stage(createWorld, "prophecy");
  const oldest = await roll(gm, foe.actor, facts.skill);
  await gm.page.evaluate(async (id) => {
    const source = game.messages.get(id).toObject();
    await ChatMessage.createDocuments(Array.from({ length: 70 }, () => structuredClone(source)));
  }, oldest);
  const player = await join("player1");
  await expect(player.messages).toHaveCount(71);
  const sum = cardIn(player, oldest).locator(".q-sum");
  const withScores = (await cardIn(gm, oldest).locator(".q-sum").textContent()) ?? "";

  await showScores(gm, true);
  await expect(sum).toHaveText(withScores);
  await showScores(gm, false);
  await expect(sum.filter({ hasText: withScores })).toHaveCount(0);
});

test("a fight counts for a user whose tracker has not been drawn, and who has no game.combat", async ({
  createWorld,
}) => {
  const { gm, join, hero, foe } = await stage(createWorld, "chiaroscuro");
  const combat = await gm.startCombat([hero.token, foe.token]);
  const player = await join("player1");
  await player.page.evaluate(() => void Object.defineProperty(ui.combat, "viewed", { value: null }));
  expect(await player.page.evaluate(() => game.combat)).toBeNull();

  await player.strip.locator("[data-do=initiative]").click();
  await expect(player.strip.locator("[data-do=initiative]")).toHaveCount(0);
  const card = await attack(player, hero.actor, foe.token);
  expect(`Combat.${await player.read<string>(`ChatMessage.${card}`, "system.combat")}`).toBe(combat);
});
