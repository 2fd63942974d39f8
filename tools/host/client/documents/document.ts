import type { Data } from "../../shared/objects.ts";
import { documentTypes, LEVELS } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { askCreation, DialogV2 } from "../applications/dialog.ts";
import { sheetClassOf } from "../applications/sheet-config.ts";
import { game, guarded, report, session } from "../base/state.ts";
import { escapeHTML, saveDataToFile } from "../base/utils.ts";
import { TypeDataModel } from "../data/living-model.ts";
import { hide, type ModelContext } from "../data/model.ts";
import { t } from "../table/strings.ts";
import type { WriteOptions } from "./backend.ts";
import { getDocumentClass } from "./collection.ts";
import { exportedData, exportedFileName, importedData } from "./exported-file.ts";
import type { User } from "./simple.ts";
import { StoredDocument } from "./stored.ts";
import { fromUuid } from "./uuid.ts";

/** The half of a document that prepares its data, reacts to writes and shows itself. */
export class Document extends StoredDocument {
  declare apps: Record<string, ApplicationV2>;
  declare private _sheet: ApplicationV2 | undefined;
  /** True while the embedded documents are being built: the parent prepares them afterwards. */
  declare private _building: boolean;

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    hide(this, "apps", {});
    hide(this, "_sheet", undefined);
  }

  protected override _initialize(): void {
    hide(this, "_building", true);
    super._initialize();
    this._building = false;
    if (game._documentsReady && !this.parent?._building) this._safePrepareData();
  }

  _adopt(source: Data): void {
    this._source = source;
    this._initialize();
  }

  private get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  _safePrepareData(): void {
    guarded(() => this.prepareData());
  }
  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }
  prepareEmbeddedDocuments(): void {
    for (const list of this._lists) for (const child of this.getEmbeddedCollection(list)) child._safePrepareData();
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (this.ownership && !this.parent) this.updateSource({ ownership: { [user.id]: LEVELS.OWNER } });
    return this._model?._preCreate(data, options, user);
  }
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this._model?._preUpdate(changes, options, user);
  }
  override async _preDelete(options: Data, user: User): Promise<unknown> {
    return this._model?._preDelete(options, user);
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    if (options.renderSheet && userId === game.userId) this.sheet?.render(true).catch(report);
    this._model?._onCreate(data, options, userId);
  }
  override _onUpdate(changes: Data, options: Data, userId: string): void {
    if (options.render !== false) this.render();
    this._model?._onUpdate(changes, options, userId);
  }
  override _onDelete(options: Data, userId: string): void {
    for (const app of Object.values(this.apps)) app.close().catch(report);
    this._model?._onDelete(options, userId);
  }
  _onCreateDescendantDocuments(...details: unknown[]): void {
    this._descendantsChanged(details[4] as Data);
  }
  _onUpdateDescendantDocuments(...details: unknown[]): void {
    this._descendantsChanged(details[4] as Data);
  }
  _onDeleteDescendantDocuments(...details: unknown[]): void {
    this._descendantsChanged(details[4] as Data);
  }
  protected _descendantsChanged(options: Data): void {
    if (options.render !== false) this.render();
  }

  render(force = false): void {
    for (const app of Object.values(this.apps)) app.render({ force }).catch(report);
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassOf(this);
    if (Sheet) this._sheet ??= new Sheet({ document: this });
    return this._sheet ?? null;
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }
  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }
  static async fromDropData(data: Data): Promise<Document> {
    const document = data.data ? new this(data.data) : await fromUuid(data.uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData");
    return document;
  }

  static get TYPES(): string[] {
    return ["base", ...documentTypes(session.manifest, this.documentName).filter((type) => type !== "base")];
  }
  static defaultName({ type = "" } = {}): string {
    const key = `TYPES.${this.documentName}.${type}`;
    return game.i18n.has(key) ? game.i18n.localize(key) : this.documentName;
  }

  static async createDialog(
    data: Data = {},
    options: WriteOptions = {},
    { types }: { types?: string[] } = {},
  ): Promise<Document | null> {
    if (types?.length === 0 || types?.includes("base")) throw new Error("The list of sub-types is empty or holds base");
    const offered = documentTypes(session.manifest, this.documentName).filter((type) => types?.includes(type) ?? true);
    const answer = await askCreation(this.documentName, offered, data);
    if (!answer) return null;
    const name = answer.name || this.defaultName(answer);
    return (await this.implementation.create({ ...data, ...answer, name }, { renderSheet: true, ...options })) ?? null;
  }

  async deleteDialog(): Promise<unknown> {
    const content = `<p>${escapeHTML(t("confirmDelete"))}</p>`;
    return (await DialogV2.confirm({ window: { title: this.name }, content })) && this.delete();
  }

  toCompendium(): Data {
    const { _id, ownership: _ownership, sort: _sort, ...data } = this.toObject();
    return data;
  }
  exportToJSON(): void {
    saveDataToFile(JSON.stringify(exportedData(this), null, 2), "text/json", exportedFileName(this));
  }
  async importFromJSON(json: string): Promise<this> {
    const {
      _id,
      ownership: _ownership,
      sort: _sort,
      folder: _folder,
      ...data
    } = new (getDocumentClass(this.documentName))(importedData(this.documentName, json)).toObject();
    await this.update(data, { diff: false, recursive: false });
    return this;
  }
}
