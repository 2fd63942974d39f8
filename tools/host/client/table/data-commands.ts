import { equals } from "../../shared/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import type { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { h, icon, labelled } from "../base/dom.ts";
import { Hooks } from "../base/hooks.ts";
import { report, session, ui } from "../base/state.ts";
import { escapeHTML } from "../base/utils.ts";
import type { Document } from "../documents/document.ts";
import { command } from "./command-words.ts";
import { say } from "./preview-words.ts";
import { t } from "./strings.ts";

export function exportData(entry: Document): void {
  entry.exportToJSON();
  if (session.preview) ui.notifications.info(escapeHTML(say("exported", { name: entry.name })));
}

export async function importData(entry: Document): Promise<void> {
  const content = h(
    "div",
    {},
    h("p", {}, say("importWarning", { name: entry.name })),
    labelled(say("exportedFile"), h("input", { type: "file", accept: ".json", required: true, autofocus: true })),
  );
  const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form?.querySelector("input")?.files?.[0];
  const ok = { label: t("import"), callback };
  const file = await DialogV2.prompt({ window: { title: command("importData") }, content, ok });
  if (!(file instanceof File)) return;
  const before = entry.toObject();
  await entry.importFromJSON(await file.text());
  // A system that refuses the file says why itself, and does not throw.
  const isImported = !equals(before, entry.toObject());
  if (isImported && session.preview) ui.notifications.success(escapeHTML(say("imported", { name: entry.name })));
}

function addHeaderButtons({ document: entry, element }: DocumentSheetV2): void {
  element.querySelector(".data-commands")?.remove();
  const isInDirectory = !entry.isEmbedded && !entry.inCompendium && ["Actor", "Item"].includes(entry.documentName);
  if (!isInDirectory || !entry.isOwner) return;
  const button = (symbol: string, label: string, onclick: () => unknown): HTMLElement =>
    h(
      "button",
      { type: "button", "aria-label": label, "data-tooltip-text": label, onclick },
      icon(symbol),
      h("span", {}, label),
    );
  const buttons = [
    button("file-export", command("exportData"), () => exportData(entry)),
    button("file-import", command("importData"), () => importData(entry).catch(report)),
  ];
  element.querySelector(".window-title")?.after(h("div", { class: "data-commands" }, ...buttons));
}

/** Foundry keeps them behind a right click in the directory, where a newcomer would not look. */
export function offerDataCommandsOnSheets(): void {
  Hooks.on("renderDocumentSheetV2", addHeaderButtons);
}
