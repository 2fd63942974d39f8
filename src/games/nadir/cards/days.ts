import type { ActorState, DaysRules, DaysOutcome, Track } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { canReopen, heal, levelsTaken, reopen, WOUND_STATES } from "../rules/wounds.ts";
import { ACTOR, relyingOnStrains, relyingOnWounds, reopenStrains, testedStrains, woundChanges } from "./actor.ts";

const LEVELS = "NADIR.days.levels";

function hasCompensations(actor: ActorState): boolean {
  return ACTOR.is(actor) && (canReopen(actor.wounds) || testedStrains(actor).length > 0);
}

/** The last level taken heals first, in its own time. */
function tracksOf(actor: ActorState, endsCompensations: boolean): Track[] {
  if (!ACTOR.is(actor)) return [];
  const wounds = endsCompensations ? reopen(actor.wounds) : actor.wounds;
  return [
    {
      id: "levels",
      rate: "levels",
      label: LEVELS,
      harm: levelsTaken(wounds),
      paths: WOUND_STATES.map((state) => `wounds.${state}`),
      direction: -1,
      isWound: true,
      heal: (levels, earlier) => relyingOnWounds(woundChanges(heal(wounds, earlier), heal(wounds, earlier + levels))),
    },
  ];
}

function nightOf(actor: ActorState, endsCompensations: boolean): DaysOutcome {
  if (!ACTOR.is(actor) || !endsCompensations || !hasCompensations(actor)) return { changes: [], facts: [] };
  const strains = testedStrains(actor);
  const reopened = relyingOnWounds(woundChanges(actor.wounds, reopen(actor.wounds)));
  return {
    changes: [...reopened, ...relyingOnStrains(strains), ...reopenStrains(strains)],
    facts: [phrase("NADIR.wounds.reopen")],
  };
}

export const days: DaysRules = {
  rates: [{ id: "levels", label: LEVELS, scale: "levels" }],
  option: { label: "NADIR.wounds.reopen", hint: "NADIR.wounds.reopenHint", concerns: hasCompensations },
  tracksOf,
  nightOf,
  careSkills: ["leechcraft", "herbs"],
};
