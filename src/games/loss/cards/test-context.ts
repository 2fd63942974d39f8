import { type ActorRef, findSkill, missingSkillName } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import type { Circumstance } from "../rules/circumstances.ts";
import type { Scale } from "../rules/scale.ts";
import { type Category, COMBAT_TRAITS, type Trait, type Virtue } from "../rules/scores.ts";
import type { LossActor } from "./actor.ts";
import type { Declaration } from "./types.ts";

export type TestRole =
  | "test"
  | "attack"
  | "defence"
  | "conscious"
  | "opposition"
  | "response"
  | "casting"
  | "resistance";

/** The `score` of a test whose Talent the sheet lacks. */
export const NO_TALENT = "";

/** What the player decides, named after the dialog's inputs. */
export interface TestValues {
  /** A Vertu, a domain and skill of the Chant, or the id of a Talent. */
  score: string;
  /** Blank for the score's usual Trait. */
  trait: Trait | "";
  difficulty: number;
  /** The Vertu with which the targets resist passively. */
  resists: Virtue | "";
  modifier: number;
  raises: number;
  inspirations: number;
  /** The ids of the sources of free raises that are used. */
  sources: string[];
  /** The Active Effects that are ticked for the test, and for an attack's damage. */
  effects: string[];
  damageEffects: string[];
  free: number;
  imposed: number;
  asEffect: number;
  circumstances: Circumstance[];
  /** Blank to measure it on the map. */
  metres: number | null;
  /** Says the opposite of the house default on whether wounds hinder the test. */
  otherwise: boolean;
  /** The Échelle aimed at; blank for the usual one. */
  scale: Scale | "";
  lifted: boolean;
  bidding: boolean;
  /** Set by the button that ends the dialog. */
  method: Declaration["method"];
}

/** A Talent that a test calls for and the sheet lacks. */
export interface MissingTalent {
  /** Text or a key of `lang/`; blank when a weapon names no Talent at all. */
  name: string;
  category: Category;
}

/** What a test is for: all that is settled before its dialog opens. */
export interface TestContext {
  role: TestRole;
  /** Replaces the name of the Talent or Vertu. */
  title?: string;
  /** The values that the dialog starts from, where they are not the usual ones. */
  start: Partial<TestValues> & { score: string };
  /** Set when `start.score` is such a Talent. */
  missing?: MissingTalent | undefined;
  /** Whether the Talent or Vertu can be changed. */
  canChooseScore?: boolean;
  /** The opponents, when they are not the dialog's to pick. */
  foes?: ActorRef[];
  imposed?: Part[];
  /** The attack's margin, which a defence must match. */
  margin?: number;
  /** The total that the answer to an opposition must pass, when it is already rolled and known. */
  toBeat?: number | undefined;
  /** In initiative points. */
  cost?: number;
  /** The id of the weapon, or of the effect of the Chant. */
  item?: string;
  /** For a casting: its target's size then weighs on it, as on a blow. */
  dealsDamage?: boolean;
  ranged?: boolean;
  /** A weapon's own Échelle. */
  scale?: Scale | undefined;
  /** It takes a weapon, which someone disarmed lacks. */
  needsWeapon?: boolean;
  /** The combat effect that an opposition is fought over. It allows no bidding, and is nobody's next action. */
  stake?: string;
}

export function isOpposed(role: TestRole): boolean {
  return role === "opposition" || role === "response";
}

export function isCombat(role: TestRole): boolean {
  return role === "attack" || role === "defence";
}

/** It wards something off, and so earns no effect. */
export function isReaction(role: TestRole): boolean {
  return role === "defence" || role === "conscious" || role === "resistance";
}

/** Starts on a combat Talent or, when the actor lacks it, on its usual Trait: `fallback` when none is known. */
export function startOnTalent(actor: LossActor, ref: string, fallback: Trait): Pick<TestContext, "start" | "missing"> {
  const skill = findSkill(actor.skills, ref);
  if (skill) return { start: { score: skill.id } };
  const usual = Object.hasOwn(COMBAT_TRAITS, ref) ? COMBAT_TRAITS[ref] : undefined;
  return {
    start: { score: NO_TALENT, trait: usual ?? fallback },
    missing: { name: missingSkillName(actor.type, ref), category: "combat" },
  };
}
