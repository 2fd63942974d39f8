import { asData, asSources, type Data, type Source } from "../../shared/objects.ts";
import type { Operation, PackEntry } from "../../shared/protocol.ts";
import { Collection } from "../base/collection.ts";
import { request } from "../base/connection.ts";
import { game, session, unsupported } from "../base/state.ts";
import { getProperty, setProperty } from "../base/utils.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

/** A folder of a compendium, or its root. */
export interface TreeNode {
  folder: Document | null;
  children: TreeNode[];
  entries: Source[];
}

function byName(first: Data, second: Data): number {
  return String(first.name).localeCompare(String(second.name), game.i18n.lang);
}

const configuration = (): Data => asData(game.settings.get("core", "compendiumConfiguration"));

function manage(action: Operation["action"], entry: Source): Promise<unknown> {
  const operation = { action, type: "Compendium", parentUuid: null, entries: [entry], options: { keepId: true } };
  return request({ kind: "write", operation });
}

/** A compendium. The system's stay locked; the world's own, given with their `stored` documents, can be written. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: Omit<PackEntry, "path"> & Data & { id: string };
  readonly index: Collection<Source>;
  readonly folders: DocumentCollection;
  #tree: TreeNode = { folder: null, children: [], entries: [] };
  #sources: Promise<Source[]> | undefined;

  constructor(entry: Omit<PackEntry, "path">, stored?: Source[]) {
    const packageName = stored ? "world" : session.manifest.id;
    const id = `${packageName}.${entry.name}`;
    super(entry.type, null, id);
    this.metadata = { flags: {}, ...entry, id, packageName, packageType: stored ? "world" : "system" };
    this.#sources = stored && Promise.resolve(stored);
    const { entries = [], folders = [] } = stored ? { entries: stored } : (session.indexes[entry.name] ?? {});
    this.index = new Collection<Source>();
    for (const source of entries) this.#addToIndex(source);
    this.folders = new DocumentCollection("Folder", null, id);
    for (const source of folders) this.folders.loadStored(source);
    this.initializeTree();
  }

  /** Only a `name` that is already a slug is supported, and none is derived from the label. */
  static async createCompendium({ type, label, name }: Data): Promise<CompendiumCollection | undefined> {
    if (typeof name !== "string" || !/^[a-z0-9-]+$/.test(name)) unsupported("A new compendium without a plain name");
    const id = `world.${name}`;
    await manage("create", { _id: id, type, label, documents: [] });
    return game.packs.get(id);
  }
  async deleteCompendium(): Promise<this> {
    await manage("delete", { _id: this.collection });
    return this;
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world" || asData(configuration()[this.collection]).locked === true;
  }
  async configure(changes: Data): Promise<void> {
    if (this.metadata.packageType !== "world") unsupported("Unlocking a compendium of the system");
    const own = { ...asData(configuration()[this.collection]), ...changes };
    await game.settings.set("core", "compendiumConfiguration", { ...configuration(), [this.collection]: own });
  }
  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get visible(): boolean {
    const ownership = asData(configuration()[this.collection]).ownership ?? this.metadata.ownership;
    return game.user.isGM || asData(ownership).PLAYER !== "NONE";
  }
  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  /** It is kept as it was built: a name that changes in the index moves nothing until `initializeTree`. */
  get tree(): TreeNode {
    return this.#tree;
  }
  initializeTree(): void {
    const nodeOf = (folder: Document | null): TreeNode => {
      const isInside = ({ folder: id }: Data): boolean => (this.folders.get(id) ?? null) === folder;
      const subfolders = this.folders.filter(({ _source }) => isInside(_source));
      return {
        folder,
        children: subfolders.sort(byName).map(nodeOf),
        entries: this.index.filter(isInside).sort(byName),
      };
    };
    this.#tree = nodeOf(null);
  }

  /** The stored names come back with the fields asked for. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#load()) {
      const entry = this.index.get(source._id) ?? {};
      for (const field of ["name", ...fields]) setProperty(entry, field, getProperty(source, field));
    }
    return this.index;
  }
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        key.endsWith("__in") ? (wanted as unknown[]).includes(source[key.slice(0, -4)]) : source[key] === wanted,
      );
    return (await this.#load()).filter(matches).flatMap((source) => this.#build(source) ?? []);
  }
  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  /** The index follows what is written to the pack. */
  override loadStored(stored: Source): void {
    super.loadStored(stored);
    const document = this.get(stored._id);
    if (document) this.indexDocument(document);
    if (this.metadata.packageType === "world") this.initializeTree();
  }
  override forget(id: string): void {
    super.forget(id);
    this.index.delete(id);
    this.initializeTree();
  }
  indexDocument(document: Document): void {
    this.#addToIndex(document._source as Source);
  }

  #addToIndex({ _id, name, type, img, folder }: Source): void {
    const entry = { _id, name, type, img, folder, uuid: this.getUuid(_id) };
    this.index.set(_id, Object.assign(this.index.get(_id) ?? {}, entry));
  }
  #load(): Promise<Source[]> {
    return (this.#sources ??= request<Source[]>({ kind: "pack", name: this.metadata.name }));
  }
  #build(source: Source): Document | undefined {
    if (!this.has(source._id)) this.loadStored(source);
    return this.get(source._id);
  }
}

function ownPack({ _id, label = _id, type, documents }: Source): CompendiumCollection {
  const entry = { name: _id.replace("world.", ""), label: String(label), type: String(type) };
  return new CompendiumCollection(entry, asSources(documents));
}

/** Brings `game.packs` in line with the stored world, once one of its own packs is made or deleted. */
export function loadOwnPack(id: string): void {
  const stored = session.store.Compendium?.find(({ _id }) => _id === id);
  if (stored) game.packs.set(id, ownPack(stored));
  else game.packs.delete(id);
}

export function listPacks(): CompendiumCollection[] {
  const own = (session.store.Compendium ?? []).map(ownPack);
  return [...(session.manifest.packs ?? []).map((entry) => new CompendiumCollection(entry)), ...own];
}
