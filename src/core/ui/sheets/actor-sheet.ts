import { type ActorModel, actorModelOf } from "../../data/actor-model.ts";
import { gameOf } from "../../data/registry.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { isParty } from "../../engine/party/party.ts";
import { requireActor } from "../../engine/world.ts";
import { editItem, openSheet } from "../../foundry/lookups.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import type { WindowSize } from "../game.ts";
import { loadSheet, sheetSizeOf } from "../games.ts";
import { themeClasses, wearPlayedTheme } from "../theme.ts";
import type { SheetState } from "./context.ts";
import { closeEditors, Editor, storeChange, storeTyping } from "./editor.ts";
import type { Sheet } from "./types.ts";
import { WindowHeight } from "./window-height.ts";

const { ActorSheetV2 } = foundry.applications.sheets;

const loadContents = onDemand(() => import("./contents.ts"));

const USUAL_SIZE = { width: 780, height: 700 };
const LIMITED_SIZE = { width: 480, height: 400 };

function sizeOf(actor: Actor): WindowSize {
  if (actor.limited) return { ...LIMITED_SIZE };
  return { ...(sheetSizeOf(actor.type) ?? USUAL_SIZE) };
}

/** The frame that every game's actor sheets are drawn in. */
// @ts-expect-error -- TS2321: the first sheet built on the mixin is too deep for the checker, once.
export class QuatuorActorSheet extends foundry.applications.api.HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    window: { resizable: true },
    // Each change is stored by itself, so submitting the form has nothing left to do.
    form: { handler: (): Promise<void> => Promise.resolve() },
    actions: { run: QuatuorActorSheet.#onRun, show: QuatuorActorSheet.#onShow },
  };

  static override PARTS = { body: { template: templatePath("core/actor") } };

  readonly #state: SheetState = { tab: "", step: 0, editing: false, search: "", unfolded: new Map() };
  readonly #height = new WindowHeight();
  #sheet: Sheet<ActorModel> | undefined;
  #editor: Editor | undefined;
  #wasLimited: boolean;

  constructor(options: { document: Actor }) {
    const { document: actor } = options;
    super({ position: sizeOf(actor), ...options, classes: [...themeClasses(gameOf(actor.type)), "q-sheet"] });
    this.#wasLimited = actor.limited;
  }

  /** Foundry puts the type before the name, which for the party says the same thing twice. */
  override get title(): string {
    return isParty(this.actor) ? this.actor.name : super.title;
  }

  /** Foundry keeps a sheet when the user's rights change, and the limited view is far smaller. */
  protected override async _onRender(context: never, options: never): Promise<void> {
    await super._onRender(context, options);
    if (isParty(this.actor)) wearPlayedTheme(this.element);
    this.#height.follow(this, context);
    if (this.#wasLimited !== this.actor.limited) this.setPosition(sizeOf(this.actor));
    this.#wasLimited = this.actor.limited;
  }

  protected override async _prepareContext(
    options: never,
  ): Promise<foundry.applications.sheets.ActorSheetV2.RenderContext> {
    const { type } = this.actor;
    const [sheet, { sheetContext }] = await Promise.all([
      loadSheet(type),
      loadContents(),
      windowTemplatesLoaded(gameOf(type)?.id ?? type),
    ]);
    const model = actorModelOf(this.actor);
    if (!model || !sheet) throw new Error(`No sheet for ${this.actor.type}`);
    const editor = new Editor(this.actor, this.isEditable);
    const context = await sheetContext(model, sheet, this.#state, editor);
    this.#sheet = sheet;
    this.#editor = editor;
    return { ...(await super._prepareContext(options)), ...context };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!morphParts(content, parts)) super._replaceHTML(parts, content, options as never);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    trackTyping(this.element);
    this.element.addEventListener("input", ({ target }) => {
      const input = target as HTMLInputElement;
      if (input.type !== "search") return;
      closeEditors(this.element);
      this.#state.search = input.value;
      void this.render();
    });
  }

  protected override _toggleDisabled(): void {
    // The templates disable what an observer may not use; tabs, search and printing stay open.
  }

  protected override async _preClose(options: never): Promise<void> {
    if (this.form) storeTyping(this.form);
    await super._preClose(options);
  }

  protected override _onChangeForm(config: never, event: Event): void {
    // Foundry reveals a secret of the text from here.
    super._onChangeForm(config, event);
    void storeChange(this, this.#editor, event);
  }

  /** A player may drop a gift on a sheet that they cannot edit. Each kind of drop checks rights for itself. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.pack;
  }

  protected override async _onDropItem(event: DragEvent, item: Item): Promise<Item | null> {
    const { actor, isEditable } = this;
    const sortOrCopy = (): Promise<Item | null> => super._onDropItem(event, item);
    const drop = { item, actor, isEditable, skipDialog: event.shiftKey, sortOrCopy };
    return (await attempt(async () => (await loadContents()).dropItem(drop))) ?? null;
  }

  protected override async _onDropActor(_event: DragEvent, dropped: Actor): Promise<null> {
    const model = actorModelOf(this.actor);
    const sheet = this.#sheet;
    if (!model || !this.isEditable || !sheet?.dropActor) return null;
    await attempt(() => {
      for (const { uuid } of [model, dropped]) requireActor(client.world, uuid);
      return sheet.dropActor?.(model, dropped, client);
    });
    return null;
  }

  #itemAt(button: HTMLElement): Item | undefined {
    return this.actor.items.get(button.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
  }

  #toggleRow(button: HTMLElement): void {
    const { row = "", itemId = "" } = button.closest<HTMLElement>("[data-row]")?.dataset ?? {};
    const { unfolded } = this.#state;
    if (unfolded.has(row)) unfolded.delete(row);
    else unfolded.set(row, itemId);
  }

  /** What changes only this user's view, and so is open to observers. */
  static async #onShow(this: QuatuorActorSheet, _event: Event, button: HTMLElement): Promise<void> {
    const { pane, step, show } = button.dataset;
    const model = actorModelOf(this.actor);
    const sheet = this.#sheet;
    if (show === "item") return openSheet(this.#itemAt(button));
    if (show === "itemForm") return editItem(this.#itemAt(button));
    if (show === "entry") this.#toggleRow(button);
    if (show === "print" && model && sheet) return (await loadContents()).printSheet(model, sheet);
    if (show === "mode") this.#state.editing = !this.#state.editing;
    if (pane || show === "mode") closeEditors(this.element);
    if (pane) {
      this.#state.tab = pane;
      this.#state.search = "";
    }
    if (step) this.#state.step = Number(step);
    await this.render();
  }

  static async #onRun(this: QuatuorActorSheet, event: MouseEvent, button: HTMLElement): Promise<void> {
    const { dataset: data } = button;
    const name = data.do ?? "";
    const model = actorModelOf(this.actor);
    // Stepping a pool twice in quick succession is meant; rolling, buying or ticking a box twice is not.
    if (!model || (event.detail > 1 && !("repeats" in data))) return;
    if (name === "startGuide") this.#state.tab = "guide";
    const { CORE_ACTIONS } = await loadContents();
    const action = this.#sheet?.actions?.[name] ?? CORE_ACTIONS[name];
    await attempt(() => {
      if (!this.isEditable) throw new Refusal("QUATUOR.compendium.readOnly");
      if (data.blocked) throw new Refusal("QUATUOR.refuse.because", { reason: data.blocked });
      return action?.(model, { client, data, item: this.#itemAt(button), skipDialog: event.shiftKey });
    });
  }
}
