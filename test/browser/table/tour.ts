import type { Lot } from "../import/lots.ts";
import type { Cast } from "../support/cast.ts";
import "./gallery.ts";

/** Runs in the page: every tab of every kind of actor, played, edited and being created, and every kind of item. */
export async function tourSheets(id: string) {
  const show = (sheet: any, dataset: object) => sheet.options.actions.show.call(sheet, {}, { dataset });
  const valuesOf = (sheet: any, name: string) =>
    [...sheet.element.querySelectorAll(`[data-${name}]`)].map((button) => button.dataset[name]);
  const typesOf = (name: string) => Object.keys(CONFIG[name].dataModels).filter((type) => type.startsWith(id));

  for (const type of typesOf("Actor")) {
    const actor = game.actors.find((sample: any) => sample.type === type) ?? (await Actor.create({ type, name: type }));
    const sheet = await actor.sheet.render(true);
    await document.fonts.ready;
    for (const mode of ["play", "edit"]) {
      // The frame draws the notes and the log alike for every kind of actor.
      const panes = valuesOf(sheet, "pane").slice(0, mode === "play" && type.endsWith("Character") ? undefined : -1);
      for (const pane of panes) {
        await show(sheet, { pane });
        gallery.add(`${type} ${mode} ${pane}`, sheet.element);
      }
      await show(sheet, { show: "mode" });
    }
    await sheet.close();
  }

  const blank = await Actor.create({ type: `${id}Character`, name: "Anonyme" });
  const guide = await blank.sheet.render(true);
  for (const step of valuesOf(guide, "step")) {
    await show(guide, { step });
    gallery.add(`guide ${step}`, guide.element);
  }
  await blank.delete();

  const npc = await Actor.create({ type: `${id}Npc`, name: "Anonyme" });
  const npcSheet = await npc.sheet.render(true);
  await npcSheet.options.actions.run.call(npcSheet, { detail: 1 }, npcSheet.element.querySelector("[data-do=addItem]"));
  const picker = document.querySelector<HTMLElement>(".q-picker")!;
  const shown = async (selector: string) => {
    while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
    return document.querySelector<HTMLElement>(selector)!;
  };
  await shown(".q-picker [data-uuid]");
  gallery.add("picker", picker);
  const search = picker.querySelector("input")!;
  search.value = "e";
  search.dispatchEvent(new Event("input", { bubbles: true }));
  await shown(".q-picker [data-uuid][aria-selected=true]");
  gallery.add("picker searched", picker);
  await foundry.applications.instances.get(picker.id).close();
  await npc.delete();

  ui.sidebar.changeTab("actors");
  (await shown(".q-npc-button")).click();
  ui.sidebar.changeTab("chat");
  const dialog = (await shown(".q-dialog .q-stat-block")).closest<HTMLElement>(".q-dialog")!;
  gallery.add("quick NPC", dialog);
  await foundry.applications.instances.get(dialog.id).submit();
  const readyMade = (await shown("[data-key=ready-made]")).closest<HTMLElement>(".q-sheet")!;
  gallery.add("quick NPC's sheet", readyMade);
  await foundry.applications.instances.get(readyMade.id).document.delete();

  const examples = await game.packs.get(`quatuor.${id}-items`).getDocuments();
  for (const type of typesOf("Item")) {
    const example = examples.find((item: any) => item.type === type);
    const sheet = await (await Item.create(example.toObject())).sheet.render(true);
    gallery.add(type, sheet.element);
    await sheet.close();
  }
}

