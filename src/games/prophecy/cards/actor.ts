import { actorKind, type ActorState, changesTo, type DerivedValue } from "../../../core/engine/index.ts";
import type { Leaning } from "../rules/circles.ts";
import type { Age } from "../rules/creation.ts";
import type { Discipline, Reserve, Sphere } from "../rules/magic.ts";
import type { Attribute, Caste, Characteristic, Tendency } from "../rules/scores.ts";
import type { Boxes } from "../rules/wounds.ts";
import type { Armour, Shield, Skill, Weapon } from "./items.ts";

export interface Gauge {
  value: number;
  max: number;
}

export interface DragonLink {
  name: string;
  sphere: Sphere | "";
  stage: number;
}

export interface ProphecyActorData {
  caste: Caste | "";
  /** From 1 to 5; 0 when the table keeps none. */
  casteStatus: number;
  renown: number;
  dragon: DragonLink;
  age: Age;
  attributes: Record<Attribute, number>;
  characteristics: Record<Characteristic, number>;
  mastery: Gauge;
  luck: Gauge;
  tendencies: Record<Tendency, Leaning>;
  disciplines: Record<Discipline, number>;
  spheres: Record<Sphere, number>;
  /** The points of magic left. */
  reserves: Record<Reserve, number>;
  /** What was bought for the general reserve, beyond Volonté. */
  boughtReserve: number;
  /** The boxes ticked. */
  wounds: Boxes;
  /** The bonus that allies have given to the next test. */
  help: number;
}

/** What cards and dialogs read of a character or an NPC. */
export interface ProphecyActor extends ActorState, ProphecyActorData {
  readonly skills: readonly Skill[];
  readonly weapons: readonly Weapon[];
  readonly armours: readonly Armour[];
  readonly shields: readonly Shield[];
  /** The wound boxes that it has, ticked or not. */
  readonly boxes: Boxes;
  /** What its worst wound adds to every ND. */
  readonly malus: DerivedValue;
  /** Its actions in a round. */
  readonly actions: DerivedValue;
  readonly armour: DerivedValue;
}

export const ACTOR = actorKind<ProphecyActor>("prophecyCharacter", "prophecyNpc");

export const change = changesTo<ProphecyActorData>();

/** What the price of magic turns on. Others may have magic too. */
export function isOfMageCaste({ caste }: Pick<ProphecyActorData, "caste">): boolean {
  return caste === "mage";
}

/** Most NPCs have neither Maîtrise nor Chance. */
export function hasPools({ mastery, luck }: ProphecyActorData): boolean {
  return mastery.max + luck.max > 0;
}
