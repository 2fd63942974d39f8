import type { Data } from "../../shared/objects.ts";
import { h, withHTML } from "../base/dom.ts";
import { game } from "../base/state.ts";
import { cleanHTML, escapeHTML } from "../base/utils.ts";

const LIFETIME = 5000;

/** `ui.notifications`. A message is HTML, cleaned but not escaped. */
export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });
  /** Everything shown since the page loaded. */
  readonly history: { type: string; text: string }[] = [];

  notify(message: string | Error, type = "info", { localize, format, permanent }: Data = {}): void {
    let html = message instanceof Error ? message.message : message;
    const values = Object.entries(format ?? {}).map(([key, value]): [string, string] => [key, escapeHTML(value)]);
    if (format) html = game.i18n.format(html, Object.fromEntries(values));
    else if (localize) html = game.i18n.localize(html);
    const note = withHTML(h("p", { class: `notification ${type}` }), cleanHTML(html));
    this.history.push({ type, text: note.textContent });
    this.element.append(note);
    setTimeout(() => note.remove(), permanent ? LIFETIME * 12 : LIFETIME);
  }
  info(message: string, options?: Data): void {
    this.notify(message, "info", options);
  }
  success(message: string, options?: Data): void {
    this.notify(message, "success", options);
  }
  warn(message: string, options?: Data): void {
    this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: Data): void {
    this.notify(message, "error", options);
  }
}
