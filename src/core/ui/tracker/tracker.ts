import { t } from "../../engine/text.ts";
import { keepFocus } from "../../foundry/focus.ts";
import { morph } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, templatesLoaded } from "../../foundry/templates.ts";
import { client } from "../client.ts";
import { loadParty, lootLabel } from "../party/on-demand.ts";
import { themeClasses } from "../theme.ts";
import { followAims } from "./aims.ts";
import { trackerContext } from "./context.ts";
import { COMBAT_ACTIONS, ROW_ACTIONS, VIEW_ACTIONS } from "./row-actions.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

/** Pixels left in view above the current row, for the one before it. */
const SCROLL_MARGIN = 48;

/** Foundry's tracker, with the game's rows between its own header and footer. */
export class QuatuorTracker extends CombatTracker {
  static override DEFAULT_OPTIONS = {
    actions: { quatuor: QuatuorTracker.#onAction, gatherLoot: QuatuorTracker.#onLoot },
  };

  static override PARTS = {
    ...CombatTracker.PARTS,
    tracker: { template: templatePath("core/tracker"), scrollable: [""] },
  };

  /** The id of the combatant whose menu is open. */
  #openMenu = "";
  /** The turn last scrolled to, so that the user can scroll away from it. */
  #scrolledTo = "";

  protected override async _prepareTrackerContext(context: object): Promise<void> {
    await templatesLoaded();
    const fight = await trackerContext(this.viewed, this.#openMenu);
    Object.assign(context, { fight, loot: lootLabel(this.viewed), theme: themeClasses().join(" ") });
  }

  /** The rows are morphed, so that a click under way survives what the others are doing. */
  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: never): void {
    const { tracker: next, ...others } = parts;
    this.#nameRound(parts.header);
    const rows = content.querySelector<HTMLElement>(".q-tracker");
    if (rows && next) {
      rows.className = next.className;
      morph(rows, next);
    }
    super._replaceHTML(rows ? others : parts, content, options);
  }

  /** Foundry has one word for a round, and the cards beside its header use the game's. */
  #nameRound(header: HTMLElement | undefined): void {
    const title = header?.querySelector(".encounter-title");
    if (!title || !this.viewed?.started) return;
    const text = t("QUATUOR.tracker.round", { number: this.viewed.round });
    title.textContent = text.charAt(0).toUpperCase() + text.slice(1);
  }

  protected override async _onFirstRender(context: never, options: never): Promise<void> {
    await super._onFirstRender(context, options);
    if (!this.isPopout) followAims(foundry.utils.debounce(() => void this.render(), 0));
    // A tracker on a closed tab has no height, and cannot scroll until it is shown.
    new ResizeObserver(() => this.#followTurn()).observe(this.element);
  }

  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    this.#followTurn();
    keepFocus();
  }

  override scrollToTurn(): void {
    const list = this.element.querySelector(".q-tracker");
    const row = list?.querySelector("[aria-current]");
    if (!list) return;
    const top = row ? list.scrollTop + row.getBoundingClientRect().top - list.getBoundingClientRect().top : 0;
    list.scrollTo({ top: top - SCROLL_MARGIN });
  }

  #followTurn(): void {
    if (!this.rendered || this.element.offsetHeight === 0) return;
    const row = this.element.querySelector<HTMLElement>(".q-turn[aria-current]");
    const isOver = this.element.querySelector(".q-round-over") !== null;
    const turn = [this.viewed?.id, this.viewed?.round, row?.dataset.key, isOver].join();
    // With no current row, a scroll in mid-round would tell that a hidden fighter is playing.
    const isNewRound = !this.#scrolledTo.startsWith([this.viewed?.id, this.viewed?.round, ""].join());
    if (turn !== this.#scrolledTo && (row || isOver || isNewRound)) this.scrollToTurn();
    this.#scrolledTo = turn;
  }

  static async #onLoot(event: MouseEvent): Promise<void> {
    if (event.detail <= 1) await attempt(async () => (await loadParty()).gatherLoot(client));
  }

  static async #onAction(this: QuatuorTracker, event: MouseEvent, button: HTMLElement): Promise<void> {
    const { viewed: combat } = this;
    const name = button.dataset.do ?? "";
    const id = button.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
    const combatant = combat?.combatants.get(id);
    const isRepeat = event.detail > 1;
    if (!combatant) {
      if (combat && !isRepeat) await attempt(() => COMBAT_ACTIONS[name]?.(combat));
      return;
    }
    await attempt(() => VIEW_ACTIONS[name]?.(combatant, button.dataset, event));
    // The menu is about to close, and would take the focus with it.
    button.closest(".q-turn-menu")?.parentElement?.querySelector<HTMLElement>("[data-do=menu]")?.focus();
    const openMenu = name === "menu" && this.#openMenu !== id ? id : "";
    const needsDrawing = openMenu !== this.#openMenu || name in VIEW_ACTIONS;
    this.#openMenu = openMenu;
    const drawn = needsDrawing && this.render();
    if (!isRepeat) await attempt(() => ROW_ACTIONS[name]?.(combatant, button.dataset, event.shiftKey));
    await drawn;
    if (name === "aim" && !event.shiftKey) this.#returnToWeapons();
  }

  /** A target may be far down the list, and a weapon is the next click. */
  #returnToWeapons(): void {
    this.scrollToTurn();
    this.element.querySelector<HTMLElement>(".q-attack")?.focus({ preventScroll: true });
  }
}
