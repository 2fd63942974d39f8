import {
  actorKind,
  type ActorState,
  changesTo,
  type DerivedValue,
  type NamedScore,
  type World,
} from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import { type Characteristic, CHARACTERISTICS, type Side } from "../rules/characteristics.ts";
import { starsOn } from "../rules/stars.ts";
import type { Condition } from "../rules/vitality.ts";
import { characteristicLabel } from "./labels.ts";

export interface ChiaroscuroActorData {
  characteristics: Record<Characteristic, number>;
  aspect: Record<Side, number>;
  /** The points of Aspect spent so far. */
  spent: Record<Side, number>;
  /** The maximum before Mystères. */
  vitality: number;
  /** The Vitalité left. */
  health: { value: number };
  sign: { name: string; characteristic: Characteristic | "" };
  /** The influence of the stars for this séance. */
  horoscope: number;
  /** The Vitalité given to a potion that no rest has made up for yet. */
  restOwed: number;
}

/** What cards and dialogs read of a character, an NPC or a Séraphin. */
export interface ChiaroscuroActor extends ActorState, ChiaroscuroActorData {
  health: { value: number; max: number };
  readonly state: Condition;
  /** By its Vitalité, or marked so by the GM. */
  readonly isDead: boolean;
  readonly protection: DerivedValue;
  /** What its wounds take off every roll. */
  readonly penalty: DerivedValue;
  /** The terms of its initiative, but for the effects on that roll. */
  readonly initiativeParts: Part[];
}

export interface Seraphin extends ChiaroscuroActor {
  /** An actor's UUID, or blank. */
  summoner: string;
  /** One of `ARCHETYPES`, or 0. */
  archetype: number;
}

export const ACTOR = actorKind<ChiaroscuroActor>("chiaroscuroCharacter", "chiaroscuroNpc", "chiaroscuroSeraphin");
export const SERAPHIN = actorKind<Seraphin>("chiaroscuroSeraphin");

export const change = changesTo<ChiaroscuroActorData>();

export const HEALTH = "health.value";
/** The `ref` of the Chance roll among an actor's rollables. */
export const CHANCE = "chance";

/** The status of someone whom an effect keeps from acting. */
export const HELPLESS = "helpless";

/** Those that an effect can change. */
export const SCORES: NamedScore[] = [
  ...CHARACTERISTICS.map((id) => ({ ref: `characteristics.${id}`, label: characteristicLabel(id) })),
  { ref: "vitality", label: "CHIAROSCURO.field.vitality" },
];

/** What a point of Aspect adds. An effect may have taken the score under 0. */
export function scoreOf(actor: ChiaroscuroActor, id: Characteristic): number {
  return Math.max(actor.characteristics[id], 0);
}

/** What every roll with these characteristics adds: the scores, the stars and the wounds. */
export function rollParts(actor: ChiaroscuroActor, ...rolled: Characteristic[]): Part[] {
  const scores = rolled.flatMap((id) => actor.partsOf(`characteristics.${id}`, characteristicLabel(id)));
  const influences = [
    { label: "CHIAROSCURO.field.horoscope", value: starsOn(rolled, actor.sign.characteristic, actor.horoscope) },
    { label: "CHIAROSCURO.wounds", value: actor.penalty.value },
  ];
  return [...scores, ...influences.filter(({ value }) => value !== 0)];
}

export function seraphinsOf(world: World, summoner: ActorState): Seraphin[] {
  // An NPC is bound in the directory, and casts through its token.
  const isSummoner = (uuid: string): boolean =>
    uuid === summoner.uuid || world.tokensOf(uuid).some((token) => token.uuid === summoner.uuid);
  return world
    .actors()
    .filter((actor) => SERAPHIN.is(actor))
    .filter((seraphin) => isSummoner(seraphin.summoner));
}
