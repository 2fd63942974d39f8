import { importCast, roll, skillOf } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";
import { measureHouseChange, putAwayScenes } from "./scenes.ts";

const statusesOf = (seat: Seat, token: string) =>
  seat.page.evaluate((token) => [...fromUuidSync(token).actor.statuses].sort(), token);

/** Calls a method of a token's actor, as the token HUD does. */
const hud = (seat: Seat, token: string, method: string, ...args: unknown[]) =>
  seat.page.evaluate(async ({ token, method, args }) => void (await fromUuidSync(token).actor[method](...args)), {
    token,
    method,
    args,
  });

test("the token HUD's bar and statuses go by the rules, and a copy has its own number and no log", async ({
  createWorld,
}) => {
  const table = await createWorld({ game: "chiaroscuro" });
  const gm = await table.join("gm");
  const [foe] = (await importCast(gm, "chiaroscuro")).foes;
  const place = (hidden = false) => gm.placeToken(foe, { actorLink: false, name: "Guard", hidden });
  const [first, lurker, second] = [await place(), await place(true), await place()];
  const nameOnCard = async (actor: string) =>
    gm.read(`ChatMessage.${await roll(gm, actor, await skillOf(gm, actor))}`, "speaker.alias");
  const isStored = (token: string) => async () => (await gm.read<string>(token, "flags.quatuor.namesake.token")) ?? "";
  expect(await nameOnCard(second.actor)).toBe("Guard (2)");

  await hud(gm, first.token, "modifyTokenAttribute", "health", -3, false, true);
  await (await gm.showTab("actors")).locator(`[data-uuid="${first.actor}"] .entry-name`).click({ button: "right" });
  await gm.page.getByRole("menuitem", { name: "Edit Bar" }).click();
  await gm.window.getByRole("textbox").fill("-2");
  await gm.page.keyboard.press("Enter");
  await expect.poll(() => gm.read(first.actor, "system.health.value")).toBe(-5);
  expect(await gm.read(first.actor, "system.receipts.1")).toMatchObject({ note: "QUATUOR.bar.note" });
  await expect.poll(() => statusesOf(gm, first.token)).toHaveLength(1);
  const [status] = await statusesOf(gm, first.token);
  await hud(gm, first.token, "toggleStatusEffect", status);
  await gm.update(await gm.read(first.actor, "effects.contents.0.uuid"), { disabled: true });
  expect(await statusesOf(gm, first.token)).toEqual([status]);
  expect(await gm.notifications()).toEqual(Array(2).fill(expect.stringContaining("comes from wounds")));

  const copy = await gm.page.evaluate(async (token) => {
    const [copy] = await canvas.scene.createEmbeddedDocuments("Token", [fromUuidSync(token).toObject()]);
    return { token: copy.uuid, actor: copy.actor.uuid, id: copy.id };
  }, first.token);
  expect(await gm.read(copy.actor, "system")).toMatchObject({ health: { value: -5 }, receipts: [] });
  expect(JSON.stringify(await gm.read(copy.token, "_source.delta"))).not.toContain(gm.userId);
  await hud(gm, copy.token, "modifyTokenAttribute", "health", 99, true, true);
  await expect.poll(() => statusesOf(gm, copy.token)).toEqual([]);
  await expect.poll(isStored(copy.token)).toBe(copy.id);
  await gm.delete(first.token);
  await gm.update(lurker.token, { hidden: false });
  const names = [await nameOnCard(second.actor), await nameOnCard(copy.actor), await nameOnCard(lurker.actor)];
  expect(names).toEqual(["Guard (2)", "Guard (3)", "Guard (4)"]);
  await expect.poll(() => gm.read(lurker.token, "object.nameplate.text")).toBe("Guard (4)");
});

test("a house rule prepares only the actors in use, leaves none stale, and raises no dead", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "loss" })).join("gm");
  const [hero] = (await importCast(gm, "loss")).heroes;
  const near = await gm.placeToken(hero, { actorLink: false });
  const [[corpse, wounded]] = await putAwayScenes(gm, hero, 30, 2);
  await hud(gm, corpse, "toggleStatusEffect", "dead");
  await hud(gm, wounded, "modifyTokenAttribute", "health", -11, true, true);
  await expect.poll(() => statusesOf(gm, wounded)).toEqual(["serious"]);
  await gm.reload();
  await hud(gm, corpse, "update", { "system.notes": "<p>Fell here.</p>" });
  const maxBefore = await gm.read(wounded, "actor.system.health.max");

  const { prepared, inUse } = await measureHouseChange(gm, "lossRules", { levelPoints: 5 });
  expect(prepared).toBe(inUse);
  const max = await gm.read(near.actor, "system.health.max");
  expect(max).not.toBe(maxBefore);
  expect(await gm.read(corpse, "actor.system.health.max")).toBe(max);
  expect(await gm.read(wounded, "actor.system.health.max")).toBe(max);
  await expect.poll(() => statusesOf(gm, wounded)).toEqual(["grave"]);
  expect(await statusesOf(gm, corpse)).toEqual(["dead"]);
});
