import { gameOf } from "../../data/registry.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { themeClasses } from "../theme.ts";
import { closeEditors, Editor, pickImage, storeChange } from "./editor.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

const loadContents = onDemand(() => import("./item-contents.ts"));

/** Any game's item: one input for each field of its data model. */
export class QuatuorItemSheet extends foundry.applications.api.HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    window: { resizable: true },
    position: { width: 480 },
    // Each change is stored by itself, so submitting the form has nothing left to do.
    form: { handler: (): Promise<void> => Promise.resolve() },
    actions: { portrait: QuatuorItemSheet.#onPortrait, run: QuatuorItemSheet.#onRun },
  };

  static override PARTS = { body: { template: templatePath("core/item") } };

  #editor: Editor | undefined;

  constructor(options: { document: Item }) {
    super({ ...options, classes: [...themeClasses(gameOf(options.document.type)), "q-item-sheet"] });
  }

  protected override async _prepareContext(
    options: never,
  ): Promise<foundry.applications.sheets.ItemSheetV2.RenderContext> {
    const { document: item } = this;
    const [{ itemContext }] = await Promise.all([loadContents(), windowTemplatesLoaded(gameOf(item.type)?.id)]);
    const editor = new Editor(item, this.isEditable);
    const context = await itemContext(item, editor);
    this.#editor = editor;
    return { ...(await super._prepareContext(options)), ...context };
  }

  protected override _replaceHTML(parts: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
    if (!morphParts(content, parts)) super._replaceHTML(parts, content, options as never);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    trackTyping(this.element);
  }

  protected override async _preClose(options: never): Promise<void> {
    if (this.form) closeEditors(this.form);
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

  static async #onPortrait(this: QuatuorItemSheet): Promise<void> {
    if (this.isEditable) await pickImage(this.document);
  }
}
