import type { Cast } from "../support/cast.ts";
import "./visitor.ts";

/** Runs in the page: presses each kind of button once, accepts every dialog, and follows the cards' offers. */
export async function tourPlay({ id, cast, tokens }: { id: string; cast: Cast; tokens: string[] }) {
  const { api } = game.system;
  const { isNew } = visitor;
  let seed = 7;
  CONFIG.Dice.randomUniform = () => (seed = (seed * 16807) % 2147483647) / 2147483647;

  const pressAll = (place: string, app: any, kindOf?: (button: HTMLElement) => string) =>
    visitor.pressAll(place, app, { accepts: true, kindOf, afterEach: followCards });
  const attend = (name: string, action: Promise<unknown>) => visitor.attend(name, action, { accepts: true });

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
      await pressAll("sheet", sheet, typeOf);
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
      await pressAll("sheet", sheet);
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
  await pressAll("panel", panel);
  await panel.close();

  ui.sidebar.changeTab("combat");
  const tracker = async (name: string) => {
    await ui.combat.render();
    // The strip makes room for the tracker as the next frame is drawn.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
    gallery.add(`tracker ${name}`, document.querySelector<HTMLElement>(".q-tracker")!);
    ui.sidebar.changeTab("chat");
  };
  await tracker("empty");
  const combat = await previewTable.addToCombat(tokens.map((uuid) => fromUuidSync(uuid)));
  await combat.startCombat();
  for (const name of ["before initiative", "under way", "later"]) {
    ui.sidebar.changeTab("combat");
    await tracker(name);
    await pressAll("tracker", ui.combat, (button) => button.dataset.id ?? "");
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
  await visitor.pressAll("tracker", ui.combat, { kindOf: (button) => button.dataset.id ?? "" });
  await melee.delete();

  const weapon = champion.items.find((item: any) => item.type.endsWith("Weapon"));
  for (const targets of [group.slice(0, 1), group]) {
    targets.forEach((token, index) => token.object.setTarget(true, { releaseOthers: index === 0 }));
    const attack = await api.roll(champion, weapon.id, { skipDialog: true });
    await visitor.shown(`.q-strip [data-of="${attack.id}"]`);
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
