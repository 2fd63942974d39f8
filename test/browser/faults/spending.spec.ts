import { cardIn, GAMES, poolsOf, roll } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { nearMiss, stage, type Stage } from "./stage.ts";

function openTestDialog({ gm, facts }: Stage, actor: string) {
  const { skill, declare } = facts;
  return gm.page.evaluate(({ actor, skill, declare }) => void game.system.api.roll(actor, skill, { declare }), {
    actor,
    skill,
    declare,
  });
}

async function expectClosingIsFree(scene: Stage) {
  const { gm, hero } = scene;
  const dialog = gm.page.locator(".q-dialog");
  const writes = scene.watchWrites();
  const ways = [
    () => gm.page.keyboard.press("Escape"),
    () => dialog.locator('[data-action="close"]').click(),
    () => dialog.getByRole("button", { name: "Cancel" }).click(),
  ];
  for (const close of ways) {
    await openTestDialog(scene, hero.actor);
    await expect(dialog.locator(":focus")).toHaveCount(1);
    await close();
    await expect(dialog).toHaveCount(0);
  }
  expect(await writes(gm)).toEqual([]);
}

async function expectDoubleClickChargesOnce(scene: Stage) {
  const { gm, facts, hero, friend } = scene;
  const left = async (actor: string) => (await poolsOf(gm, actor))[facts.pool];
  const full = await left(hero.actor);
  const friendPools = await poolsOf(gm, friend.actor);
  const twin = await gm.placeToken(hero.base, { actorLink: false, name: "Twin" });
  const otherTwin = await gm.placeToken(hero.base, { actorLink: false, name: "Other twin" });
  await gm.select(friend.token);

  if (facts.declare) {
    await openTestDialog(scene, twin.actor);
    await gm.page.locator('.q-dialog [name="difficulty"]').fill(String(facts.hard));
    await gm.page.locator(".q-dialog [type=submit]").dblclick();
  } else {
    const card = await nearMiss(scene, gm, twin.actor);
    await cardIn(gm, card).locator(`[data-offer^=${facts.offer}]`).dblclick();
  }
  const spent = facts.countsUpTo ? full + 1 : full - 1;
  await expect.poll(() => left(twin.actor)).toBe(spent);
  await expect(gm.lastMessage.locator(".message-sender")).toHaveText("Twin");
  const card = await gm.lastMessage.getAttribute("data-message-id");
  expect(await gm.read(`ChatMessage.${card}`, "speakerActor.uuid")).toBe(twin.actor);

  // A second charge would be written before this later request is.
  await gm.page.evaluate(({ actor, path, by }) => game.system.api.adjust(actor, path, by), {
    actor: twin.actor,
    path: facts.pool,
    by: full - spent,
  });
  expect([await left(twin.actor), await left(otherTwin.actor), await left(hero.actor)]).toEqual([full, full, full]);
  expect(await poolsOf(gm, friend.actor)).toEqual(friendPools);
}

async function expectEmptiedPoolIsSaid(scene: Stage) {
  const { gm, facts, hero } = scene;
  const dialog = gm.page.locator(".q-dialog");
  if (facts.declare) {
    await openTestDialog(scene, hero.actor);
  } else {
    // A spend that comes after the dice asks first when the point would be wasted.
    const card = await roll(gm, hero.actor, facts.skill, { difficulty: facts.hard });
    await cardIn(gm, card).locator(`[data-offer^=${facts.offer}]`).click();
  }
  await expect(dialog).toHaveCount(1);
  const empty = facts.countsUpTo ? await gm.read(hero.actor, `system.${facts.countsUpTo}`) : 0;
  await gm.update(hero.actor, { [`system.${facts.pool}`]: empty });
  const writes = scene.watchWrites();
  await dialog.locator("[type=submit]").click();
  await expect.poll(() => gm.notifications()).toEqual([expect.stringContaining(facts.poolName)]);
  expect(await writes(gm)).toEqual([]);
}

for (const id of GAMES) {
  const title = `${id}: real buttons charge the token that rolled, once, and on confirmation alone`;
  test(title, sweepUnless(id, "chiaroscuro"), async ({ createWorld }) => {
    const scene = await stage(createWorld, id);
    await test.step("a closed dialog writes nothing", () => expectClosingIsFree(scene));
    await test.step("a double click charges once", () => expectDoubleClickChargesOnce(scene));
    await test.step("a pool emptied meanwhile is said", () => expectEmptiedPoolIsSaid(scene));
  });
}
