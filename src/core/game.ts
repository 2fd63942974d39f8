import type { AnyKind, Draft } from "./cards/types.ts";
import type { TurnRules } from "./combat/types.ts";
import type { ActorModel } from "./data/actor-model.ts";
import type { ItemModel } from "./data/item-model.ts";
import type { ModelClass } from "./data/model.ts";
import type { Mode } from "./foundry/generation.ts";
import type { Bag, Change } from "./rules/changes.ts";
import type { HouseRules } from "./settings/house.ts";
import type { Sheet } from "./sheets/types.ts";

/** What a sheet, a macro, a roll link or the GM's request may settle in advance. */
export interface RollOptions {
  /** In a game whose threshold is the character's own score, a modifier to it. */
  difficulty?: number | undefined;
  modifier?: number | undefined;
  /** The difficulty is the GM's secret: show neither it nor any odds. */
  hidden?: boolean | undefined;
  mode?: Mode | undefined;
  skipDialog?: boolean | undefined;
  /** Starting values for the dialog's inputs, by name. */
  declare?: Bag | undefined;
}

/** A logged change to one actor that needs no card. It throws a Refusal for input that it does not accept. */
export type Deed = (actor: Actor, input: Bag) => { label: string; note?: string; changes: Change[] };

/** One of the GM's buttons for the passing of time. */
export interface ClockButton {
  id: string;
  label: string;
  hint: string;
  icon: string;
  /** `party` is the characters present tonight. */
  draft(party: Actor[]): Draft | null | Promise<Draft | null>;
}

export interface ActorType {
  model: ModelClass<ActorModel>;
  sheet: Sheet<ActorModel>;
  icon: string;
}

/** All that the core knows of a game. Its keys in `lang/` start with its id in capitals. */
export interface Game {
  id: string;
  /** The public rules API. */
  rules: object;
  house: HouseRules<object>;
  actors: Record<string, ActorType>;
  items: Record<string, { model: ModelClass<ItemModel>; icon: string }>;
  cards: AnyKind[];
  rolls: ModelClass<Roll>[];
  /** Token status effects, with keys for names. "dead" is always there. */
  statuses: { id: string; name: string; icon: string }[];
  turns: TurnRules;
  clock: ClockButton[];
  deeds?: Record<string, Deed>;
  /** Declares a roll of an item or of one of the actor's `rollables`. Null when the dialog is closed. */
  declare(actor: Actor, what: Item | string, options: RollOptions): Promise<Draft | null>;
  /** The kind of card that `declare` gives for a skill or a score, and the GM's usual difficulty for it. */
  test: { kind: AnyKind; difficulty: number; difficultyLabel: string };
  /** Whether a new character gets this item of the game's compendium. */
  isStarter(item: Item): boolean;
}

/** Pairs a model with a sheet written for it. */
export function actorType<Model extends ActorModel>(
  model: ModelClass<Model>,
  sheet: Sheet<Model>,
  icon: string,
): ActorType {
  return { model, sheet, icon };
}
