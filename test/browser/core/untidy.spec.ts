/** What only a browser shows of play at an untidy table. The rules behind it are tested in `test/unit/untidy`. */
import { attack, stage } from "../faults/stage.ts";
import { cardIn, roll } from "../support/cast.ts";
import { expect, type Seat, test } from "../support/table.ts";

const dialogOf = (seat: Seat) => seat.page.locator(".q-dialog");

/** Opens a roll's dialog, and does not wait for it to close. */
async function openRoll(seat: Seat, actor: string, ref: string) {
  await seat.page.evaluate(({ actor, ref }) => void game.system.api.roll(actor, ref), { actor, ref });
  await expect(dialogOf(seat)).toBeVisible();
  return dialogOf(seat);
}

function itemUuid(seat: Seat, actor: string, slug: string): Promise<string> {
  return seat.page.evaluate(
    ({ actor, slug }) => fromUuidSync(actor).items.find(({ system }) => system.slug === slug).uuid,
    { actor, slug },
  );
}

function drop(seat: Seat, actor: string, item: string) {
  return seat.page.evaluate(
    async ({ actor, item }) => {
      const { element } = await fromUuidSync(actor).sheet.render(true);
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid: item }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { actor, item },
  );
}

test("an open dialog follows a wound, keeps what is being typed, and rolls on Enter after a preset", async ({
  createWorld,
}) => {
  const { gm, hero, join } = await stage(createWorld, "prophecy");
  const player = await join("player1");
  const dialog = await openRoll(player, hero.actor, "swimming");
  await dialog.locator("[name=difficulty]").fill("");
  await expect(dialog.locator(".q-warning")).toContainText("enter a number");
  await dialog.getByRole("button", { name: /Normal/i }).click();
  await expect(dialog.locator(".q-against")).toHaveText("ND 15");
  const modifier = dialog.locator("[name=modifier]");
  await modifier.fill("+2");
  const oddsBefore = await dialog.locator(".q-odds b").innerText();

  await gm.update(hero.actor, { "system.wounds.serious": 1 });
  await expect(dialog.locator(".q-against")).toHaveText("ND 18");
  await expect(dialog.locator(".q-odds b")).not.toHaveText(oddsBefore);
  await expect(modifier).toHaveValue("+2");
  await expect(modifier).toBeFocused();

  await dialog.getByRole("button", { name: /Impossible/i }).click();
  await player.page.keyboard.press("Enter");
  await expect(player.lastMessage.locator(".q-target b")).toHaveText("ND 33");
});

test("a weapon keeps a hand-made skill through renaming, deleting and a gift, and says when it has none", async ({
  createWorld,
}) => {
  const { gm, hero, friend } = await stage(createWorld, "prophecy");
  const addSkill = (actor: string, name: string, value: number) =>
    gm.page.evaluate(
      async ({ actor, item }) => (await fromUuidSync(actor).createEmbeddedDocuments("Item", [item]))[0].uuid,
      { actor, item: { type: "prophecySkill", name, system: { value } } },
    );
  const attackWith = async (actor: string) => cardIn(gm, await roll(gm, actor, "Sword of Ys"));
  const skill = await addSkill(hero.actor, "Fencing", 7);
  const sword = await itemUuid(gm, hero.actor, "sword");
  // Release 1.0 linked to a hand-made skill by its id.
  await gm.update(sword, { name: "Sword of Ys", "system.skill": await gm.read(skill, "id") });

  await gm.update(skill, { name: "Duelling" });
  await expect.poll(() => gm.read(sword, "system.skill")).toBe("Duelling");
  expect(await gm.read(skill, "system.formerNames")).toEqual(["Fencing"]);
  await expect(await attackWith(hero.actor)).toContainText("Duelling 7");

  await addSkill(friend.actor, "DUELLING", 4);
  await drop(gm, friend.actor, sword);
  await gm.page.locator(".q-dialog [data-alternative=copy]").click();
  await gm.page.waitForFunction((actor) => fromUuidSync(actor).items.getName("Sword of Ys"), friend.actor);
  await expect(await attackWith(friend.actor)).toContainText("DUELLING 4");

  await drop(gm, friend.actor, skill);
  await expect.poll(() => gm.notifications()).toContainEqual(expect.stringContaining("already has “DUELLING”"));
  const names = await gm.page.evaluate((actor) => fromUuidSync(actor).items.map(({ name }) => name), friend.actor);
  expect(names.filter((name) => /duelling/i.test(name))).toEqual(["DUELLING"]);

  await gm.closeWindows();
  await gm.delete(skill);
  const notice = "Untrained: the sheet has no skill “Duelling”.";
  const dialog = await openRoll(gm, hero.actor, "Sword of Ys");
  await expect(dialog.locator(".q-notice")).toHaveText(notice);
  await dialog.locator("[type=submit]").click();
  await expect(gm.lastMessage.locator(".q-notice")).toHaveText(notice);
});

test("an NPC's own sheet rolls through a token, and asks which when there are two", async ({ createWorld }) => {
  const gm = await (await createWorld({ game: "prophecy" })).join("gm");
  const base = await gm.importActor("quatuor.prophecy-actors", "renegade");
  const first = await gm.placeToken(base, { name: "Guard" });
  expect(await gm.read(`ChatMessage.${await roll(gm, base, "strength")}`, "system.actor")).toBe(first.actor);

  const second = await gm.placeToken(base, { name: "Guard" });
  await gm.update(first.actor, { "system.wounds.death": 1 });
  await gm.update(second.actor, { "system.wounds.serious": 1 });
  expect(await gm.read(`ChatMessage.${await roll(gm, base, "strength")}`, "system.actor")).toBe(second.actor);
  await expect(await gm.openSheet(base)).toContainText("Its 2 tokens have their own wounds");
  const dialog = await openRoll(gm, base, "strength");
  await expect(dialog.locator("option")).toHaveText([/Guard \(1\).*out of action/, /^\s*Guard \(2\)\s*$/]);
  await dialog.locator("select").press("Enter");
  await expect(dialogOf(gm).locator(".q-against")).toHaveText("ND 18");
});

