import { Refusal } from "../../rules/refusal.ts";
import { actorCommand } from "../actors/command.ts";
import { DOCUMENT_ID } from "../system.ts";
import { GAUGE, type Gauge } from "./gauge.ts";

/** The list with this gauge added, or in the place of the one of its id. */
export function withGauge(gauges: readonly Gauge[], gauge: Gauge): Gauge[] {
  const index = gauges.findIndex(({ id }) => id === gauge.id);
  return index < 0 ? [...gauges, gauge] : gauges.with(index, gauge);
}

/** Adds, changes or removes one of the gauges that an actor has of its own. */
export const SET_GAUGE = actorCommand("setGauge", { gauge: GAUGE }, (actor, { gauge }) => {
  if (!DOCUMENT_ID.test(gauge.id) || !gauge.name) throw new Refusal("QUATUOR.refuse.malformed");
  const to = withGauge(actor.ownGauges, gauge).map((each) => ({ ...each }));
  return { label: "QUATUOR.gauge.title", note: gauge.name, changes: [{ op: "set", path: "ownGauges", to }] };
});
