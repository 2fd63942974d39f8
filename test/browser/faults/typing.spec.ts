import { GAMES, roll } from "../support/cast.ts";
import { longSweep, sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { dice, stage, weaponOf } from "./stage.ts";

const UNREADABLE = ["abc", "1,5", "1e2", "1,000", "2d7", "99999999999999999999999", "−9999999"];

/** Runs in a page: types in every input of a sheet, and gives how many there were and what went wrong. */
async function sweepSheet({ uuid, unreadable }) {
  const owner = fromUuidSync(uuid);
  const app = await hands.open(uuid);
  app.element.querySelector('[data-show="mode"][aria-pressed="false"]')?.click();
  await app.render();
  const spellings = [(n) => (n < 0 ? `−${-n}` : `+${n}`), (n) => ` ${n},0 `, (n) => `${n}.0\u00a0`];
  const [faults, seen] = [[], new Set()];
  const notes = previewTable.notifications;
  await hands.visitTabs(app, async () => {
    for (const { name } of [...app.element.querySelectorAll(":is(input, select)[name]:enabled")]) {
      const [, itemId, path] = /^(?:items\.(\w+)\.)?(.*)/.exec(name);
      const find = () => app.element.querySelector(`[name="${name}"]`);
      // One input stands for those that differ only by their item or their last key.
      const family = path.replace(/^(system\.\w+)\..*/, "$1");
      const source = () => foundry.utils.getProperty((owner.items?.get(itemId) ?? owner)._source, path);
      const startsEmpty = /^system\.(adjustments|price)\./.test(path);
      if (source() === undefined && !startsEmpty) faults.push(`${name} is not stored`);
      if (seen.has(family) || !find()?.matches(".q-in-number")) continue;
      seen.add(family);
      const label = find().ariaLabel;
      const enter = async (text) => {
        const [before, told] = [source(), notes.length];
        hands.type(find(), text);
        await hands.until(() => source() !== before || notes.length > told, `“${text}” in ${name}`);
        await app.render();
        return notes[told]?.text;
      };
      const spell = spellings[seen.size % spellings.length];
      let wanted = (source() ?? 0) + 1;
      if (await enter(spell(wanted))) await enter(spell((wanted -= 2)));
      if (source() !== wanted) faults.push(`“${spell(wanted)}” in ${name} gave ${source()}`);
      const bad = unreadable[seen.size % unreadable.length];
      const said = await enter(bad);
      if (!said?.includes(label) || source() !== wanted) faults.push(`“${bad}” in ${name} gave ${source()}: ${said}`);
      if (find().value.replace("−", "-") !== String(wanted)) faults.push(`${name} goes on showing ${find().value}`);
      // A blank empties what may be empty, and is refused anywhere else.
      const isKept = (await enter("  "))?.includes(label) && source() === wanted;
      const isEmptied = source() === null || (path.includes("adjustments") && source() === 0);
      if (!isKept && !isEmptied) faults.push(`a blank in ${name} gave ${source()}`);
    }
    if (/NaN|undefined|\[object/.test(app.element.innerText))
      faults.push(`${owner.name} shows ${app.element.innerText}`);
  });
  await app.close();
  return { inputs: seen.size, faults };
}

/** Runs in a page: types in every number of the open dialog, and gives how many there were and what went wrong. */
async function sweepDialog(unreadable) {
  const app = await hands.until(() => hands.dialog()?.rendered && hands.dialog(), "a dialog");
  app.element.querySelector(".q-dialog-fold[aria-expanded=false]")?.click();
  await app.render();
  const names = [...app.element.querySelectorAll(".q-in-number:enabled")].map(({ name }) => name);
  const faults = [];
  const enter = async (name, text) => {
    hands.type(app.element.querySelector(`[name="${name}"]`), text);
    await app.render();
    const shown = app.element.querySelector(".q-preview").innerText;
    if (/NaN|undefined|Infinity/.test(app.element.innerText)) faults.push(`“${text}” in ${name} shows ${shown}`);
    return shown;
  };
  for (const name of names) {
    const { value } = app.element.querySelector(`[name="${name}"]`);
    for (const [plain, ...others] of [
      ["2", "+2", " 2,0 "],
      ["-2", "− 2"],
      ["", "  "],
    ]) {
      const expected = await enter(name, plain);
      for (const text of others)
        if ((await enter(name, text)) !== expected) faults.push(`“${text}” in ${name} is not ${plain}`);
    }
    for (const text of ["999", "-999"]) await enter(name, text);
    for (const text of unreadable) {
      await enter(name, text);
      if (!app.element.querySelector(".q-warning")) faults.push(`“${text}” in ${name} is not refused`);
    }
    const told = previewTable.notifications.length;
    app.element.querySelector("[type=submit]").click();
    await hands.until(() => previewTable.notifications.length > told, `the refusal of ${name}`);
    await enter(name, value);
  }
  await app.close();
  return { title: app.title, inputs: names.length, faults };
}

for (const id of GAMES) {
  test(
    `${id}: every sheet stores what is typed cleanly, or says why not and keeps its value`,
    sweepUnless(id, "chiaroscuro"),
    async ({ createWorld }) => {
      const { gm, hero } = await stage(createWorld, id);
      const others = await gm.page.evaluate(async (id) => {
        const blanks = (kind) =>
          Object.keys(CONFIG[kind].dataModels).flatMap((type) => (type.startsWith(id) ? { type, name: type } : []));
        const actors = await Actor.createDocuments(blanks("Actor").filter(({ type }) => !type.endsWith("Character")));
        return [...actors, ...(await Item.createDocuments(blanks("Item")))].map(({ uuid }) => uuid);
      }, id);
      await gm.update(hero.actor, { "system.creating": true });
      let inputs = 0;
      for (const uuid of [hero.actor, ...others]) {
        const swept = await gm.page.evaluate(sweepSheet, { uuid, unreadable: UNREADABLE });
        expect.soft(swept.faults).toEqual([]);
        inputs += swept.inputs;
      }
      expect(inputs).toBeGreaterThan(10);
      const stored = () =>
        gm.page.evaluate(() => [...game.actors, ...game.items].map(({ _source }) => [_source.system, _source.items]));
      const typed = await stored();
      await gm.reload();
      expect(await stored(), "nothing is lost on loading").toEqual(typed);
    },
  );

  test(
    `${id}: dialogs, corrections, house rules and macros read numbers as people type them`,
    longSweep(id, "prophecy"),
    async ({ createWorld }) => {
      const { gm, watchWrites, facts, hero, foe } = await stage(createWorld, id);
      const { actor } = hero;
      await dice(gm, "high");
      const total = async (modifier: unknown) => {
        const card = await roll(gm, actor, facts.skill, { modifier, difficulty: " 12,0" });
        return card && gm.read(`ChatMessage.${card}`, "rolls.0.outcome");
      };
      const lowered = await total(-2);
      const raised = await total(2);
      expect(lowered, "the modifier is read at all").not.toEqual(raised);
      expect(await total("− 2")).toEqual(lowered);
      expect(await total("+2")).toEqual(raised);
      expect(await total("two")).toBeNull();
      expect(await gm.notifications()).toEqual([expect.stringContaining("“two” is not a whole number")]);

      await gm.target(foe.token);
      const sheet = await gm.openSheet(actor);
      const rollWithDialog = (ref: string) =>
        gm.page.evaluate(([actor, ref]) => void game.system.api.roll(actor, ref), [actor, ref]);
      const fromPanel = (action: string) =>
        gm.page.evaluate(
          async (action) => (await hands.panel()).element.querySelector(`[data-do=${action}]`).click(),
          action,
        );
      const dialogs = [
        () => rollWithDialog(facts.skill),
        async () => rollWithDialog(await weaponOf(gm, actor)),
        () => gm.lastMessage.locator("[data-offer=correct]").click(),
        () => sheet.locator("[data-do=adjust]").first().click(),
        ...["house", "request", "rest"].map((action) => () => fromPanel(action)),
      ];
      const writes = watchWrites();
      for (const open of dialogs) {
        await open();
        const { title, inputs, faults } = await gm.page.evaluate(sweepDialog, UNREADABLE);
        expect.soft(faults).toEqual([]);
        expect(inputs, `numbers in ${title}`).toBeGreaterThan(0);
      }
      expect(await writes(gm)).toEqual([]);
    },
  );
}

test("house rules store numbers and lists as they were typed", async ({ createWorld }) => {
  const { gm } = await stage(createWorld, "nadir");
  await gm.page.evaluate(async () => (await hands.panel()).element.querySelector("[data-do=house]").click());
  const dialog = gm.page.locator(".q-dialog");
  await dialog.locator("[name=freeMoves]").fill(" +2,0");
  const cell = (index: number) => dialog.locator(`[name="woundPenalties.${index}"]`);
  for (const [index, typed] of ["9", "deux", "4,0"].entries()) {
    await dialog.getByRole("button", { name: "Add a row" }).press("Enter");
    await expect(cell(index + 1)).toBeFocused();
    await gm.page.keyboard.type(typed);
  }
  await dialog.getByRole("button", { name: "Remove the row “Level 2”" }).click();
  await expect(dialog.locator(".q-cells .q-fault")).toHaveText("Penalty (Level 2): “deux” is not a whole number.");
  await dialog.locator("[type=submit]").click();
  await expect(cell(1)).toBeFocused();
  await expect(cell(1)).toHaveValue("deux");
  await cell(1).fill("2");

  await expect(dialog.locator(".q-warning")).toHaveCount(0);
  await cell(1).evaluate((input) => input.scrollIntoView({ block: "end" }));
  await gm.page.keyboard.type("x");
  await expect(dialog.locator(".q-warning")).toBeVisible();
  await expect(cell(1), "the refusal leaves the bottom row in sight").toBeInViewport({ ratio: 0.95 });
  await expect(dialog.locator(".q-cells .q-fault")).toBeInViewport({ ratio: 0.95 });
  await cell(1).fill("2");

  await dialog.locator("[name=disengageCost]").fill("3");
  const changed = dialog.locator(".q-changed", { has: gm.page.locator("[name=disengageCost]") });
  await expect(changed).toContainText("Default: 1");
  await changed.getByRole("button", { name: "Put back" }).press("Enter");
  await expect(dialog.locator("[name=disengageCost]")).toBeFocused();
  await dialog.locator("[type=submit]").click();
  const rules = () => gm.page.evaluate(() => game.settings.get("quatuor", "nadirRules"));
  await expect.poll(rules).toMatchObject({ freeMoves: 2, disengageCost: 1, woundPenalties: [1, 2, 4] });
});
