import { itemModelOf } from "../../data/item-model.ts";
import { gameOf } from "../../data/registry.ts";
import { controlFor } from "../../engine/forms/controls.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { t } from "../../engine/text.ts";
import { morphParts, trackTyping } from "../../foundry/morph.ts";
import { attempt } from "../../foundry/notifications.ts";
import { templatePath, windowTemplatesLoaded } from "../../foundry/templates.ts";
import { leafFields } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import { client } from "../client.ts";
import { runEffectAction } from "../effects/actions.ts";
import { itemEffectRows, workingsView } from "../effects/views.ts";
import { loadItemPanel } from "../games.ts";
import { themeClasses } from "../theme.ts";
import { closeEditors, Editor, pickImage, proseOf, storeChange } from "./editor.ts";

const { ItemSheetV2 } = foundry.applications.sheets;

const loadPrices = onDemand(() => import("../goods/price-inputs.ts"));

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
    await windowTemplatesLoaded(gameOf(this.document.type)?.id);
    const { document: item, isEditable: editable } = this;
    const model = itemModelOf(item);
    if (!model) throw new Error(`No sheet for ${item.type}`);
    const editor = new Editor(item, editable);
    const inputs = model.inputs();
    const controls = leafFields(model.rootField).flatMap(([path, field]) => {
      const options = inputs[path];
      if (path === "slug" || path === "format" || options === false || !controlFor(field, path, "", options)) return [];
      return editor.input(path, undefined, options);
    });
    const { priceInputs } = await loadPrices();
    const panel = await loadItemPanel(item.type);
    const context: object = {
      editable,
      controls,
      price: priceInputs(client.world, model, editor),
      panel: panel && { partial: `q/${panel.template}`, context: await panel.context(model) },
      effects: itemEffectRows(model),
      workings: workingsView(model),
      img: item.img,
      kind: t(`TYPES.Item.${item.type}`),
      facts: model.facts().join(" · "),
      nameInput: editor.nameInput(),
      description: await proseOf(item, "system.description", editable),
    };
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
    await attempt(async () => {
      const model = itemModelOf(this.document);
      // A panel shows other documents, so it does not depend on the right to edit this one.
      const ofPanel = (await loadItemPanel(this.document.type))?.actions[dataset.do ?? ""];
      if (model && ofPanel) return ofPanel(model, dataset.id ?? "");
      if (!this.isEditable) throw new Refusal("QUATUOR.compendium.readOnly");
      return runEffectAction(client, this.document, dataset.do ?? "", dataset.id);
    });
  }

  static async #onPortrait(this: QuatuorItemSheet): Promise<void> {
    if (this.isEditable) await pickImage(this.document);
  }
}
