import type { ActorRef } from "../../../core/engine/index.ts";
import type { Part } from "../../../core/rules/index.ts";
import type { Circumstance } from "../rules/circumstances.ts";
import type { Scale } from "../rules/scale.ts";
import type { Trait, Virtue } from "../rules/scores.ts";
import { findSkill, type LossActor } from "./actor.ts";
import type { Declaration } from "./types.ts";

export type TestRole = "test" | "attack" | "defence" | "conscious" | "opposition" | "response";

/** What the player decides, named after the dialog's inputs. */
export interface TestValues {
  /** A Vertu, a domain and skill of the Chant, or the id or key of a Talent. */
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
  free: number;
  imposed: number;
  asEffect: number;
  circumstances: Circumstance[];
  /** Blank to measure it on the map. */
  metres: number | null;
  /** Says the opposite of the house default on whether wounds hinder the test. */
  otherwise: boolean;
  /** The Échelle aimed at, when no target has one. */
  scale: Scale;
  lifted: boolean;
  bidding: boolean;
  /** Set by the button that ends the dialog. */
  method: Declaration["method"];
}

/** What a test is for: all that is settled before its dialog opens. */
export interface TestContext {
  role: TestRole;
  /** Replaces the name of the Talent or Vertu. */
  title?: string;
  /** The values that the dialog starts from, where they are not the usual ones. */
  start: Partial<TestValues> & { score: string };
  /** Whether the Talent or Vertu can be changed. */
  canChooseScore?: boolean;
  /** The opponents, when they are not the dialog's to pick. */
  foes?: ActorRef[];
  imposed?: Part[];
  /** In initiative points. */
  cost?: number;
  ranged?: boolean;
  /** The combat effect that an opposition is fought over. It allows no bidding, and is nobody's next action. */
  stake?: string;
}

export function isOpposed(role: TestRole): boolean {
  return role === "opposition" || role === "response";
}

export function isCombat(role: TestRole): boolean {
  return role === "attack" || role === "defence";
}

/** Starts on a Talent or, when the actor lacks it, on the Trait that it usually goes with. */
export function startOnTalent(actor: LossActor, key: string, trait: Trait): TestContext["start"] {
  const skill = findSkill(actor, key);
  return skill ? { score: skill.id } : { score: key, trait };
}