/** Runs in the page: the Import window, empty, with every fate of a row, and on its other tabs. */
export async function tourImport({ id, lot }: { id: string; lot: Lot }) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const find = (selector: string) => document.querySelector<any>(`#quatuor-import ${selector}`);
  async function shown(selector: string) {
    while (!find(selector) || !find(".q-import-body[aria-busy=false]")) await nextFrame();
  }
  async function exhibit(name: string, selector: string) {
    await shown(selector);
    gallery.add(`import ${name}`, document.querySelector<HTMLElement>("#quatuor-import")!);
  }
  function enter(name: string, value: string, event: string) {
    find(`[name=${name}]`).value = value;
    find(`[name=${name}]`).dispatchEvent(new Event(event, { bubbles: true }));
  }

  ui.sidebar.changeTab("items");
  document.querySelector<HTMLElement>("#items .q-import-button")!.click();
  ui.sidebar.changeTab("chat");
  await exhibit("empty", ".q-import-help");
  enter("text", lot.skills.split("\n").slice(0, 3).join("\n"), "input");
  await exhibit("skills", ".q-import-row");
  find("[data-do=confirm]").click();
  await shown(".q-import-last");

  await game.system.api.importText("Nom;Quantité\nCorde;1\nTorche;1", { as: `${id}Gear` });
  enter("text", "Nom;Quantité;Odeur\nCorde;2;a\nTorche;1;b\nSac;1;c\nsac;2;d\nPelle;trop;e", "input");
  await shown("[name=type]");
  enter("type", `${id}Gear`, "change");
  await exhibit("every fate", ".q-import-row ins");
  enter("text", "", "input");
  enter("text", lot.npcs.split("\n").slice(0, 3).join("\n"), "input");
  enter("place", "newPack", "change");
  await exhibit("NPCs for a new compendium", "[role=alert]");

  find("[data-do=pane][data-id=export]").click();
  await shown("[name=exportType]");
  enter("exportType", `${id}Npc`, "change");
  await exhibit("export", "tbody tr");
  find("[data-do=pane][data-id=list]").click();
  await exhibit("list", ".q-import-skills");
  await foundry.applications.instances.get("quatuor-import").close();
}

