import { GAMES, roll } from "../support/cast.ts";
import { sweepUnless } from "../support/sweep.ts";
import { expect, test } from "../support/table.ts";
import { findOnSheet } from "../table/party.ts";
import { attack, stage, weaponOf } from "./stage.ts";

const TEXT = `L’Épée d'Œil "><u class=live>x</u> &amp; {name} $&`;

/** Runs in a page: writes the text in every name, and in every free text that is still blank. */
async function writeEverywhere(text) {
  const { StringField, HTMLField } = foundry.data.fields;
  const isFree = (field) => field instanceof StringField && !(field instanceof HTMLField) && !field.choices;
  const changesTo = ({ system }, name) => {
    const blank = Object.entries(system.schema.fields).filter(
      ([key, field]) => isFree(field) && !system[key] && !["slug", "ammunition"].includes(key),
    );
    return { name, system: Object.fromEntries(blank.map(([key]) => [key, text])) };
  };
  for (const actor of game.actors) {
    await actor.update({ ...changesTo(actor, text), "prototypeToken.name": text });
    const items = actor.items.map((item, index) => ({ _id: item.id, ...changesTo(item, `${text} ${index}`) }));
    await actor.updateEmbeddedDocuments("Item", items);
    await actor.createEmbeddedDocuments("ActiveEffect", [{ name: text }]);
  }
  for (const token of canvas.scene.tokens) await token.update({ name: text });
}

/** Runs in a page: from now on, notes each element made from a user's text, and each tooltip that Foundry reads as HTML. */
function watchForMarkup() {
  globalThis.live = new Set();
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('.live, [data-tooltip*="live"], [data-tooltip-html*="live"]'))
      globalThis.live.add(element.parentElement.outerHTML.slice(0, 300));
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

for (const id of GAMES) {
  test(
    `${id}: markup, accents and apostrophes in names and notes stay text, and roll`,
    sweepUnless(id, "loss"),
    async ({ createWorld }) => {
      const { gm, facts, hero, foe } = await stage(createWorld, id, { language: "fr" });
      const { actor } = hero;
      await gm.page.evaluate(watchForMarkup);
      await gm.page.evaluate(writeEverywhere, TEXT);

      const name = await gm.page.evaluate(
        ([uuid, slug]) => fromUuidSync(uuid).items.find(({ system }) => system.slug === slug).name,
        [actor, facts.skill],
      );
      expect(await roll(gm, actor, name.replace("L’Épée d'Œil", "l'epee d’oeil"))).toBeTruthy();
      await expect(gm.lastMessage.locator(".q-card-title")).toHaveText(name);
      // Every token now has this name, so they are numbered.
      await expect(gm.lastMessage.locator(".message-sender")).toHaveText(`${TEXT} (1)`);
      expect(await roll(gm, actor, "<u class=live>nothing</u>")).toBeNull();
      expect(await gm.notifications()).toEqual([expect.stringContaining(TEXT)]);

      await attack(gm, actor, foe.token);
      await gm.page.evaluate(
        async ({ actor, note }) => {
          hands.dice("low");
          await hands.walk(["undo", "cancel", "correct"]);
          const panel = await hands.panel();
          await hands.press(panel, "award", { note });
          const clock = [...panel.element.querySelectorAll("[data-do^=clock]")].map(({ dataset }) => dataset.do);
          for (const action of ["request", ...clock]) await hands.press(panel, action);
          const [pool] = fromUuidSync(actor).system.pools();
          await game.system.api.adjust(actor, pool.path, pool.value > 0 ? -1 : 1, note);
          const sheet = await hands.open(actor);
          await hands.press(sheet, "postItem");
          for (let pass = 0; pass < 2; pass += 1) {
            await hands.visitTabs(sheet);
            sheet.element.querySelector('[data-show="mode"]').click();
          }
          const items = new Map(fromUuidSync(actor).items.map((item) => [item.type, item.uuid]));
          for (const uuid of items.values()) {
            const itemSheet = await hands.open(uuid);
            await itemSheet.render({ editing: true });
            await itemSheet.close();
          }
        },
        { actor, note: TEXT },
      );
      const sheet = await gm.openSheet(actor);
      for (const box of [".q-effects", ".q-experience", ".q-log"]) {
        await expect(await findOnSheet(sheet, box)).toContainText(TEXT);
      }
      await expect(gm.page.locator(".q-member-name").first()).toContainText(TEXT);

      await gm.target(foe.token);
      await gm.page.evaluate(
        ([actor, ref]) => void game.system.api.roll(actor, ref),
        [actor, await weaponOf(gm, actor)],
      );
      await expect(gm.page.locator(".q-dialog")).toContainText(TEXT);
      await gm.closeWindows();
      await gm.startCombat([hero.token, foe.token]);
      await gm.page.evaluate(() => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)));
      await expect((await gm.showTab("combat")).locator(".q-turn").first()).toContainText(TEXT);
      expect(await gm.page.evaluate(() => [...globalThis.live])).toEqual([]);
    },
  );
}
