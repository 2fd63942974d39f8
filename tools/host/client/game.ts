import type { CombatTracker } from "./applications/tracker.ts";
import { Collection } from "./base/collection.ts";
import { socket } from "./base/connection.ts";
import { Localization } from "./base/i18n.ts";
import { Settings } from "./base/settings.ts";
import { game, session, strict, ui } from "./base/state.ts";
import { saveDataToFile } from "./base/utils.ts";
import type { Actor, Item } from "./documents/actor.ts";
import { DocumentCollection } from "./documents/collection.ts";
import type { Combat } from "./documents/combat.ts";
import type { ChatMessage } from "./documents/message.ts";
import { messageModes, modeSetting } from "./documents/modes.ts";
import { listPacks, type CompendiumCollection } from "./documents/pack.ts";
import type { Scene } from "./documents/scene.ts";
import { Users, type Macro, type User } from "./documents/simple.ts";
import type { ChatLog } from "./table/chat.ts";
import type { Notifications } from "./table/notifications.ts";

class Messages extends DocumentCollection<ChatMessage> {
  export(): void {
    const log = this.map((message) => message.export()).join("\n---------------------------\n");
    saveDataToFile(log, "text/plain", "fvtt-log.txt");
  }
  flush(): Promise<unknown> {
    return this.documentClass.deleteDocuments([], { deleteAll: true });
  }
}

class Combats extends DocumentCollection<Combat> {
  get active(): Combat | undefined {
    return this.find((combat) => combat.active);
  }
  get viewed(): Combat | null {
    return this.active ?? this.contents[0] ?? null;
  }
}

class Scenes extends DocumentCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }
}

export interface Game {
  ready: boolean;
  _documentsReady: boolean;
  userId: string;
  user: User;
  i18n: Localization;
  settings: Settings;
  collections: Collection<DocumentCollection>;
  packs: Collection<CompendiumCollection>;
  users: Users;
  actors: DocumentCollection<Actor>;
  items: DocumentCollection<Item>;
  scenes: DocumentCollection<Scene>;
  macros: DocumentCollection<Macro>;
  messages: Messages;
  combats: Combats;
  combat: Combat | null;
}

export interface Ui {
  notifications: Notifications;
  chat: ChatLog;
  combat: CombatTracker;
  hotbar: object;
}

/** What `game` holds during the `init` hook: no user and no document yet. */
export function startGame(): void {
  const { manifest, generation, userId, worldId } = session;
  Object.assign(game, {
    ready: false,
    _documentsReady: false,
    userId,
    version: `${generation}.0`,
    release: strict("game.release", { generation, build: 0, version: `${generation}.0` }),
    system: { ...manifest },
    world: strict("game.world", { id: worldId, title: worldId }),
    modules: new Collection(),
    collections: new Collection(),
    i18n: strict("game.i18n", new Localization()),
    settings: strict("game.settings", new Settings()),
    socket: strict("game.socket", socket),
    clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
    dice3d: undefined,
  });
}

export function loadWorld(): void {
  const onChange = (mode: unknown): void => {
    const selector = document.querySelector<HTMLSelectElement>("#message-mode");
    if (selector) selector.value = String(mode);
  };
  game.settings.register("core", modeSetting(), { type: String, default: Object.keys(messageModes())[0], onChange });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  const collections = {
    users: new Users("User"),
    folders: new DocumentCollection("Folder"),
    actors: new DocumentCollection("Actor"),
    items: new DocumentCollection("Item"),
    scenes: new Scenes("Scene"),
    combats: new Combats("Combat"),
    journal: new DocumentCollection("JournalEntry"),
    macros: new DocumentCollection("Macro"),
    messages: new Messages("ChatMessage"),
  };
  const packs = listPacks();
  Object.assign(game, collections, { packs: new Collection(packs.map((pack) => [pack.collection, pack])) });
  Object.defineProperty(game, "combat", { get: () => (ui as Partial<Ui>).combat?.viewed ?? null });
  for (const collection of [new DocumentCollection("Setting"), ...Object.values(collections)]) {
    game.collections.set(collection.documentName, collection);
    for (const stored of session.store[collection.documentName] ?? []) collection.loadStored(stored);
  }
  Object.assign(game, { user: game.users.get(session.userId), _documentsReady: true });
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}
