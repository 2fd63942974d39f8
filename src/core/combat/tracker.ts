import { keepFocus } from "../foundry/focus.ts";
import { attempt } from "../foundry/i18n.ts";
import { openSheet } from "../foundry/lookups.ts";
import { templatePath, templatesLoaded } from "../foundry/templates.ts";
import { perform } from "../play.ts";
import { themeClasses } from "../registry.ts";
import { actionsOf } from "./actions.ts";
import { act, QuatuorCombatant } from "./combat.ts";
import { fightIn } from "./fight.ts";
import { trackerContext } from "./tracker-view.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type RowAction = (combatant: QuatuorCombatant, button: DOMStringMap, event: MouseEvent) => Promise<unknown> | undefined;

const ROW_ACTIONS: Record<string, RowAction> = {
  initiative: (combatant, _button, event) => combatant.declareInitiative(event.shiftKey),
  undo: ({ actor }, { receipt: key = "" }) => (actor ? perform(actor, "undo", { key }) : undefined),
  hide: (combatant) => combatant.update({ hidden: !combatant.hidden }),
  remove: (combatant) => combatant.delete(),
  async defeat(combatant) {
    const defeated = !combatant.isDefeated;
    await combatant.update({ defeated });
    if (!defeated) await combatant.actor?.toggleStatusEffect("dead", { active: false });
  },
  open: ({ actor }) => (actor?.testUserPermission(game.user, "LIMITED") ? openSheet(actor) : undefined),
  act({ id, parent }, button, event) {
    const fight = fightIn(parent);
    const fighter = fight.fighters.find((other) => other.id === id);
    if (!fighter) return undefined;
    const action = actionsOf(fighter, fight).find((candidate) => candidate.id === button.id);
    return action && act(fighter, fight, action, event.shiftKey);
  },
};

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
    if (!(combatant instanceof QuatuorCombatant) || event.detail > 1) return;
    await attempt(() => ROW_ACTIONS[button.dataset.do ?? ""]?.(combatant, button.dataset, event));
  }
}
