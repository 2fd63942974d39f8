import type { Data, Source } from "../../shared/objects.ts";
import { hasPermission } from "../../shared/permissions.ts";
import { LEVELS, ROLES } from "../../shared/protocol.ts";
import { ForcedDeletion } from "../base/operators.ts";
import { game, session } from "../base/state.ts";
import { ObjectField, type Schema } from "../data/containers.ts";
import { seatName } from "../table/strings.ts";
import type { Actor } from "./actor.ts";
import { DocumentCollection } from "./collection.ts";
import { Document } from "./document.ts";
import { common, EmbeddedField, filed, ForeignField, nameField, number, text, typed } from "./fields.ts";
import { targets, type Token } from "./scene.ts";

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<string, string>;

  static override defineSchema(): Schema {
    const own = { role: number(1), character: new ForeignField("Actor"), hotbar: new ObjectField() };
    return { ...common(), ...own, name: nameField(), color: text("#7a6a9c") };
  }
  override prepareDerivedData(): void {
    this.name = seatName(this.name);
  }
  get isGM(): boolean {
    return this.role >= ROLES.ASSISTANT;
  }
  get isSelf(): boolean {
    return this.id === game.userId;
  }
  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }
  get active(): boolean {
    return session.activeUserIds.includes(this.id);
  }
  get targets(): Set<Token> {
    return this.isSelf ? targets : new Set();
  }
  can(permission: string): boolean {
    return hasPermission(session.store, this._source as Source, permission);
  }
  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<unknown> {
    if (macro) return this.update({ hotbar: { [slot]: macro.id } });
    return this.update({
      hotbar: session.generation >= 14 ? { [slot]: new ForcedDeletion() } : { [`-=${slot}`]: null },
    });
  }
}

export class Users extends DocumentCollection<User> {
  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }
  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Setting extends Document {
  static override documentName = "Setting";
  declare key: string;

  static override defineSchema(): Schema {
    return { ...common(), key: nameField(), value: text() };
  }
  override _onCreate(): void {
    game.settings.changed(this.key);
  }
  override _onUpdate(): void {
    game.settings.changed(this.key);
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    return { ...common(), name: nameField(), type: nameField(), folder: new ForeignField("Folder"), sort: number(0) };
  }
  get contents(): Document[] {
    return game.collections.get(this.type)?.filter((document) => document.folder === this) ?? [];
  }
}

export class Macro extends Document {
  static override documentName = "Macro";
  declare command: string;
  declare img: string;

  static override defineSchema(): Schema {
    const author = new ForeignField("User", { initial: (): string => game.userId });
    return {
      ...common(),
      ...filed(),
      author,
      type: text("chat"),
      img: text("icons/svg/dice-target.svg"),
      command: text(),
    };
  }
  override getUserLevel(user: User = game.user): number {
    return this._source.author === user.id ? LEVELS.OWNER : super.getUserLevel(user);
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  execute(scope: Data = {}): Promise<unknown> {
    if (this.type !== "script") throw new Error("The stand-in runs only script macros");
    type Compiler = new (...source: string[]) => (...values: unknown[]) => Promise<unknown>;
    const AsyncFunction = anyAsyncFunction.constructor as Compiler;
    const values = { actor: game.user.character, character: game.user.character, token: undefined, scope, ...scope };
    return new AsyncFunction(...Object.keys(values), `{${this.command}\n}`).call(this, ...Object.values(values));
  }
}

async function anyAsyncFunction(): Promise<void> {
  await Promise.resolve();
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content?: string };

  static override defineSchema(): Schema {
    const own = { text: new ObjectField(), title: new ObjectField(), name: nameField(), sort: number(0) };
    return { ...common(), ...typed("JournalEntryPage", "text"), ...own };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...common(), ...filed(), pages: new EmbeddedField("JournalEntryPage") };
  }
}
