import type { Fighter, TurnRow } from "../../rules/turns.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { commonChange } from "../actors/stored.ts";

/** Its id is its Combatant's. */
export interface FighterWithActor extends Fighter {
  actor: ActorState;
}

/** One round of one combat. Both are blank, "" and 0, for what happens outside a combat. */
export interface CombatRound {
  /** The Combat's id. */
  combat: string;
  round: number;
}

/** A combat that an actor is in, at its present round. */
export interface Encounter extends CombatRound {
  /** It is the one that the players' trackers show. */
  isActive: boolean;
  isStarted: boolean;
}

/** A round of a combat, worked out from the fighters' marks. Nothing of it is stored. */
export interface Fight extends CombatRound {
  /** Those not defeated. */
  fighters: FighterWithActor[];
  rows: TurnRow[];
  /** Whose turn it is; nobody's once the round is over, or while it has not begun. */
  current: TurnRow | undefined;
}

/** Where one actor stands in a fight. */
export interface FightPlace {
  fight: Fight;
  fighter: FighterWithActor;
  needsInitiative: boolean;
}

/** The round of a mark that holds for the whole combat. */
export const WHOLE_COMBAT = 0;
/** The kind of mark that an initiative roll leaves. */
export const INITIATIVE_MARK = "initiative";

/** Leaves a mark in the round of a card or of a fight; nothing outside a combat. */
export function addMark({ combat, round }: CombatRound, kind: string, value = 0, note = ""): Change[] {
  return combat ? [commonChange.push("marks", { combat, round, kind, value, note })] : [];
}
