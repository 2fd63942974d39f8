import type { Data } from "../shared/objects.ts";
import type { Enricher } from "./applications/text-editor.ts";
import { CombatTracker } from "./applications/tracker.ts";
import { session, strict } from "./base/state.ts";
import type { DataModel } from "./data/model.ts";
import { Roll } from "./dice/roll.ts";
import { Die, NumericTerm, OperatorTerm, type RollTerm } from "./dice/terms.ts";
import { Actor, Item } from "./documents/actor.ts";
import { Combat } from "./documents/combat.ts";
import { Combatant } from "./documents/combatant.ts";
import { ActorDelta } from "./documents/delta.ts";
import type { Document } from "./documents/document.ts";
import { ActiveEffect } from "./documents/effect.ts";
import { ChatMessage } from "./documents/message.ts";
import { messageModes } from "./documents/modes.ts";
import { Scene, TokenDocument } from "./documents/scene.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting, User } from "./documents/simple.ts";

export const DOCUMENT_CLASSES = {
  ActiveEffect,
  Actor,
  ActorDelta,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  Scene,
  Setting,
  TokenDocument,
  User,
};

interface DocumentConfig<T> {
  documentClass: T;
  dataModels: Record<string, typeof DataModel | undefined>;
  typeLabels: Record<string, string>;
}

export interface Config {
  Actor: DocumentConfig<typeof Actor>;
  ChatMessage: DocumentConfig<typeof ChatMessage>;
  Combat: DocumentConfig<typeof Combat> & { initiative: { formula: string | null; decimals: number } };
  Token: DocumentConfig<typeof TokenDocument>;
  Dice: {
    rolls: (typeof Roll)[];
    terms: Record<string, typeof Die>;
    termTypes: Record<string, typeof RollTerm>;
    randomUniform: () => number;
  };
  TextEditor: { enrichers: Enricher[] };
  statusEffects: { id: string; name: string; img: string }[];
  specialStatusEffects: Record<string, string>;
  ui: { combat: typeof CombatTracker };
}

function documentConfig(documentClass: typeof Document): [string, Data] {
  const name = documentClass.documentName;
  const types = Object.keys(session.manifest.documentTypes?.[name] ?? {});
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    ActiveEffect: session.generation === 13 ? { legacyTransferral: false } : {},
    Combat: { initiative: { formula: null, decimals: 2 } },
    ChatMessage: session.generation >= 14 ? { modes: messageModes() } : {},
  };
  const typeLabels = Object.fromEntries(types.map((type) => [type, `TYPES.${name}.${type}`]));
  return [
    name,
    strict(`CONFIG.${name}`, { documentClass, dataModels: {}, typeLabels, typeIcons: {}, ...extras[name] }),
  ];
}

/** On v14 the list of statuses is also keyed by id, and stays so when a package assigns its own. */
export function keyStatusEffects(config: Config): void {
  if (session.generation < 14) return;
  const list = [...config.statusEffects];
  const keyed = new Proxy(list, {
    get: (target, key): unknown => Reflect.get(target, key) ?? target.find(({ id }) => id === key),
  });
  Object.defineProperty(config, "statusEffects", {
    get: () => keyed,
    set: (statuses: Config["statusEffects"]) => void list.splice(0, list.length, ...statuses),
  });
}

export function createConfig(): Data {
  return {
    ...Object.fromEntries(Object.values(DOCUMENT_CLASSES).map(documentConfig)),
    Dice: strict("CONFIG.Dice", {
      rolls: [Roll],
      terms: { d: Die },
      termTypes: { NumericTerm, OperatorTerm },
      randomUniform: Math.random,
      ...(session.generation === 13 ? { rollModes: messageModes() } : {}),
    }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
    statusEffects: [{ id: "dead", name: "Dead", img: "icons/svg/skull.svg" }],
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
    ui: strict("CONFIG.ui", { combat: CombatTracker }),
  };
}
