import type { Lot } from "../import/lots.ts";
import "./visitor.ts";

/** Runs in the page: the Import window, empty, with every fate of a row, and on its other tabs. */
export async function tourImport({ id, lot }: { id: string; lot: Lot }) {
  const find = (selector: string) => document.querySelector<any>(`#quatuor-import ${selector}`);
  async function shown(selector: string) {
    await visitor.shown(`#quatuor-import:has(.q-import-body[aria-busy=false]) ${selector}`);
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

/** Runs in the page: what Import Data says of another tool's file. */
export async function tourReport({ type, json }: { type: string; json: string }) {
  const actor = await Actor.create({ type, name: "Anonyme" });
  await visitor.attend("import report", actor.importFromJSON(json));
}
