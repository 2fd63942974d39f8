/** Works out what days do to one actor. The window shows it, and the card keeps it. */
import { afterRest, type Convalescence, daysOfStep } from "../../rules/recovery.ts";
import { type Phrase, phrase } from "../../rules/refusal.ts";
import { clamp } from "../../rules/sum.ts";
import { DAYS_CLOCK } from "../active-effects/endings.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { isDead } from "../actors/incapacity.ts";
import { resetOf } from "../gauges/resets.ts";
import { signed } from "../text.ts";
import type { RestRates } from "./rates.ts";
import type { DaysRules, Outcome, Track } from "./rules.ts";
import { daysRested, gameTracks, gaugeTracks, type PacedTrack, restedPath } from "./tracks.ts";

export interface Stay {
  rules: DaysRules;
  rates: RestRates;
  days: number;
  hasOption: boolean;
}

/** One track, from the first day to the last. */
export interface Course {
  track: PacedTrack;
  /** `rested` is as it is stored. */
  from: Convalescence;
  to: Convalescence;
}

/** What the GM has typed in the place of what the rates give, by track. */
export type Alterations = Readonly<Record<string, number | null>>;

function joined(outcomes: readonly Outcome[]): Outcome {
  return { changes: outcomes.flatMap(({ changes }) => changes), facts: outcomes.flatMap(({ facts }) => facts) };
}

/** An altered track heals by just that much, and the days count for nothing more. */
function endOfCourse({ pace }: PacedTrack, start: Convalescence, days: number, altered: number | null): Convalescence {
  if (altered === null) return pace ? afterRest(pace, start, days) : start;
  const harm = clamp(start.harm - altered, 0, start.harm);
  return { harm, rested: harm > 0 ? start.rested : 0 };
}

/** Only characters heal: the GM is shown no line for anyone else's wounds. */
export function coursesOf(actor: ActorState, stay: Stay, alterations: Alterations = {}): Course[] {
  if (isDead(actor)) return [];
  const wounds = actor.isCharacter ? gameTracks(actor, stay.rules, stay.rates, stay.hasOption) : [];
  return [...wounds, ...gaugeTracks(actor)].map((track) => {
    const { harm, id } = track;
    const to = endOfCourse(track, { harm, rested: daysRested(actor, track) }, stay.days, alterations[id] ?? null);
    return { track, from: { harm, rested: Number(actor.storedAt(restedPath(track))) }, to };
  });
}

function healingOf(track: Track, amount: number, earlier: number): Change[] {
  const [path = ""] = track.paths;
  return track.heal?.(amount, earlier) ?? [{ op: "add", path, by: track.direction * amount, loose: true }];
}

function factsOf({ track, from, to }: Course): Phrase[] {
  const { label: name, direction, pace } = track;
  const healed = from.harm - to.harm;
  const by = signed(direction * healed);
  if (!pace || to.rested === 0) return healed > 0 ? [phrase("QUATUOR.days.moved", { name, by })] : [];
  const words = { name, by, count: to.rested, needed: daysOfStep(pace, to.harm) };
  return [phrase(healed > 0 ? "QUATUOR.days.movedAndMending" : "QUATUOR.days.mending", words)];
}

function outcomeOf(course: Course): Outcome {
  const { track, from, to } = course;
  const changes = to.harm < from.harm ? healingOf(track, from.harm - to.harm, track.harm - from.harm) : [];
  if (from.rested + to.rested > 0) {
    const path = restedPath(track);
    changes.push({ op: "rely", path }, { op: "add", path, by: to.rested - from.rested, loose: true });
  }
  return { changes, facts: factsOf(course) };
}

/** The dead get nothing. */
export function restOf(actor: ActorState, stay: Stay, courses: readonly Course[]): Outcome {
  if (isDead(actor)) return { changes: [], facts: [phrase("QUATUOR.days.dead")] };
  const night = stay.rules.nightOf?.(actor, stay.hasOption) ?? joined([]);
  const gauges = resetOf(actor, ({ period, perDay }) => period === DAYS_CLOCK && perDay === 0);
  const healing = joined(courses.map(outcomeOf));
  return {
    changes: [...night.changes, ...gauges.changes, ...healing.changes],
    facts: [...healing.facts, ...night.facts, ...gauges.facts],
  };
}

/** What a healer's success adds. It is rolled later, so each change does only as much as it still can. */
export function careOf(courses: readonly Course[], days: number): Outcome {
  const tended = courses.flatMap(({ track, to }) =>
    track.isWound && track.pace && to.harm > 0 ? { track, from: to, to: afterRest(track.pace, to, days) } : [],
  );
  const { changes, facts } = joined(tended.map(outcomeOf));
  return { changes: changes.map((change) => (change.op === "add" ? { ...change, loose: true } : change)), facts };
}
