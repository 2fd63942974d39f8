import type { Cast } from "../support/cast.ts";
import "./visitor.ts";

/** The settings of a table that uses everything: coins with rates, a gauge, and Nadir's rarer dice. */
export function campaignSettings(id: string): Record<string, unknown> {
  const coins = ["Denier de cuivre", "Sol d’argent", "Couronne d’or"].map((name, index) => ({
    id: `c${index}`,
    name,
    rate: index === 0 ? null : 12,
    isRemoved: false,
  }));
  const gauges = [{ id: "resolve", name: "Détermination", max: 10, startsFull: true, period: "days", perDay: 1 }];
  return {
    [`quatuor.${id}CoinRules`]: { coins },
    [`quatuor.${id}GaugeRules`]: { gauges },
    "quatuor.nadirRules": { initiativeDie: true, destiny: "declared" },
  };
}

/** Runs in the page: gives the characters what some evenings of play would have, and the party its stash. */
export async function furnish({ id, cast }: { id: string; cast: Cast }) {
  const modifiers = [{ kind: "initiative", amount: 1 }];
  const effect = { name: "Bénédiction du voyageur", flags: { quatuor: { effect: { modifiers } } } };
  const experience = [{ id: "first", label: "Le siège de la vieille tour", amount: 40 }];
  const purse = { c0: 140, c1: 25, c2: 3 };
  for (const hero of cast.heroes.map((uuid) => fromUuidSync(uuid))) {
    await hero.update({ system: { purse, experience } });
    await hero.createEmbeddedDocuments("ActiveEffect", [effect]);
  }
  const items = [{ type: `${id}Gear`, name: "Corde de chanvre", system: { quantity: 3 } }];
  await Actor.create({ type: "party", name: "La compagnie", system: { purse }, items });
}

/** Runs in the page: whatever the settings' menus, the panel, and the sheets' other buttons open. Nothing is accepted. */
export async function tourWindows(id: string) {
  for (const [key, { type: Menu }] of game.settings.menus) await visitor.attend(key, new Menu().render(true));

  await game.system.api.openPanel();
  const panel = foundry.applications.instances.get("quatuor-panel");
  await visitor.pressAll("GM", panel);
  await panel.close();

  for (const type of visitor.typesOf("Actor", id)) {
    const sheet = await game.actors.find((actor: any) => actor.type === type).sheet.render(true);
    const show = (dataset: object) => sheet.options.actions.show.call(sheet, {}, { dataset });
    for (let modes = 0; modes < 2; modes++) {
      for (const { dataset } of [...sheet.element.querySelectorAll("[data-pane]")]) {
        await show({ pane: dataset.pane });
        await visitor.pressAll("sheet", sheet);
      }
      await show({ show: "mode" });
    }
    await sheet.close();
  }

  const blank = await Actor.create({ type: `${id}Character`, name: "Anonyme" });
  const guide = await blank.sheet.render(true);
  for (const step of guide.element.querySelectorAll("[data-step]")) {
    await visitor.press(guide, step);
    await visitor.pressAll("sheet", guide);
  }
  await blank.delete();

  for (const item of game.items.filter(({ type }: any) => visitor.isNew(`item ${type}`))) {
    const sheet = await item.sheet.render({ force: true, editing: true });
    await visitor.pressAll("item", sheet);
    await sheet.close();
  }
}

/** Runs in a player's page: their own sheet and the party's, which differ from what the GM is shown. */
export async function tourAsPlayer(hero: string) {
  const party = game.actors.find(({ type }: any) => type === "party");
  for (const actor of [fromUuidSync(hero), party]) {
    const sheet = await actor.sheet.render(true);
    for (const tab of sheet.element.querySelectorAll("[data-pane]")) {
      await visitor.press(sheet, tab);
      await visitor.exhibit(`${actor.type} ${tab.dataset.pane}`, sheet.element);
      await visitor.pressAll(actor.type, sheet);
    }
    await sheet.close();
  }
}
