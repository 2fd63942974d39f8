import type { Data, Source } from "./objects.ts";

export type Generation = 13 | 14;

/** A whole world: the stored documents, by document name, and its own packs under `Compendium`. */
export type Store = Record<string, Source[]>;

/** One batch of writes. A deletion's entries hold only `_id`. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: string;
  parentUuid: string | null;
  /** The id of the world's own compendium that holds the documents, if any. */
  pack?: string;
  entries: Source[];
  options: Data;
}

/** What a client knows of a compendium before it loads any of its documents. */
export interface PackIndex {
  entries: Source[];
  folders: Source[];
}

export interface PackEntry {
  name: string;
  label: string;
  path: string;
  type: string;
  system?: string;
  ownership?: Record<string, string>;
  flags?: Record<string, Data>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[]; gmOnlyFields?: string[] }>>;
  packs?: PackEntry[];
  socket?: boolean;
  initiative?: string;
  grid?: { distance?: number; units?: string };
  primaryTokenAttribute?: string;
}

/** A world that could not be written, and the system's code for why. */
export interface SaveFailure {
  file: string;
  code: string;
}

export const isDiskFull = ({ code }: SaveFailure): boolean => ["ENOSPC", "EDQUOT", "EFBIG"].includes(code);

export interface Welcome {
  manifest: Manifest;
  worldId: string;
  worldIds: string[];
  userId: string;
  activeUserIds: string[];
  store: Store;
  indexes: Record<string, PackIndex>;
  generation: Generation;
  /** True on the preview table, which adds a few comforts that Foundry lacks. */
  preview: boolean;
  /** Where the worlds are kept, if anywhere. */
  saveFolder: string | null;
  saveFailure: SaveFailure | null;
  /** The pack whose actors this client is asked to import. */
  samplePack: string | null;
  /** True for a player's tab that is seated as the GM to import them, and must then join again. */
  isSeatBorrowed: boolean;
}

export type Request =
  | { kind: "write"; operation: Operation }
  | { kind: "emit"; channel: string; payload: unknown }
  | { kind: "samplesImported" }
  | { kind: "template"; path: string }
  | { kind: "pack"; name: string };

export type ServerMessage =
  | { kind: "welcome"; welcome: Welcome }
  | { kind: "reply"; id: number; result?: unknown; error?: string }
  | { kind: "change"; operation: Operation; userId: string; id?: number }
  | { kind: "emit"; channel: string; payload: unknown; userId: string }
  | { kind: "saveStatus"; failure: SaveFailure | null }
  | { kind: "presence"; userId: string; active: boolean };

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** What an effect's change does, in the order of v13's numeric modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** For each document name, the field that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Combat: { Combatant: "combatants" },
  Scene: { Token: "tokens" },
  JournalEntry: { JournalEntryPage: "pages" },
};

/** The sub-types that a document may have: Foundry's own and those that the manifest declares. */
export function documentTypes(manifest: Manifest, name: string): string[] {
  const declared = Object.keys(manifest.documentTypes?.[name] ?? {});
  if (name === "Actor" || name === "Item") return declared;
  return [name === "JournalEntryPage" ? "text" : "base", ...declared];
}
