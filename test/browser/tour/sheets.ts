import "./visitor.ts";

/** Runs in the page: every tab of every kind of actor, played and edited, then every step of creation. */
export async function tourActors(id: string) {
  const show = (sheet: any, dataset: object) => sheet.options.actions.show.call(sheet, {}, { dataset });
  const valuesOf = (sheet: any, name: string) =>
    [...sheet.element.querySelectorAll(`[data-${name}]`)].map((button) => button.dataset[name]);

  async function visitTabs(sheet: any, place: string) {
    for (const pane of valuesOf(sheet, "pane")) {
      if (gallery.has(`${place} ${pane}`)) continue;
      await show(sheet, { pane });
      const row = sheet.element.querySelector("button[data-show=entry][aria-expanded=false]");
      if (row) await visitor.press(sheet, row);
      await visitor.exhibit(`${place} ${pane}`, sheet.element);
    }
  }

  // A tab that only some actors have, such as a mage's, is seen on the first of them.
  for (const type of visitor.typesOf("Actor", id)) {
    const samples = game.actors.filter((actor: any) => actor.type === type);
    for (const actor of samples.length > 0 ? samples : [await Actor.create({ type, name: type })]) {
      const sheet = await actor.sheet.render(true);
      await visitTabs(sheet, `${type} play`);
      if (
        actor === (samples[0] ?? actor) ||
        valuesOf(sheet, "pane").some((pane) => !gallery.has(`${type} edit ${pane}`))
      ) {
        await show(sheet, { show: "mode" });
        await visitTabs(sheet, `${type} edit`);
        await show(sheet, { show: "mode" });
      }
      await sheet.close();
    }
  }

  const blank = await Actor.create({ type: `${id}Character`, name: "Anonyme" });
  const guide = await blank.sheet.render(true);
  for (const step of valuesOf(guide, "step")) {
    await show(guide, { step });
    await visitor.exhibit(`guide ${step}`, guide.element);
  }
  await blank.delete();
}

/** Runs in the page: every kind of item, read and edited. */
export async function tourItems(id: string) {
  const examples = await game.packs.get(`quatuor.${id}-items`).getDocuments();
  for (const type of visitor.typesOf("Item", id)) {
    const example = examples.find((item: any) => item.type === type);
    const item = await Item.create(example?.toObject() ?? { type, name: type });
    const sheet = await item.sheet.render(true);
    await visitor.exhibit(type, sheet.element);
    await visitor.press(sheet, sheet.element.querySelector("[data-show=mode]"));
    await visitor.exhibit(`${type} other mode`, sheet.element);
    for (const group of sheet.element.querySelectorAll("[data-group]")) {
      await visitor.press(sheet, group);
      await visitor.exhibit(`${type} ${group.dataset.group}`, sheet.element);
    }
    await sheet.close();
  }
}

/** Runs in the page: the + of a list, and a quick NPC. */
export async function tourPickers(id: string) {
  const { shown } = visitor;
  const npc = await Actor.create({ type: `${id}Npc`, name: "Anonyme" });
  const npcSheet = await npc.sheet.render(true);
  await visitor.press(npcSheet, npcSheet.element.querySelector("[data-do=addItem]"));
  const picker = (await shown(".q-picker [data-uuid]")).closest<HTMLElement>(".q-picker")!;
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
}
