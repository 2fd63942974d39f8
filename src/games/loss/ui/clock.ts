import type { ClockButton } from "../../../core/engine/index.ts";
import { assembleComplications, assembleTime } from "../cards/assemble/clock.ts";
import { periodHintLabel, periodLabel } from "../cards/labels.ts";
import type { Period } from "../rules/time.ts";

function endOf(period: Period, icon: string): ClockButton {
  return {
    id: period,
    icon,
    label: periodLabel(period),
    hint: periodHintLabel(period),
    declare: (client, party) => assembleTime(client.world, period, party),
  };
}

export const clock: ClockButton[] = [
  endOf("instant", "fa-stopwatch"),
  endOf("scene", "fa-masks-theater"),
  endOf("episode", "fa-moon"),
  endOf("adventure", "fa-flag-checkered"),
  {
    id: "complications",
    icon: "fa-bolt",
    label: "LOSS.complications.name",
    hint: "LOSS.complications.hint",
    declare: (client) => assembleComplications(client.world),
  },
];
