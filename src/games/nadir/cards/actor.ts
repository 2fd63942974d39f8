import {
  actorKind,
  type ActorState,
  type ItemState,
  type Change,
  changesTo,
  type DerivedValue,
} from "../../../core/engine/index.ts";
import type { GiftEffects } from "../rules/gifts.ts";
import type { HeldStrain, Strain, StrainTest } from "../rules/strain.ts";
import type { Primary, Scores, Trait } from "../rules/traits.ts";
import { WOUND_STATES, type Wounds } from "../rules/wounds.ts";
import type { EquipmentData, Heritage, Skill, Weapon } from "./items.ts";

export interface NadirActorData {
  traits: Record<Trait, number>;
  /** A TRAIT typed in place of the sum of its Traits. */
  overrides: Record<Primary, number | null>;
  implication: number;
  literate: boolean;
  /** False for someone who will not parry or dodge. */
  reacts: boolean;
  wounds: Wounds;
  strainTests: Record<Strain, StrainTest>;
  destiny: { spent: number; granted: number };
}

/** What cards and dialogs read of a character or an NPC. */
export interface NadirActor extends ActorState, NadirActorData {
  /** Every score, with Talents, Active Effects and adjustments. */
  readonly totals: Scores;
  readonly gifts: GiftEffects;
  readonly skills: Skill[];
  readonly weapons: Weapon[];
  readonly equipment: (EquipmentData & ItemState)[];
  /** The Héritages that can be used. */
  readonly powers: Heritage[];
  readonly strains: HeldStrain[];
  readonly isWard: boolean;
  /** What wounds take off every roll. */
  readonly penalty: DerivedValue;
  readonly rank: DerivedValue;
  /** The base that it sets for an attacker by not reacting. */
  readonly passive: DerivedValue;
  readonly protection: number;
  /** The wound levels that it can take without succumbing. */
  readonly capacity: DerivedValue;
  readonly destinyLeft: number;
  readonly actionsARound: number;
  /** Its rank with these effects ticked. */
  rankWith(ticked: readonly string[]): DerivedValue;
}

export const ACTOR = actorKind<NadirActor>("nadirCharacter", "nadirNpc");

export const change = changesTo<NadirActorData>();

export function woundChanges(from: Wounds, to: Wounds): Change[] {
  const changed = WOUND_STATES.filter((state) => from[state] !== to[state]);
  return changed.map((state) => change.raise(`wounds.${state}`, to[state] - from[state]));
}

/** Levels have no identity, so undoing an earlier wound or test afterwards would fall on another level. */
export function relyingOnWounds(changes: Change[]): Change[] {
  return changes.length > 0 ? [change.relyOn("wounds"), ...changes] : [];
}

export function testedStrains({ strains }: NadirActor): Strain[] {
  return strains.filter(({ state }) => state !== "open").map(({ strain }) => strain);
}

export function relyingOnStrains(strains: readonly Strain[]): Change[] {
  return strains.map((strain) => change.relyOn(`strainTests.${strain}.result`));
}

/** Each hinders again, and may be tested again. */
export function reopenStrains(strains: readonly Strain[]): Change[] {
  return strains.map((strain) => change.set(`strainTests.${strain}.result`, "open"));
}
