import { isDiskFull, type SaveFailure } from "../../shared/protocol.ts";
import { h, icon } from "../base/dom.ts";
import { ui } from "../base/state.ts";
import { say } from "./preview-words.ts";

/** Unlike a notification, it stays for as long as work is at risk. */
function showAlert(text: string, button?: HTMLElement): void {
  document.getElementById("table-alert")?.remove();
  const attributes = { id: "table-alert", role: "alert" };
  document.body.append(h("div", attributes, icon("triangle-exclamation"), h("p", {}, text), button));
}

export function showServerLost(): void {
  showAlert(say("lost"), h("button", { type: "button", onclick: () => location.reload() }, say("reload")));
}

export function showSaveStatus(failure: SaveFailure | null): void {
  if (failure) {
    showAlert(say(isDiskFull(failure) ? "diskFull" : "saveFailed", { ...failure }));
    return;
  }
  document.getElementById("table-alert")?.remove();
  ui.notifications.success(say("savedAgain"));
}
