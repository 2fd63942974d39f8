import { deepClone, type Data, type Source } from "../../shared/objects.ts";
import { Collection } from "../base/collection.ts";
import { CONFIG, game, report } from "../base/state.ts";
import type { Document } from "./document.ts";

/** The class that the system has configured for a document name. */
export function getDocumentClass(name: string): typeof Document {
  return (CONFIG[name as "Actor"] as { documentClass: typeof Document }).documentClass;
}

/** A world's or a parent's documents of one kind. Invalid ones are set aside, as in Foundry. */
export class DocumentCollection<T extends Document = Document> extends Collection<T> {
  readonly #invalid = new Map<string, Source>();

  constructor(
    readonly documentName: string,
    readonly parent: Document | null = null,
    protected readonly pack: string | null = null,
  ) {
    super();
  }

  get documentClass(): typeof Document {
    return getDocumentClass(this.documentName);
  }

  get invalidDocumentIds(): Set<string> {
    return new Set(this.#invalid.keys());
  }

  getInvalid(id: string): Document {
    const source = this.#invalid.get(id);
    if (!source) throw new Error(`${this.documentName} id [${id}] is not in the set of invalid ids`);
    return new this.documentClass(this.documentClass.cleanData(source), {
      parent: this.parent,
      pack: this.pack,
      shared: true,
    });
  }

  /** Brings one document in line with its cleaned source, keeping the instance. */
  load(source: Source, existing = this.get(source._id)): void {
    const failure = this.documentClass.failureOf(source, { dropInvalidEmbedded: true });
    if (failure) {
      if (!this.#invalid.has(source._id)) report(`Invalid ${this.documentName} [${source._id}]: ${failure.message}`);
      this.delete(source._id);
      this.#invalid.set(source._id, source);
      return;
    }
    this.#invalid.delete(source._id);
    existing?._adopt(source);
    this.set(
      source._id,
      existing ?? (new this.documentClass(source, { parent: this.parent, pack: this.pack, shared: true }) as T),
    );
  }

  /** The same from a source as the server stores it. */
  loadStored(stored: Source): void {
    const Class = this.documentClass;
    this.load(Class.cleanData(Class.migrateDataSafe(deepClone(stored))) as Source);
  }

  loadAll(sources: Source[]): void {
    const existing = new Map(this.entries());
    this.clear();
    for (const id of this.#invalid.keys()) if (!sources.some(({ _id }) => _id === id)) this.#invalid.delete(id);
    for (const source of sources) this.load(source, existing.get(source._id));
  }

  forget(id: string): void {
    this.delete(id);
    this.#invalid.delete(id);
  }

  toObject(): Data[] {
    return this.map((document) => document.toObject());
  }

  fromCompendium(document: Document | Data, { keepId = false } = {}): Data {
    const {
      _id,
      folder: _folder,
      sort: _sort,
      ...data
    } = "toObject" in document ? (document as Document).toObject() : document;
    if ("ownership" in data) data.ownership = { default: 0, [game.userId]: 3 };
    if (document.pack) data._stats = { compendiumSource: document.uuid };
    return keepId ? { ...data, _id } : data;
  }

  importFromCompendium(
    pack: { getDocument(id: string): Promise<Document | undefined> },
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<Document | undefined> {
    return pack
      .getDocument(id)
      .then(
        (found) => found && this.documentClass.create({ ...this.fromCompendium(found, options), ...changes }, options),
      );
  }
}
