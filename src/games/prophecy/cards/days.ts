import type { ActorState, DaysRules, DaysOutcome, Track } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { WOUNDS } from "../rules/wounds.ts";
import { ACTOR, change } from "./actor.ts";
import { woundLabel } from "./labels.ts";
import { nightRefills } from "./night.ts";

const LEVELS = WOUNDS.filter((level) => level !== "death");

/** The levels heal side by side, each one box at a time. */
function tracksOf(actor: ActorState): Track[] {
  if (!ACTOR.is(actor)) return [];
  return LEVELS.map((level) => {
    const path = `wounds.${level}` as const;
    return {
      id: level,
      rate: level,
      label: woundLabel(level),
      harm: actor.wounds[level],
      paths: [path],
      direction: -1,
      isWound: true,
      // Undoing a blow whose box was healed since would clear another wound's.
      heal: (boxes) => [change.spend(path, boxes), change.relyOn(path)],
    };
  });
}

function nightOf(actor: ActorState): DaysOutcome {
  if (!ACTOR.is(actor)) return { changes: [], facts: [] };
  const changes = nightRefills();
  const isRefilled = (path: string): boolean => changes.some((each) => "path" in each && each.path === path);
  const spent = actor.pools().filter(({ path, value, max = 0 }) => isRefilled(path) && value < max);
  return { changes, facts: spent.map(({ label }) => phrase("QUATUOR.gauge.filled", { name: label })) };
}

export const days: DaysRules = {
  rates: LEVELS.map((level) => ({ id: level, label: woundLabel(level), scale: "boxes" })),
  tracksOf,
  nightOf,
  careSkills: ["medicine", "firstAid"],
};
