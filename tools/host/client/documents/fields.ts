import { asData, asSources, isPlain, randomID, type Data } from "../../shared/objects.ts";
import { documentTypes } from "../../shared/protocol.ts";
import { CONFIG, game, session } from "../base/state.ts";
import { ObjectField, type Schema } from "../data/containers.ts";
import { DataField, type FieldContext } from "../data/field.ts";
import { DataModel } from "../data/model.ts";
import { BooleanField, NumberField, StringField } from "../data/scalars.ts";
import { DocumentCollection, getDocumentClass } from "./collection.ts";
import type { Document } from "./document.ts";

export class IdField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, nullable: true, blank: false, initial: null };
  }
  protected override _clean(value: unknown): unknown {
    return value instanceof DataModel ? value._id : value || null;
  }
  protected override _problem(value: unknown): string | undefined {
    return typeof value === "string" && /^[a-zA-Z0-9]{16}$/.test(value) ? undefined : "must be a 16-character id";
  }
}

/** Stores an id and exposes the world document. */
export class ForeignField extends IdField {
  constructor(
    readonly documentName: string,
    options: Data = {},
  ) {
    super(options);
  }
  override initialize(value: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(value) ?? null;
  }
}

/** `system`: handled by the model that the system registered for the document's sub-type. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: string) {
    super();
  }
  modelFor(source: Data | undefined): typeof DataModel | undefined {
    return CONFIG[this.documentName as "Actor"].dataModels[(source?.type as string | undefined) ?? "base"];
  }
  override migrate(value: unknown, source: Data): void {
    if (isPlain(value)) this.modelFor(source)?.migrateDataSafe(value);
  }
  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.modelFor(parent._source);
    return Model ? new Model(value, { parent, shared: true }) : super.initialize(value, parent);
  }
  protected override _empty(source?: Data): unknown {
    return this._clean({}, { source });
  }
  protected override _clean(value: unknown, context: FieldContext): unknown {
    const data = asData(super._clean(value, context));
    return this.modelFor(context.source)?.cleanData(data, context) ?? data;
  }
  protected override _problem(value: unknown, context: FieldContext): string | undefined {
    return super._problem(value, context) ?? this.modelFor(context.source)?.failureOf(asData(value))?.message;
  }
}

export class EmbeddedField extends DataField {
  constructor(readonly documentName: string) {
    super({ required: true, initial: [] });
  }
  override migrate(value: unknown): void {
    for (const source of asSources(value)) getDocumentClass(this.documentName).migrateDataSafe(source);
  }
  override initialize(value: unknown, model: Document): unknown {
    const present = model[this.name ?? ""];
    const collection =
      present instanceof DocumentCollection ? present : new DocumentCollection(this.documentName, model);
    collection.loadAll(asSources(value));
    return collection;
  }
  protected override _clean(value: unknown): unknown {
    return asSources(value).map((entry) => {
      const source = entry instanceof DataModel ? entry.toObject() : entry;
      return getDocumentClass(this.documentName).cleanData({ ...source, _id: source._id ?? randomID() });
    });
  }
  protected override _problem(value: unknown, context: FieldContext): string | undefined {
    if (context.dropInvalidEmbedded) return undefined;
    const failures = asSources(value).map((source) => getDocumentClass(this.documentName).failureOf(source));
    return failures.find(Boolean)?.message;
  }
}

export const text = (initial = ""): DataField => new StringField({ required: true, initial });
export const nameField = (): DataField => new StringField({ required: true, blank: false });
export const optionalText = (): DataField => new StringField({ required: true, nullable: true, initial: null });
export const flag = (initial = false): DataField => new BooleanField({ initial });
export const number = (initial: number | null): DataField =>
  new NumberField({ required: true, nullable: initial === null, initial });

export const common = (): Schema => ({ _id: new IdField(), flags: new ObjectField(), _stats: new ObjectField() });

export const filed = (): Schema => ({
  name: nameField(),
  folder: new ForeignField("Folder"),
  sort: number(0),
  ownership: new ObjectField({ initial: { default: 0 } }),
});

export function typed(documentName: string, initial?: string): Schema {
  const choices = (): string[] => documentTypes(session.manifest, documentName);
  return { type: new StringField({ required: true, choices, initial }), system: new TypeDataField(documentName) };
}