test("a sheet's header shows conditions, clears those set by hand, and a double click ticks one box", async ({
  createWorld,
}) => {
  const { gm, hero, watchWrites } = await stage(createWorld, "prophecy");
  const sheet = await gm.openSheet(hero.actor);
  const writes = watchWrites();
  await sheet.locator('[role=checkbox][data-path="wounds.light"]').first().dblclick();
  await expect(sheet.locator(".q-conditions li")).toHaveCount(1);
  await expect(sheet.locator(".q-conditions button")).toHaveCount(0);
  await writes(gm);
  expect(await gm.read(hero.actor, "system.wounds.light")).toBe(1);

  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("dead")), hero.actor);
  expect(await roll(gm, hero.actor, "swimming")).toBeNull();
  expect((await gm.notifications()).at(-1)).toMatch(/cannot act: Dead\.$/);
  await sheet.getByRole("button", { name: "Clear: Dead" }).click();
  await expect(sheet.locator(".q-conditions li")).toHaveCount(1);
  expect(await roll(gm, hero.actor, "swimming")).not.toBeNull();
});

test("Foundry's Reveal To Everyone shows an unseen card, outcome and all", async ({ createWorld }) => {
  const { gm, hero, foe, join } = await stage(createWorld, "prophecy");
  const player = await join("player2");
  const card = await attack(gm, foe.actor, hero.token, { mode: "unseen" });
  expect(await player.read(`ChatMessage.${card}`, "visible")).toBe(false);

  await gm.update(`ChatMessage.${card}`, { whisper: [], blind: false });
  await expect(cardIn(gm, card).locator(".q-verdict")).toBeVisible();
  await expect(cardIn(player, card).locator(".q-verdict")).toBeVisible();
});

test("surprise ends with the round and comes back with it, and only an encounter under way counts", async ({
  createWorld,
}) => {
  const { gm, hero, foe } = await stage(createWorld, "loss");
  const combat = await gm.startCombat([hero.token, foe.token], { begin: false });
  const early = await attack(gm, hero.actor, foe.token);
  await expect(cardIn(gm, early).locator(".q-notice")).toContainText("has not begun");

  const isSurprised = () => gm.page.evaluate((uuid) => fromUuidSync(uuid).statuses.has("surprised"), foe.actor);
  await gm.page.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("surprised")), foe.actor);
  await gm.page.evaluate(async () => void (await game.combat.startCombat()));
  expect(await isSurprised()).toBe(true);
  await gm.page.evaluate(async () => void (await game.combat.nextRound()));
  expect(await isSurprised()).toBe(false);
  await gm.page.evaluate(async () => void (await game.combat.previousRound()));
  expect(await isSurprised()).toBe(true);

  await gm.update(combat, { active: false });
  const late = await attack(gm, hero.actor, foe.token);
  await expect(cardIn(gm, late).locator(".q-notice")).toContainText("not the active one");
});

test("a reserve is capped when a house rule lowers it, and Reset asks before it wipes the rules", async ({
  createWorld,
}) => {
  const { gm, hero } = await stage(createWorld, "loss", {
    settings: { "quatuor.lossRules": { inspirationsPerVirtue: 3 } },
  });
  const courage = await gm.read<number>(hero.actor, "system.virtues.courage");
  await gm.update(hero.actor, { "system.inspirations.courage": 3 * courage });
  const stored = () => gm.page.evaluate(() => game.settings.get("quatuor", "lossRules").inspirationsPerVirtue);

  await gm.page.evaluate(() => game.system.api.openPanel());
  await gm.page.locator("[data-do=house]").click();
  await dialogOf(gm).locator("[name=destiny]").fill("4");
  await dialogOf(gm).getByRole("button", { name: "Reset" }).click();
  await dialogOf(gm).filter({ hasText: "cannot be undone" }).getByRole("button", { name: "Cancel" }).click();
  await expect(dialogOf(gm).locator("[name=destiny]")).toHaveValue("4");
  expect(await stored()).toBe(3);

  await dialogOf(gm).getByRole("button", { name: "Reset" }).click();
  await dialogOf(gm).filter({ hasText: "cannot be undone" }).locator("[type=submit]").click();
  await expect.poll(stored).toBe(1);
  await expect.poll(() => gm.read(hero.actor, "system.inspirations.courage")).toBe(courage);
});

test("a new world gets today's house defaults, and one saved by release 1.0 keeps its own", async ({ createWorld }) => {
  async function vitalLevelsIn(settings: Record<string, unknown>) {
    const gm = await (await createWorld({ game: "prophecy", settings })).join("gm");
    await expect.poll(() => gm.page.evaluate(() => game.settings.get("quatuor", "format"))).toBeGreaterThan(0);
    await gm.page.evaluate(() => game.system.api.openPanel());
    await gm.page.locator("[data-do=house]").click();
    return dialogOf(gm).locator("[name=vitalLevels]").inputValue();
  }
  expect(await vitalLevelsIn({})).toBe("2");
  expect(await vitalLevelsIn({ "quatuor.format": 1 })).toBe("1");
});
