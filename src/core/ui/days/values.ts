/** What the window of days holds, and the lines that follow from it. */
import type { ActorState } from "../../engine/actors/actor.ts";
import { type Alterations, type Course, coursesOf, restOf, type Stay } from "../../engine/days/plan.ts";
import type { RestRates } from "../../engine/days/rates.ts";
import type { DaysRules, Outcome } from "../../engine/days/rules.ts";

export interface DaysValues extends RestRates {
  days: number;
  note: string;
  hasOption: boolean;
  /** By `lineKey`. */
  altered: Record<string, Alterations>;
  /** The healer's UUID; blank for none. */
  healer: string;
  skill: string;
  difficulty: number;
}

export interface MemberLine extends Outcome {
  actor: ActorState;
  courses: Course[];
}

/** The name of an input is a dotted path, so it cannot hold a UUID. */
export function lineKey({ uuid }: ActorState): string {
  return uuid.replaceAll(".", "-");
}

export function stayOf(rules: DaysRules, { days, hasOption, rates, careDays }: DaysValues): Stay {
  return { rules, rates: { rates, careDays }, days, hasOption };
}

export function lineOf(actor: ActorState, rules: DaysRules, values: DaysValues): MemberLine {
  const stay = stayOf(rules, values);
  const courses = coursesOf(actor, stay, values.altered[lineKey(actor)]);
  return { actor, courses, ...restOf(actor, stay, courses) };
}
