import { h, icon, iconButton, valueOf } from "../base/dom.ts";
import { game } from "../base/state.ts";
import type { CompendiumCollection, TreeNode } from "../documents/pack.ts";
import { openContextMenu } from "./context-menu.ts";
import { type Control, list, row } from "./directories.ts";
import { packMenu } from "./directory-menus.ts";
import { t } from "./strings.ts";

/** As Foundry searches: by name, whatever the case and the accents. */
function searchable(text: unknown): string {
  return String(text).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
}

function importButton(pack: CompendiumCollection, id: string): Control {
  const world = pack.documentName !== "JournalEntry" && game.user.isGM && game.collections.get(pack.documentName);
  return !!world && iconButton("download", t("import"), { onclick: () => world.importFromCompendium(pack, id) });
}

/** Folders come first. A search opens those that hold a match, and leaves out the others. */
function rowsOf(pack: CompendiumCollection, { children, entries }: TreeNode, wanted: string): HTMLElement[] {
  const folders = children.flatMap((child) => {
    const rows = rowsOf(pack, child, wanted);
    if (wanted && rows.length === 0) return [];
    const summary = h("summary", {}, icon("folder"), child.folder?.name);
    const details = h("details", { open: wanted !== "" }, summary, list(rows));
    return h("li", { class: "folder", "data-folder-id": child.folder?.id }, details);
  });
  const found = entries.filter(({ name }) => searchable(name).includes(wanted));
  return [...folders, ...found.map((entry) => row(pack.documentName, entry, importButton(pack, entry._id)))];
}

function packSection(pack: CompendiumCollection): HTMLElement {
  const oncontextmenu = (event: MouseEvent): void => openContextMenu(event, packMenu(pack));
  const contents = h("div");
  function show(typed: string): void {
    const rows = rowsOf(pack, pack.tree, searchable(typed));
    contents.replaceChildren(typed && rows.length === 0 ? h("p", { class: "table-hint" }, t("noMatch")) : list(rows));
  }
  const oninput = (event: Event): void => show(valueOf(event));
  const search = h("input", { type: "search", placeholder: t("search"), "aria-label": t("search"), oninput });
  const summary = h("summary", { oncontextmenu }, pack.title);
  const ontoggle = (): void => show(search.value);
  return h("details", { "data-pack": pack.collection, ontoggle }, summary, search, contents);
}

export const compendiumPanel = (): Control[] => game.packs.filter((pack) => pack.visible).map(packSection);
