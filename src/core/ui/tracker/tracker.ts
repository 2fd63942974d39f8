import { keepFocus } from "../../foundry/focus.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, templatesLoaded } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";
import { trackerContext } from "./context.ts";
import { ROW_ACTIONS } from "./row-actions.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

/** Foundry's tracker, with the game's rows between its own header and footer. */
export class QuatuorTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = { actions: { quatuor: QuatuorTracker.#onRowAction } };

  static override PARTS = {
    ...CombatTracker.PARTS,
    tracker: { template: templatePath("core/tracker"), scrollable: [""] },
  };

  protected override async _prepareTrackerContext(context: object): Promise<void> {
    await templatesLoaded();
    Object.assign(context, { fight: trackerContext(this.viewed), theme: themeClasses().join(" ") });
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    keepFocus();
  }

  static async #onRowAction(this: QuatuorTracker, event: MouseEvent, button: HTMLElement): Promise<void> {
    const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
    const combatant = this.viewed?.combatants.get(id);
    if (!combatant || event.detail > 1) return;
    await attempt(() => ROW_ACTIONS[button.dataset.do ?? ""]?.(combatant, button.dataset, event.shiftKey));
  }
}
