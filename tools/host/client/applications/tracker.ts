import type { Data } from "../../shared/objects.ts";
import { game, report } from "../base/state.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { canvas } from "../documents/scene.ts";
import { openContextMenu } from "../table/context-menu.ts";
import { combatantMenu, combatMenu } from "../table/fight-menus.ts";
import { t } from "../table/strings.ts";
import { ApplicationV2 } from "./application.ts";
import type { RenderOptions } from "./options.ts";
import { HandlebarsApplicationMixin, type Part } from "./parts.ts";

const CONTROLS = [
  "rollAll",
  "rollNPC",
  "startCombat",
  "endCombat",
  "nextTurn",
  "previousTurn",
  "nextRound",
  "previousRound",
] as const;

function onCombatantControl(this: CombatTracker, _event: MouseEvent, target: HTMLElement): void {
  const id = target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId;
  const combatant = this.viewed?.combatants.get(id);
  if (!combatant) return;
  if (target.dataset.action === "pingCombatant") this._onPingCombatant(combatant);
  else this._onPanToCombatant(combatant);
}

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["tab", "sidebar-tab", "combat-sidebar"],
    window: { frame: false },
    actions: { pingCombatant: onCombatantControl, panToCombatant: onCombatantControl },
  };
  static PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  #hasBegunDrawing = false;

  /** What `game.combat` reads. It is null until the tracker is first drawn. */
  get viewed(): Combat | null {
    return this.#hasBegunDrawing ? game.combats.viewed : null;
  }
  get isPopout(): boolean {
    return false;
  }

  async _preparePartContext(id: string, context: Data, options: RenderOptions): Promise<Data> {
    this.#hasBegunDrawing = true;
    context.user = game.user;
    await (id === "tracker"
      ? this._prepareTrackerContext(context, options)
      : this._prepareCombatContext(context, options));
    return context;
  }
  _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    const title = combat?.started ? `${t("round")} ${combat.round}` : t(combat ? "notStarted" : "noCombat");
    const labels = { ...Object.fromEntries(CONTROLS.map((name) => [name, t(name)])), title, controls: t("combat") };
    Object.assign(context, { combat, labels, control: combat?.combatant?.isOwner });
    return Promise.resolve();
  }
  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns = combat.turns.flatMap((one, index) =>
      one.visible ? [this._prepareTurnContext(combat, one, index)] : [],
    );
    context.turns = await Promise.all(turns);
  }
  _prepareTurnContext(combat: Combat, combatant: Combatant, index: number): Promise<Data> {
    const { id, name, img, initiative, hidden, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    return Promise.resolve({
      id,
      name,
      img,
      initiative,
      hidden,
      isDefeated,
      isOwner,
      active,
      css: active ? "active" : "",
    });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("contextmenu", (event) => {
      const id = (event.target as Element).closest<HTMLElement>(".combatant")?.dataset.combatantId;
      const combatant = this.viewed?.combatants.get(id);
      if (this.viewed) openContextMenu(event, combatant ? combatantMenu(combatant) : combatMenu(this.viewed));
    });
  }

  override _onClickAction(_event: MouseEvent, target: HTMLElement): void {
    const control = CONTROLS.find((name) => name === target.dataset.action);
    if (control && target.matches(".combat-control")) this.viewed?.[control]().catch(report);
  }
  _onPingCombatant({ token }: Combatant): void {
    if (token) void canvas.ping(token.object.center);
  }
  _onPanToCombatant({ token }: Combatant): void {
    if (token) void canvas.animatePan(token.object.center);
  }
}
