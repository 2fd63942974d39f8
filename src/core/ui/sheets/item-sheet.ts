import { shownName } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";
import { closeEditors, Editor, storeChange, storeTyping } from "./editor.ts";
import type { ItemSheetState } from "./item-contents.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

const loadContents = onDemand(() => import("./item-contents.ts"));

/** Any game's item: an entry to read, and an edit mode. */
export class QuatuorItemSheet extends foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    window: { resizable: true },
    position: { width: 500 },
    // Each change is stored by itself, so submitting the form has nothing left to do.
    form: { handler: (): Promise<void> => Promise.resolve() },
    actions: { run: QuatuorItemSheet.#onRun, show: QuatuorItemSheet.#onShow },
  };

  static override PARTS = { body: { template: templatePath("core/item") } };

  #state: ItemSheetState = { editing: false, group: "", search: "" };
  #editor: Editor | undefined;

  constructor(options: { document: Item }) {
    super({ ...options, classes: [...themeClasses(gameOf(options.document.type)), "q-item-sheet"] });
  }

  override get title(): string {
    return super.title.replace(this.document.name, () => shownName(this.document));
  }

  protected override async _prepareContext(options: {
    isFirstRender?: boolean;
    editing?: boolean;
  }): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { document: item } = this;
    const [{ itemContext, isBlank }] = await Promise.all([
      loadContents(),
      windowTemplatesLoaded(gameOf(item.type)?.id),
    ]);
    if (options.isFirstRender) this.#state = { editing: isBlank(item), group: "", search: "" };
    if (options.editing) this.#state.editing = true;
    const editor = new Editor(item, this.isEditable);
    const context = await itemContext(item, this.#state, editor);
    this.#editor = editor;
    return { ...(await super._prepareContext(options as never)), ...context };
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
      this.#state.search = input.value;
      void this.render();
    });
  }

  protected override _toggleDisabled(): void {
    // Whoever may not edit is drawn no input, and keeps the links of the text.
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

  static async #onRun(this: QuatuorItemSheet, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    if (event.detail > 1) return;
    await attempt(async () => (await loadContents()).runItemAction(this.document, dataset, this.isEditable));
  }

  /** Switches the mode, or opens a group of the picker. */
  static async #onShow(this: QuatuorItemSheet, _event: Event, { dataset }: HTMLElement): Promise<void> {
    const { show, group = "" } = dataset;
    const state = this.#state;
    if (show === "mode") {
      closeEditors(this.element);
      state.editing = !state.editing;
    }
    state.group = group === state.group && !state.search ? "" : group;
    state.search = "";
    await this.render();
    // It may have grown past the foot of the screen.
    this.setPosition();
  }
}
