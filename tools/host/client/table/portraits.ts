import { asData, type Data } from "../../shared/objects.ts";
import { instances } from "../applications/application.ts";
import { DocumentSheetV2 } from "../applications/document-sheet.ts";
import { Hooks } from "../base/hooks.ts";
import { game, report, ui } from "../base/state.ts";
import type { Actor } from "../documents/actor.ts";
import { readImageFile } from "./image-file.ts";
import { say } from "./preview-words.ts";

/** A sheet's portrait is its first picture of the document, with the button around it. */
function portraitOf(sheet: DocumentSheetV2): Element | undefined {
  const image = [...sheet.element.querySelectorAll("img")].find(
    (img) => img.getAttribute("src") === sheet.document.img,
  );
  return image?.closest("button") ?? image;
}

function sheetWithPortraitAt(target: EventTarget | null): DocumentSheetV2 | undefined {
  const sheets = [...instances.values()].filter((app) => app instanceof DocumentSheetV2);
  return sheets.find((sheet) => portraitOf(sheet)?.contains(target as Node | null));
}

async function setPortrait(sheet: DocumentSheetV2, [file, ...others]: File[]): Promise<void> {
  if (!sheet.isEditable) ui.notifications.warn(say("notYourPortrait"));
  else if (!file || others.length > 0) ui.notifications.warn(say("oneImage"));
  else {
    const img = await readImageFile(file);
    if (img) await sheet.document.update({ img });
  }
}

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
const isOnFileInput = ({ target }: DragEvent): boolean => target instanceof HTMLInputElement && target.type === "file";

function onDropOnPortrait(event: DragEvent): void {
  const sheet = carriesFiles(event) ? sheetWithPortraitAt(event.target) : undefined;
  if (!sheet) return;
  event.preventDefault();
  event.stopPropagation();
  setPortrait(sheet, [...(event.dataTransfer?.files ?? [])]).catch(report);
}

/** Left to itself, the browser would leave the table to show the file. */
function onDropElsewhere(event: DragEvent): void {
  if (!carriesFiles(event) || isOnFileInput(event)) return;
  // A sheet cancels every drop, and does nothing with a file.
  const isOnSheet = (event.target as Element).closest(".application.sheet") !== null;
  if (isOnSheet || !event.defaultPrevented) ui.notifications.info(say("dropWhere"));
  event.preventDefault();
}

/** The table has no token settings, so tokens follow the portrait. An imported file keeps its own token picture. */
function carryPortraitToTokens(actor: Actor, changes: Data, _options: Data, userId: string): void {
  if (userId !== game.userId || !("img" in changes)) return;
  if (!actor.isToken && !("prototypeToken" in changes)) {
    actor.update({ prototypeToken: { texture: { src: actor.img } } }).catch(report);
  }
  for (const token of actor.getDependentTokens()) {
    const src = token.actor?.img;
    if (asData(token.texture).src !== src) token.update({ texture: { src } }).catch(report);
  }
}

export function acceptPortraits(): void {
  document.addEventListener("dragover", (event) => {
    if (carriesFiles(event)) event.preventDefault();
  });
  document.addEventListener("drop", onDropOnPortrait, { capture: true });
  document.addEventListener("drop", onDropElsewhere);
  Hooks.on("updateActor", carryPortraitToTokens);
}
