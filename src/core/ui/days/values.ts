/** What the window of days holds, and the lines that follow from it. */
import type { ActorState } from "../../engine/actors/actor.ts";
import { type Alterations, type Course, coursesOf, restOf, type Stay } from "../../engine/days/plan.ts";
import type { Rate, RestRates } from "../../engine/days/rates.ts";
import type { DaysRules, Outcome } from "../../engine/days/rules.ts";

interface TypedRate extends Omit<Rate, "daysByLevel"> {
  daysByLevel: (number | null)[];
}

export interface DaysValues {
  rates: Record<string, TypedRate>;
  careDays: number | null;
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

/** A table of days by level always shows a row, so the window holds a blank where none is stored. */
export function withFirstRow(rate: Rate): TypedRate {
  return rate.daysByLevel.length > 0 ? rate : { ...rate, daysByLevel: [null] };
}

/** The rates without the rows that are still blank. */
export function typedRates({ rates, careDays }: DaysValues): RestRates {
  const filled = Object.entries(rates).map(([id, rate]): [string, Rate] => [
    id,
    { ...rate, daysByLevel: rate.daysByLevel.filter((days) => days !== null) },
  ]);
  return { rates: Object.fromEntries(filled), careDays };
}

function stayOf(rules: DaysRules, values: DaysValues): Stay {
  return { rules, rates: typedRates(values), days: values.days, hasOption: values.hasOption };
}

export function lineOf(actor: ActorState, rules: DaysRules, values: DaysValues): MemberLine {
  const stay = stayOf(rules, values);
  const courses = coursesOf(actor, stay, values.altered[lineKey(actor)]);
  return { actor, courses, ...restOf(actor, stay, courses) };
}
