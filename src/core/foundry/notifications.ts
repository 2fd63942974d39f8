import { phraseText, t } from "../engine/text.ts";
import { Refusal } from "../rules/refusal.ts";

/** Notifications are HTML to Foundry, so the text is escaped. */
export function notify(level: "info" | "warn" | "error", text: string, permanent = false): void {
  ui.notifications[level](foundry.utils.escapeHTML(text), { permanent });
}

/** Runs what a click asked for, and tells the user when it is refused or fails. */
export async function attempt<T>(action: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) {
      notify("warn", phraseText(error));
    } else {
      console.error(error);
      notify("error", t("QUATUOR.refuse.failed"));
    }
    return undefined;
  }
}
