import { asSources, randomID, type Data, type Source } from "../../shared/objects.ts";
import { mayWrite } from "../../shared/permissions.ts";
import { EMBEDDED, LEVELS, type Operation } from "../../shared/protocol.ts";
import { updateSource, type Link } from "../../shared/store.ts";
import { ForcedDeletion } from "../base/operators.ts";
import { game, session, unsupported } from "../base/state.ts";
import { expandObject, getProperty } from "../base/utils.ts";
import { LivingModel } from "../data/living-model.ts";
import { hide, type ModelContext } from "../data/model.ts";
import { createDocuments, deleteDocuments, updateDocuments, type WriteOptions } from "./backend.ts";
import { getDocumentClass, type DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./simple.ts";

/** The half of a document that deals with identity, rights and writes. */
export class StoredDocument extends LivingModel {
  static documentName = "";
  declare _id: string;
  declare name: string;
  declare type: string;
  declare parent: Document | null;
  declare pack: string | null;
  declare flags: Data;
  declare ownership: Record<string, number> | undefined;

  protected override _configure({ pack, parent }: ModelContext): void {
    hide(this, "pack", pack ?? parent?.pack ?? null);
  }

  static get implementation(): typeof Document {
    return getDocumentClass(this.documentName);
  }
  get documentName(): string {
    return (this.constructor as typeof StoredDocument).documentName;
  }
  get id(): string {
    return this._id;
  }
  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return `${prefix ? `${prefix}.` : ""}${this.documentName}.${this.id}`;
  }
  get isEmbedded(): boolean {
    return this.parent !== null;
  }
  get inCompendium(): boolean {
    return this.pack !== null;
  }
  get parentCollection(): string | undefined {
    return EMBEDDED[this.parent?.documentName ?? ""]?.[this.documentName];
  }

  protected override get _lists(): string[] {
    return Object.values(EMBEDDED[this.documentName] ?? {});
  }
  protected override _merge(source: Data, changes: Data): void {
    for (const list of this._lists) for (const entry of asSources(changes[list])) entry._id ||= randomID();
    updateSource(this.documentName, source, changes);
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return LEVELS.OBSERVER;
    if (this.parent && this.documentName !== "Actor") return this.parent.getUserLevel(user);
    return this.ownership?.[user.id] ?? this.ownership?.default ?? LEVELS.NONE;
  }
  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const needed = typeof permission === "number" ? permission : LEVELS[permission];
    return exact ? level === needed : level >= needed;
  }
  canUserModify(user: User, action: Operation["action"], changes: Data = {}): boolean {
    return mayWrite(session.store, user._source as Source, action, this._chain, expandObject(changes));
  }
  get _chain(): Link[] {
    return [...(this.parent?._chain ?? []), { type: this.documentName, source: this._source as Source }];
  }
  get permission(): number {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel();
  }
  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  static createDocuments(list: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return createDocuments(this.documentName, list, options);
  }
  static updateDocuments(updates: Data[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, options);
  }
  static deleteDocuments(ids: string[] = [], options: WriteOptions = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, options);
  }
  /** Sees a whole batch, after each document's `_preDelete`. False cancels it. */
  static _preDeleteOperation(_documents: Document[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }
  static async create(data: Data, options: WriteOptions = {}): Promise<Document | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return (Array.isArray(data) ? created : created[0]) as Document | undefined;
  }
  async update(changes: Data = {}, options: Data = {}): Promise<Document | undefined> {
    const place = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).updateDocuments([{ ...changes, _id: this.id }], place))[0];
  }
  async delete(options: Data = {}): Promise<Document | undefined> {
    const place = { ...options, parent: this.parent, pack: this.pack };
    return (await getDocumentClass(this.documentName).deleteDocuments([this.id], place))[0];
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const field = EMBEDDED[this.documentName]?.[name] ?? this._lists.find((list) => list === name);
    return this[field ?? unsupported(`${name} embedded in ${this.documentName}`)] as DocumentCollection;
  }
  createEmbeddedDocuments(this: Document, name: string, list: Data[] = [], options: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).createDocuments(list, { ...options, parent: this, pack: this.pack });
  }
  updateEmbeddedDocuments(this: Document, name: string, list: Data[] = [], options: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).updateDocuments(list, { ...options, parent: this, pack: this.pack });
  }
  deleteEmbeddedDocuments(this: Document, name: string, ids: string[] = [], options: Data = {}): Promise<Document[]> {
    return getDocumentClass(name).deleteDocuments(ids, { ...options, parent: this, pack: this.pack });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, flagPath(scope, key));
  }
  setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${flagPath(scope, key)}`]: value });
  }
  unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${flagPath(scope, key)}`;
    if (session.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }
}

function flagPath(scope: string, key: string): string {
  if (!["core", "world", session.manifest.id].includes(scope)) throw new Error(`Flag scope "${scope}" is not valid`);
  return `${scope}.${key}`;
}
