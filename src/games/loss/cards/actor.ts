import {
  actorKind,
  type ActorState,
  changesTo,
  type DerivedValue,
  type NumberPath,
  type Pool,
} from "../../../core/engine/index.ts";
import type { BankedRaises } from "../rules/bank.ts";
import type { Health, Level, Levels } from "../rules/health.ts";
import type { Scale } from "../rules/scale.ts";
import { type ChantDomain, type ChantSkill, type Scores, type Virtue, VIRTUES } from "../rules/scores.ts";
import type { Archetype, Armour, Skill } from "./items.ts";

export interface BankEntry extends BankedRaises {
  id: string;
}

/** What everyone stores. A sbire has no more. */
export interface LossActorData extends Scores {
  scale: Scale;
  damageModifier: number;
  wounds: number;
  bank: BankEntry[];
}

/** A sbire has no levels to mark. */
export type WoundState = Omit<Health, "marked">;

export interface LossActor extends ActorState, LossActorData {
  /** In the order of the sheet. */
  readonly skills: Skill[];
  readonly archetypes: Archetype[];
  readonly wornArmour: Armour[];
  /** Without the effects on the roll itself, which its card keeps apart. */
  readonly initiativeScore: DerivedValue;
  readonly initiative: DerivedValue;
  readonly armour: DerivedValue;
  readonly woundState: WoundState;
  woundStateAt(wounds: number): WoundState;
  /** The points that an outright wound of this level adds. */
  pointsFor(level: Level): number;
}

export const STORY_FIELDS = ["motivation", "people", "childhood", "training"] as const;

/** What a player character or an important NPC stores besides. */
export interface MajorActorData {
  inspirations: Record<Virtue, number>;
  /** Points left. */
  distress: number;
  destiny: number;
  /** Each is added to all the Talents of its Vertu. */
  affinities: Record<Virtue, number>;
  legend: { level: number; points: number };
  /** Blank for the house default. */
  levels: Record<Level, number | null>;
  chant: Record<ChantDomain, Record<ChantSkill | "score", number>>;
  chantSpecialisations: Record<ChantDomain, Record<ChantSkill, string>>;
  story: Record<(typeof STORY_FIELDS)[number], string>;
}

export type LossPool = Pool<NumberPath<LossActorData & MajorActorData>>;

export const RESERVE_PATHS = ["distress", ...VIRTUES.map((virtue) => `inspirations.${virtue}` as const)] as const;

/** A pool whose maximum follows from the scores. */
export interface Reserve extends Pool<(typeof RESERVE_PATHS)[number]> {
  max: number;
}

/** A player character or an important NPC: anyone but a sbire. */
export interface MajorActor extends LossActor, MajorActorData {
  readonly levelPoints: Levels;
  readonly isChanteur: boolean;
  /** At Fatal and still awake. */
  readonly isDying: boolean;
  /** With the maxima that these scores would give; by default, the actor's own. */
  reserves(scores?: Scores): Reserve[];
}

export const ACTOR = actorKind<LossActor>("lossCharacter", "lossNpc", "lossMinion");
export const MAJOR_ACTOR = actorKind<MajorActor>("lossCharacter", "lossNpc");
export const MINION = actorKind<LossActor>("lossMinion");

export const change = changesTo<LossActorData & MajorActorData>();

/** A sbire has none. */
export function inspirationsOf(actor: ActorState | undefined, virtue: Virtue): number {
  return MAJOR_ACTOR.is(actor) ? actor.inspirations[virtue] : 0;
}
