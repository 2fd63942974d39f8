import type { ActorState, DaysRules, DaysOutcome, Track } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { ACTOR, HEALTH } from "./actor.ts";
import { itemsOf, LORE } from "./items.ts";
import { endLearningWait, shortenBrewingWait } from "./waits.ts";

const VITALITY = "CHIAROSCURO.vitality";

/** A brewer makes up for a potion as fast as Vitalité comes back, even one whom another potion has healed since. */
function tracksOf(actor: ActorState): Track[] {
  if (!ACTOR.is(actor)) return [];
  const { health, restOwed } = actor;
  const rate = "vitality";
  const missing = Math.max(health.max - health.value, 0);
  return [
    { id: "vitality", rate, label: VITALITY, harm: missing, paths: [HEALTH], direction: 1, isWound: true },
    {
      id: "restOwed",
      rate,
      label: "CHIAROSCURO.wait.restOwed",
      harm: restOwed,
      paths: ["restOwed"],
      direction: -1,
      heal: shortenBrewingWait,
    },
  ];
}

function nightOf(actor: ActorState): DaysOutcome {
  const tried = ACTOR.is(actor) ? itemsOf(actor, LORE).filter(({ triesLeft }) => triesLeft === 0) : [];
  return {
    changes: tried.map(({ id }) => endLearningWait(id)),
    facts: tried.map(({ name }) => phrase("CHIAROSCURO.days.mayLearn", { name })),
  };
}

export const days: DaysRules = {
  rates: [{ id: "vitality", label: VITALITY, scale: "points" }],
  tracksOf,
  nightOf,
};
