/** What a game says of days of rest. All labels are keys of `lang/`. */
import type { Phrase } from "../../rules/refusal.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";

/** A speed of healing, which the table sets. */
export interface RateSpec {
  id: string;
  label: string;
  /** So many points every so many days, so many days a box, or a number of days for each level. */
  scale: "points" | "boxes" | "levels";
}

/** Something of an actor's that heals with time. */
export interface Track {
  id: string;
  /** The id of its `RateSpec`. */
  rate: string;
  label: string;
  /** What is left to heal. */
  harm: number;
  /** The numbers that healing moves, and which way. */
  paths: readonly string[];
  direction: 1 | -1;
  /** A healer's roll speeds it up. */
  isWound?: boolean;
  /** Heals `amount` more, once `earlier` is healed. Left out, the first path moves. */
  heal?(amount: number, earlier: number): Change[];
}

/** Changes to an actor, and what to say of them. */
export interface Outcome {
  changes: Change[];
  facts: Phrase[];
}

export interface DaysRules {
  rates: readonly RateSpec[];
  /** Something more that the GM may have the days do. It is ticked at first, and asked only if it concerns someone. */
  option?: { label: string; hint: string; concerns(actor: ActorState): boolean };
  /** As they are once `nightOf` has had its way. Those with nothing to heal are listed too. */
  tracksOf(actor: ActorState, hasOption: boolean): Track[];
  /** What any number of days does, as one night would, to characters and NPCs alike. It ends no Active Effect. */
  nightOf?(actor: ActorState, hasOption: boolean): Outcome;
  /** The slugs of the skills that a healer most likely rolls, the best first. */
  careSkills?: readonly string[];
  /** A sentence on what days leave alone. */
  note?: string;
}
