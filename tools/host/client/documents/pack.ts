import { asData, asSources, type Data, type Source } from "../../shared/objects.ts";
import type { PackEntry } from "../../shared/protocol.ts";
import { Collection } from "../base/collection.ts";
import { request } from "../base/connection.ts";
import { game, session, unsupported } from "../base/state.ts";
import { getProperty, setProperty } from "../base/utils.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";

const configuration = (): Data => asData(game.settings.get("core", "compendiumConfiguration"));

/** A compendium. The system's stay locked; the world's own, given with their `stored` documents, can be written. */
export class CompendiumCollection extends DocumentCollection {
  readonly metadata: Omit<PackEntry, "path"> & Data & { id: string };
  readonly index: Collection<Source>;
  #sources: Promise<Source[]> | undefined;

  constructor(entry: Omit<PackEntry, "path">, stored?: Source[]) {
    const packageName = stored ? "world" : session.manifest.id;
    const id = `${packageName}.${entry.name}`;
    super(entry.type, null, id);
    this.metadata = { flags: {}, ...entry, id, packageName, packageType: stored ? "world" : "system" };
    this.#sources = stored && Promise.resolve(stored);
    const entries = (stored ?? session.indexes[entry.name] ?? []).map(({ _id, name, type, img }) => ({
      _id,
      name,
      type,
      img,
      uuid: this.getUuid(_id),
    }));
    this.index = new Collection<Source>(entries.map((source) => [source._id, source]));
  }

  get locked(): boolean {
    return this.metadata.packageType !== "world" || asData(configuration()[this.collection]).locked === true;
  }
  async configure({ locked }: Data): Promise<void> {
    if (this.metadata.packageType !== "world") unsupported("Unlocking a compendium of the system");
    await game.settings.set("core", "compendiumConfiguration", { ...configuration(), [this.collection]: { locked } });
  }
  get collection(): string {
    return this.metadata.id;
  }
  get title(): string {
    return game.i18n.localize(this.metadata.label);
  }
  get visible(): boolean {
    return game.user.isGM || this.metadata.ownership?.PLAYER !== "NONE";
  }
  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of await this.#load()) {
      for (const field of fields) setProperty(this.index.get(source._id) ?? {}, field, getProperty(source, field));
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
    const { _id, name, type, img } = stored;
    this.index.set(_id, { ...this.index.get(_id), _id, name, type, img, uuid: this.getUuid(_id) });
  }
  override forget(id: string): void {
    super.forget(id);
    this.index.delete(id);
  }

  #load(): Promise<Source[]> {
    return (this.#sources ??= request<Source[]>({ kind: "pack", name: this.metadata.name }));
  }
  #build(source: Source): Document | undefined {
    if (!this.has(source._id)) this.loadStored(source);
    return this.get(source._id);
  }
}

export function listPacks(): CompendiumCollection[] {
  const own = (session.store.Compendium ?? []).map(({ _id, label = _id, type, documents }) => {
    const entry = { name: _id.replace("world.", ""), label: String(label), type: String(type) };
    return new CompendiumCollection(entry, asSources(documents));
  });
  return [...(session.manifest.packs ?? []).map((entry) => new CompendiumCollection(entry)), ...own];
}