/** Runs in the page: presses each kind of button once, accepts every dialog, and follows the cards' offers. */
export async function tourPlay({ id, cast, tokens }: { id: string; cast: Cast; tokens: string[] }) {
  const { api } = game.system;
  const nextFrame = () => new Promise(requestAnimationFrame);
  let seed = 7;
  CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;

  async function attend(name: string, action: Promise<unknown>) {
    let isOver = false;
    void action.finally(() => (isOver = true));
    for (let count = 0; !isOver; await nextFrame()) {
      const dialog = document.querySelector<HTMLFormElement>(".q-dialog:has(.q-root):not([data-toured])");
      if (!dialog) continue;
      dialog.dataset.toured = "true";
      gallery.add(`dialog ${name} ${count++}`, dialog);
      const isRefused = dialog.querySelector(".q-preview .fa-ban") !== null;
      const app = foundry.applications.instances.get(dialog.id);
      if (dialog.querySelector(".q-dialog-fold[aria-expanded=false]")) {
        await app.options.actions.fold.call(app);
        // A window that has grown is moved back on the screen as the next frame is drawn.
        for (let frame = 0; frame < 2; frame++) await nextFrame();
        gallery.add(`dialog ${name} ${count} unfolded`, dialog);
      }
      if (!isRefused) await app.submit();
      // A dialog that refuses its answer stays open.
      if (dialog.isConnected) await app.close();
    }
  }

  const pressed = new Set<string>();
  const isNew = (name: string) => !pressed.has(name) && pressed.add(name);
  const SKIPPED = /^(portrait|addItem|undo|refund|open|hide|defeat|remove|sample|import|npc|deleteEffect|editEffect)$/;

  async function pressAll(place: string, app: any, action: string, kindOf = (_button: HTMLElement) => "") {
    for (const button of app.element.querySelectorAll(`[data-action=${action}]:not([aria-disabled=true])`)) {
      const name = `${place} ${button.dataset.do} ${kindOf(button)}`;
      if (SKIPPED.test(button.dataset.do) || !isNew(name)) continue;
      await attend(name, app.options.actions[action].call(app, { detail: 1 }, button));
      await followCards();
    }
  }

  /** A card as the log shows it: alone, or in its block, which is seen folded and open. */
  async function exhibitCard(message: any, name: string) {
    await ui.chat.updateMessage(message);
    const own = document.querySelector<HTMLElement>(`[data-message-id="${message.id}"] .q-card`)!;
    const blocks = [...document.querySelectorAll<HTMLElement>(`.q-card[data-block="${own.dataset.block}"]`)];
    const newest = own.dataset.block ? game.messages.get(blocks.at(-1)!.dataset.card) : message;
    if (newest !== message) await ui.chat.updateMessage(newest);
    const card = document.querySelector<HTMLElement>(`[data-message-id="${newest.id}"] .q-card`)!;
    const fold = card.querySelector<HTMLDetailsElement>(".q-fold");
    if (fold && !fold.open) gallery.add(`${name} folded ${fold.parentElement!.className}`, card);
    for (const menu of card.querySelectorAll("details")) menu.open = true;
    gallery.add(name, card);
  }

  /** The strip follows the world a moment late, so each look of it is caught as it is drawn. */
  const strip = document.querySelector<HTMLElement>(".q-strip")!;
  new MutationObserver(() => {
    const newest = [...strip.querySelectorAll(".q-question")].at(-1);
    const offer = newest?.querySelector<HTMLElement>("[data-offer]")?.dataset.offer?.split(":")[0];
    if (newest && !strip.hidden) gallery.add(`strip ${newest.className} ${offer}`, strip);
  }).observe(strip, { childList: true, subtree: true });

  let followed = 0;
  async function followCards() {
    for (; followed < game.messages.size; followed++) {
      const message = game.messages.contents[followed];
      const exhibit = (name: string) => exhibitCard(message, `card ${message.type} ${name}`);
      await exhibit("");
      const nameOf = (offer: { id: string }) => `${message.type} ${offer.id.split(/[^a-z]/i, 1)[0]}`;
      const isWanted = (offer: any) => !offer.blocked && !/^(undo|cancel)$/.test(offer.id) && isNew(nameOf(offer));
      for (let offer; (offer = api.offers(message).find(isWanted));) {
        await attend(nameOf(offer), api.take(message, offer.id));
        await exhibit("later");
      }
    }
  }

  fromUuidSync(tokens.at(-1)).object.setTarget(true);
  for (const uuid of cast.heroes) {
    const actor = fromUuidSync(uuid);
    const sheet = await actor.sheet.render(true);
    const typeOf = (button: HTMLElement) =>
      (button.dataset.do !== "postItem" &&
        actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId)?.type) ||
      "";
    for (const { dataset } of [...sheet.element.querySelectorAll("[data-pane]")]) {
      await sheet.options.actions.show.call(sheet, {}, { dataset: { ...dataset } });
      await pressAll("sheet", sheet, "run", typeOf);
    }
    await sheet.close();
  }

  // The cards that no sample's sheet leads to as it stands.
  const [hero] = cast.heroes.map((uuid) => fromUuidSync(uuid));
  if (id === "chiaroscuro") {
    const sheet = await hero.sheet.render(true);
    const lore = hero.items.find((item: any) => item.type.endsWith("Arcane"));
    await lore.update({ system: { learnt: false, bought: true } });
    await hero.update({ "system.sign.characteristic": "" });
    for (const pane of ["main", "gear"]) {
      await sheet.options.actions.show.call(sheet, {}, { dataset: { pane } });
      await pressAll("sheet", sheet, "run");
    }
    await sheet.close();
  }
  if (id === "prophecy") {
    const opponent = fromUuidSync(tokens.at(-1)).actor.uuid;
    for (const situation of ["active", "passive"]) {
      const options = { skipDialog: true, declare: { situation, opponent } };
      await attend(situation, api.roll(hero, "swimming", options));
    }
    await attend(
      "hit",
      api.roll(hero, hero.items.find((item: any) => item.type.endsWith("Weapon")).id, { modifier: 20 }),
    );
    await api.take(game.messages.contents.at(-1), `pass:${opponent}`);
    await followCards();
  }

  await attend("secret", api.roll(hero, hero.system.rollables()[0].ref, { hidden: true }));
  await ui.chat.updateMessage(game.messages.contents.at(-1));
  gallery.add("card secret", [...document.querySelectorAll<HTMLElement>(".q-card")].at(-1)!);
  const used = await hero.sheet.render(true);
  await used.options.actions.show.call(used, {}, { dataset: { pane: "journal" } });
  gallery.add(`${hero.type} play log in use`, used.element);
  await used.close();

  await api.openPanel();
  const panel = foundry.applications.instances.get("quatuor-panel");
  gallery.add("panel", panel.element);
  await pressAll("panel", panel, "run");
  await panel.close();

  ui.sidebar.changeTab("combat");
  const tracker = async (name: string) => {
    await ui.combat.render();
    gallery.add(`tracker ${name}`, document.querySelector<HTMLElement>(".q-tracker")!);
    ui.sidebar.changeTab("chat");
  };
  await tracker("empty");
  const combat = await previewTable.addToCombat(tokens.map((uuid) => fromUuidSync(uuid)));
  await combat.startCombat();
  for (const name of ["before initiative", "under way", "later"]) {
    ui.sidebar.changeTab("combat");
    await tracker(name);
    await pressAll("tracker", ui.combat, "quatuor", (button) => button.dataset.id ?? "");
    await attend("initiative", combat.rollAll());
    await followCards();
  }

  // A group of NPCs: its turn, a row's menu, and an attack on all of it, played to its end.
  await combat.delete();
  // The cast is in a bad way by now.
  const samples = await game.packs.get(`quatuor.${id}-actors`).getDocuments();
  const fresh = (type: string) =>
    Actor.create(game.actors.fromCompendium(samples.find((one: any) => one.type === type)));
  const [champion, foe] = [await fresh(`${id}Character`), await fresh(`${id}Npc`)];
  CONFIG.Dice.randomUniform = () => 0.15;
  const group = [];
  while (group.length < 3) group.push(await previewTable.placeToken(foe, { actorLink: false }));
  const heroToken = await previewTable.placeToken(champion);
  const melee = await previewTable.addToCombat(group);
  await melee.startCombat();
  await attend("initiative", melee.rollAll());
  heroToken.object.setTarget(true);
  for (let turns = 0; turns < 6; turns++) {
    ui.sidebar.changeTab("combat");
    await ui.combat.render();
    if (document.querySelector(".q-companions")) break;
    const declare = document.querySelector<HTMLElement>(".q-turn[aria-current] [data-do=act]")!;
    await attend("declare", ui.combat.options.actions.quatuor.call(ui.combat, { detail: 1 }, declare));
  }
  const menu = document.querySelector<HTMLElement>(".q-turn [data-do=menu]")!;
  await ui.combat.options.actions.quatuor.call(ui.combat, { detail: 1 }, menu);
  await tracker("group");
  await melee.delete();

  const weapon = champion.items.find((item: any) => item.type.endsWith("Weapon"));
  for (const targets of [group.slice(0, 1), group]) {
    targets.forEach((token, index) => token.object.setTarget(true, { releaseOthers: index === 0 }));
    const attack = await api.roll(champion, weapon.id, { skipDialog: true });
    while (!strip.querySelector(`[data-of="${attack.id}"]`)) await nextFrame();
    gallery.add(`strip for ${targets.length}`, strip);
    await exhibitCard(attack, `attack on ${targets.length}`);
    for (let index = game.messages.contents.indexOf(attack); index < game.messages.size; index++) {
      const message = game.messages.contents[index];
      const isNext = (offer: any) => !offer.blocked && /^(pass|damage|apply)/.test(offer.id);
      for (let offer; (offer = api.offers(message).find(isNext));)
        if (!(await api.take(message, offer.id, { skipDialog: true }))) break;
    }
    await exhibitCard(attack, `attack on ${targets.length} played`);
  }

  const shown = new Set(game.messages.map((message: any) => message.type));
  return Object.keys(CONFIG.ChatMessage.dataModels).filter((type) => type.startsWith(id) && !shown.has(type));
}
