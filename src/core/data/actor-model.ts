import { bag, count, flag, group, html, integer, keyed, list, type Schema, text } from "../foundry/fields.ts";
import { changesOf } from "../foundry/generation.ts";
import { actorAt } from "../foundry/lookups.ts";
import type { Change, Done } from "../rules/changes.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { type Part, sum, sumOf } from "../rules/sum.ts";
import type { Mark } from "../rules/turns.ts";
import { type ModelClass, SystemModel } from "./model.ts";

/** What one effect really changed on an actor. */
export interface Receipt {
  key: string;
  /** The request that made it, and the one that undid it, if any. */
  request: string;
  undoneBy: string;
  /** The user who sent that request. */
  undoer: string;
  user: string;
  time: number;
  /** The card it comes from; blank for a deed. */
  card: string;
  label: string;
  note: string;
  done: Done[];
}

export interface LedgerEntry {
  id: string;
  label: string;
  /** Positive when earned, negative when spent. */
  amount: number;
  /** What a refund takes back. */
  refund: Change[];
}

export interface StoredMark extends Mark {
  id: string;
  combat: string;
}

interface ActorData {
  notes: string;
  creating: boolean;
  adjustments: Record<string, number>;
  experience: LedgerEntry[];
  marks: StoredMark[];
  receipts: Receipt[];
}

/** A stored number that play moves up and down: a reserve of points or a wound track. */
export interface Pool {
  /** Relative to `system`. */
  path: string;
  label: string;
  value: number;
  /** 0 when left out. */
  min?: number;
  /** No ceiling when left out. */
  max?: number;
  /** The sum behind a derived ceiling, for its tooltip. */
  maxParts?: Part[];
  /** The GM's panel leaves it out while it is at 0. */
  occasional?: boolean;
}

/** A derived number with the terms that make it. */
export interface Derived {
  id: string;
  value: number;
  parts: Part[];
}

/** Something that can be rolled by name: `ref` is an ASCII id, `label` a key or a name. */
export interface Rollable {
  ref: string;
  label: string;
}

/** What every actor stores, and what the core asks of each game's actors. */
export class ActorModel extends SystemModel<Actor> implements ActorData {
  declare notes: string;
  declare creating: boolean;
  declare adjustments: Record<string, number>;
  declare experience: LedgerEntry[];
  declare marks: StoredMark[];
  declare receipts: Receipt[];

  static override defineSchema(): Schema<ActorData> {
    return {
      ...super.defineSchema(),
      notes: html(),
      creating: flag(),
      adjustments: keyed(integer()),
      experience: list(
        group<LedgerEntry>({
          id: text(),
          label: text(),
          amount: integer(0, -LIMITS.experience, LIMITS.experience),
          refund: list(bag<Change>()),
        }),
      ),
      marks: list(
        group<StoredMark>({
          id: text(),
          combat: text(),
          round: count(0, LIMITS.experience),
          kind: text(),
          value: integer(0, -LIMITS.experience, LIMITS.experience),
          note: text(),
        }),
      ),
      receipts: list(
        group<Receipt>({
          key: text(),
          request: text(),
          undoneBy: text(),
          undoer: text(),
          user: text(),
          time: count(0, Number.MAX_SAFE_INTEGER),
          card: text(),
          label: text(),
          note: text(),
          done: list(bag<Done>()),
        }),
      ),
    };
  }

  get uuid(): string {
    return this.parent.uuid;
  }

  get isCharacter(): boolean {
    return this.parent.type.endsWith("Character");
  }

  get experienceLeft(): number {
    return sum(this.experience.map((entry) => entry.amount));
  }

  /** Pools and wound tracks. Each gets a logged Adjust, a place in the GM's panel, and bounds that moves respect. */
  pools(): Pool[] {
    return [];
  }

  /** Status effects that follow from the scores (a coma, a wound level), and whether each holds now. */
  conditions(): Record<string, boolean> {
    return {};
  }

  /** The scores that can be rolled without an item. */
  rollables(): Rollable[] {
    return [];
  }

  /** The scores that an Active Effect can be put on: paths relative to `system`, with their labels. */
  scores(): Rollable[] {
    return [];
  }

  /** What a rest that heals this much changes. It is a property so that a game may leave it out. */
  healing?(amount: number): Change[];

  /** Adds up a derived number, with the adjustment typed on the sheet. */
  derive(id: string, parts: readonly Part[]): Derived {
    const adjustment = this.adjustments[id] ?? 0;
    const all = adjustment ? [...parts, { label: "QUATUOR.sheet.adjustment", value: adjustment }] : [...parts];
    return { id, value: sumOf(all), parts: all };
  }

  /** A score as its stored value plus what Active Effects add, so that sums can say where each bonus comes from. */
  partsOf(path: string, label: string): Part[] {
    const value = Number(foundry.utils.getProperty(this, path));
    const stored = Number(foundry.utils.getProperty(this._source, path));
    if (value === stored || Number.isNaN(stored)) return [{ label, value }];
    const names = this.parent.effects
      .filter((effect) => !effect.disabled && changesOf(effect).some(({ key }) => key === `system.${path}`))
      .map((effect) => effect.name);
    return [
      { label, value: stored },
      { label: names.join(", ") || "QUATUOR.effects.title", value: value - stored },
    ];
  }

  /** The models of the actor's items of one kind, in the order of the sheet. */
  itemsOf<Model extends object>(Kind: ModelClass<Model>): Model[] {
    return this.parent.items.contents
      .filter((item) => item.system instanceof Kind)
      .sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, game.i18n.lang))
      .map((item) => item.system as Model);
  }
}

export function modelOf(actor: Actor | null | undefined): ActorModel | undefined {
  const system: unknown = actor?.system;
  return system instanceof ActorModel ? system : undefined;
}

/** The model of the actor at a UUID, when it still exists and is of that kind. */
export function modelAt<Model extends ActorModel>(uuid: string, Kind: ModelClass<Model>): Model | undefined {
  const system: unknown = actorAt(uuid)?.system;
  return system instanceof Kind ? system : undefined;
}

export function requireModel<Model extends ActorModel>(uuid: string, Kind: ModelClass<Model>): Model {
  const model = modelAt(uuid, Kind);
  if (!model) throw new Refusal("QUATUOR.refuse.gone");
  return model;
}
