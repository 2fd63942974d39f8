import type { Draft } from "../cards/types.ts";
import type { Control } from "../forms/controls.ts";
import type { Bag, Change } from "../rules/changes.ts";
import type { Phrase } from "../rules/refusal.ts";
import type { Fighter, TurnRow } from "../rules/turns.ts";

/** A fighter with its actor. Its id is its Combatant's. */
export interface Contender extends Fighter {
  actor: Actor;
}

/** A round of a combat, worked out from the fighters' marks. Nothing of it is stored. */
export interface Fight {
  /** The Combat's id. */
  combat: string;
  round: number;
  /** Those not defeated. */
  fighters: Contender[];
  rows: TurnRow[];
  /** Whose turn it is; nobody's once the round is over, or while it has not begun. */
  current: TurnRow | undefined;
}

/** A button of the tracker. It is undone from the tracker or from the actor's log. */
export interface TurnAction {
  id: string;
  label: Phrase;
  icon?: string;
  blocked?: Phrase | undefined;
  /** What Foundry's Next Turn button does for the fighter whose turn it is. */
  primary?: boolean;
  inputs?: { controls: Control[]; initial: Bag };
  changes(input: Bag): Change[];
}

export interface TurnRules {
  schedule(fighters: readonly Contender[], round: number): TurnRow[];
  needsInitiative(fighter: Contender, round: number): boolean;
  /** The card whose effect leaves this fighter's marks of kind "initiative". */
  initiative(fighter: Contender, skipDialog: boolean): Draft | null | Promise<Draft | null>;
  /** The one eligibility function of the tracker: it both shows a button and accepts its click. */
  actions(fighter: Contender, fight: Fight): TurnAction[];
}
