import type { Data, Source } from "../../shared/objects.ts";
import type { PackEntry } from "../../shared/protocol.ts";
import { Collection } from "../base/collection.ts";
import { request } from "../base/connection.ts";
import { game, session } from "../base/state.ts";
import { getProperty, setProperty } from "../base/utils.ts";
import { getDocumentClass } from "./collection.ts";
import type { Document } from "./document.ts";

/** A compendium of the system: always locked. */
export class CompendiumCollection extends Collection<Document> {
  readonly locked = true;
  readonly metadata: PackEntry & Data & { id: string };
  readonly index: Collection<Source>;
  #sources: Promise<Source[]> | undefined;

  constructor(entry: PackEntry) {
    super();
    const { id } = session.manifest;
    this.metadata = { flags: {}, ...entry, id: `${id}.${entry.name}`, packageName: id, packageType: "system" };
    const entries = (session.indexes[entry.name] ?? []).map((source) => ({
      ...source,
      uuid: this.getUuid(source._id),
    }));
    this.index = new Collection<Source>(entries.map((source) => [source._id, source]));
  }

  get collection(): string {
    return this.metadata.id;
  }
  get documentName(): string {
    return this.metadata.type;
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
    return (await this.#load()).filter(matches).map((source) => this.#build(source));
  }
  async getDocument(id: string): Promise<Document | undefined> {
    return (await this.getDocuments({ _id: id }))[0];
  }

  #load(): Promise<Source[]> {
    return (this.#sources ??= request<Source[]>({ kind: "pack", name: this.metadata.name }));
  }
  #build(source: Source): Document {
    const document =
      this.get(source._id) ?? new (getDocumentClass(this.documentName))(source, { pack: this.collection });
    this.set(source._id, document);
    return document;
  }
}
