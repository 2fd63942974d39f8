import type { ActorState, DaysRules, DaysOutcome, Track } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { lapsesAt } from "../rules/bank.ts";
import { statusesEndingWith } from "../rules/statuses.ts";
import { ACTOR, MAJOR_ACTOR } from "./actor.ts";
import { changesAt } from "./time.ts";

const WOUNDS = "LOSS.field.wounds";
const DISTRESS = "LOSS.field.distress";

function tracksOf(actor: ActorState): Track[] {
  if (!MAJOR_ACTOR.is(actor)) return [];
  const { max = 0 } = actor.reserves().find(({ path }) => path === "distress") ?? {};
  const lost = Math.max(max - actor.distress, 0);
  return [
    {
      id: "wounds",
      rate: "wounds",
      label: WOUNDS,
      harm: actor.wounds,
      paths: ["wounds"],
      direction: -1,
      isWound: true,
    },
    { id: "distress", rate: "distress", label: DISTRESS, harm: lost, paths: ["distress"], direction: 1 },
  ];
}

/** Days end the Scène. An Épisode is an evening of play, which they say nothing of. */
function nightOf(actor: ActorState): DaysOutcome {
  if (!ACTOR.is(actor)) return { changes: [], facts: [] };
  const ended = statusesEndingWith("scene").filter((status) => actor.hasPlainStatus(status));
  const facts = ended.map((status) => phrase("QUATUOR.days.ends", { name: `LOSS.status.${status}` }));
  if (actor.bank.some(({ lapses }) => lapsesAt(lapses, "scene"))) facts.push(phrase("LOSS.days.bankLapses"));
  return { changes: changesAt({ period: "scene", endsStun: true }), facts };
}

export const days: DaysRules = {
  rates: [
    { id: "wounds", label: WOUNDS, scale: "points" },
    { id: "distress", label: DISTRESS, scale: "points" },
  ],
  tracksOf,
  nightOf,
  careSkills: ["medicine", "herbalism"],
  note: "LOSS.days.note",
};
