import type { Coins } from "../../rules/coins.ts";
import type { AnyField } from "../../rules/fields.ts";
import type { Json } from "../../rules/json.ts";
import type { Part } from "../../rules/sum.ts";
import type { Carrier, Countdown, EffectState } from "../active-effects/state.ts";
import type { Gauge } from "../gauges/gauge.ts";
import type { PowerSource } from "../powers/working.ts";
import type { Change, DocumentSource } from "./changes.ts";
import type { ExperienceEntry, Receipt, StoredMark } from "./stored.ts";

/** An actor as a card remembers it. Show the name through `displayText`: a hidden token's is a key. */
export interface ActorRef {
  uuid: string;
  name: string;
}

/** A stored number that play moves up and down: a reserve of points or a wound track. */
export interface Pool<Path extends string = string> {
  /** Relative to `system`. */
  path: Path;
  label: string;
  value: number;
  /** 0 when left out. */
  min?: number;
  /** No ceiling when left out. */
  max?: number;
  /** The sum behind a derived ceiling, for its tooltip. */
  maxParts?: Part[];
  /** It holds points, and is brought back under a maximum that falls. A track of wounds is not. */
  isReserve?: boolean;
  /** The GM's panel leaves it out while it is at 0. */
  occasional?: boolean;
}

/** The new stored value of each number that an edit changes, by path. */
export type EditedAt = (path: string) => number | undefined;

export interface WoundTrack {
  path: string;
  left: number;
}

/** A derived number with the terms that make it. */
export interface DerivedValue {
  id: string;
  value: number;
  parts: Part[];
}

/** A score that can be asked for by name: `ref` is an ASCII id, `label` a key or a name. */
export interface NamedScore {
  ref: string;
  label: string;
  /** What the GM's request starts at, when the game's usual difficulty would not do. */
  difficulty?: number;
  /** Even an actor that cannot act may roll it. */
  whileHelpless?: boolean;
}

/** An actor or an item, as far as a change needs to know it. */
export interface StoredState {
  readonly name: string;
  /** Its sub-type. */
  readonly type: string;
  /** The field that describes all of its `system` data. */
  readonly rootField: AnyField;
  /** A value as it is stored, before Active Effects. */
  storedAt(path: string): Json | undefined;
}

/** What the engine reads of an item. `ItemModel` implements it. */
export interface ItemState extends StoredState, Carrier, PowerSource {
  readonly id: string;
  readonly source: DocumentSource;
  /** Using it takes one from its `quantity`. */
  readonly isConsumable: boolean;
  /** A part of its owner's body, such as claws or a hide: it is neither given nor looted. */
  readonly isNatural: boolean;
  /** An ASCII id that survives renaming and translation; blank on items that the table writes. */
  readonly slug: string;
  /** Whether a click, a hotbar macro or a roll link can roll it. */
  readonly isRollable: boolean;
  /** The paths of its fields that hold a link to a skill, or a list of them. */
  readonly skillLinkPaths: readonly string[];
}

/** What the engine reads of an actor. `ActorModel` implements it, and each game extends both. */
export interface ActorState extends StoredState {
  readonly uuid: string;
  readonly isCharacter: boolean;
  readonly hasPlayerOwner: boolean;
  /** For an NPC: it never answers by itself. */
  readonly keptByGm: boolean;
  /** The ids of its status effects. */
  readonly statuses: ReadonlySet<string>;
  /** Whether it has this status by itself, rather than as a part of an effect. */
  hasPlainStatus(status: string): boolean;
  /** Its own Active Effects and its items', but for plain statuses. */
  readonly effects: readonly EffectState[];
  readonly countdowns: readonly Countdown[];
  readonly ownGauges: readonly Gauge[];
  /** For a character those of all characters, then its own. The removed ones are here too, though not in `pools`. */
  readonly gauges: readonly Gauge[];
  /** In the order of the sheet. */
  readonly items: readonly ItemState[];
  readonly receipts: readonly Receipt[];
  readonly marks: readonly StoredMark[];
  readonly experience: readonly ExperienceEntry[];
  readonly experienceLeft: number;
  readonly purse: Coins;
  /** Pools and wound tracks. Each gets a logged Adjust, a place in the GM's panel, and bounds that moves respect. */
  pools(): Pool[];
  /**
   * Each pool's maximum, by the pool's path, once an edit is stored and the scores are under `effects`. It may be
   * below 0, so that a penalty which ends gives back only what there was to take.
   */
  maximaAfter(editedAt: EditedAt, effects?: readonly EffectState[]): Record<string, number>;
  /** Status effects that follow from the scores (a coma, a wound level), and whether each holds now. */
  conditions(): Record<string, boolean>;
  /** The key in `lang/` of the condition that keeps it from acting, such as death, if there is one. */
  incapacity(): string | undefined;
  /** Whether that condition takes it out of the fight, rather than out of a moment of it. */
  isDown(): boolean;
  /** The scores that can be rolled without an item. */
  rollables(): NamedScore[];
  /** The pool of wounds behind a token's bar, and the health left, even below 0. None when it could be several. */
  woundTrack?(isHealing: boolean): WoundTrack | undefined;
  /** What healing this much changes, by a rest, a power or an effect. */
  healing(amount: number): Change[];
  /** What only a rest of this much changes besides. */
  resting(amount: number): Change[];
  /** A score as its stored value plus what Active Effects add, so that sums can say where each bonus comes from. */
  partsOf(path: string, label: string): Part[];
}

export function itemOf(actor: ActorState, id: string): ItemState | undefined {
  return actor.items.find((item) => item.id === id);
}
