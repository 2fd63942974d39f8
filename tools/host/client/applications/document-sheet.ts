import type { Data } from "../../shared/objects.ts";
import { LEVELS } from "../../shared/protocol.ts";
import { game, ui } from "../base/state.ts";
import { expandObject, getProperty } from "../base/utils.ts";
import type { Document } from "../documents/document.ts";
import { t } from "../table/strings.ts";
import { ApplicationV2 } from "./application.ts";
import { FilePicker } from "./dialog.ts";
import { SecretBlock } from "./elements.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { AppOptions, RenderOptions } from "./options.ts";

function submitDocument(this: DocumentSheetV2, event: Event, form: HTMLFormElement, data: FormDataExtended): unknown {
  return this.isEditable && this._processSubmitData(event, form, this._prepareSubmitData(event, form, data));
}

function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): unknown {
  if (!(target instanceof HTMLImageElement))
    throw new Error("The editImage action is available only for IMG elements.");
  const callback = (path: string): void => {
    target.src = path;
    if (this.options.form.submitOnChange) this.element.dispatchEvent(new Event("submit", { cancelable: true }));
  };
  return new FilePicker({
    current: getProperty(this.document._source, target.dataset.edit ?? "") as string,
    callback,
  }).browse();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: LEVELS.LIMITED,
    editPermission: LEVELS.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const merged = super._initializeApplicationOptions(options);
    merged.uniqueId = `${this.constructor.name}-${(options.document as Document).uuid.replaceAll(".", "-")}`;
    return merged;
  }

  get document(): Document {
    return this.options.document as Document;
  }
  override get title(): string {
    const { documentName, type, name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return game.i18n.has(key) ? `${game.i18n.localize(key)}${t("colon")} ${name}` : name;
  }
  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }
  get isEditable(): boolean {
    if (game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _canRender(): false | undefined {
    if (this.isVisible) return undefined;
    ui.notifications.warn(t("notAllowed"));
    return false;
  }
  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title };
  }
  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const own = {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      user: game.user,
      rootId,
    };
    return { ...(await super._prepareContext(options)), ...own };
  }
  override _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
    return Promise.resolve();
  }
  override _onRender(_context: Data, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
    return Promise.resolve();
  }
  override _onClose(_options: Data): void {
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  override _onChangeForm(config: AppOptions["form"], event: Event): void {
    const { target } = event;
    const name = target instanceof SecretBlock && target.closest("prose-mirror")?.getAttribute("name");
    if (!name) super._onChangeForm(config, event);
    else void this.document.update({ [name]: target.toggleRevealed(getProperty(this.document, name) as string) });
  }

  /** Reaches buttons too, tabs included. */
  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }
  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Data {
    return expandObject(data.object);
  }
  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended): Data {
    const changes = this._processFormData(event, form, data);
    this.document.validate({ changes, clean: true, dropInvalidEmbedded: true });
    return changes;
  }
  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data): Promise<void> {
    await this.document.update(changes);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}
