import { partyOf } from "../../core/cards/parties.ts";
import type { ClockButton } from "../../core/game.ts";
import { reopenCard } from "./cards/reopen.ts";
import { personOf } from "./data/actor.ts";

export const clock: ClockButton[] = [
  {
    id: "reopen",
    label: "NADIR.wounds.reopen",
    hint: "NADIR.wounds.reopenHint",
    icon: "fa-hourglass-end",
    draft: (party) => ({
      kind: reopenCard,
      data: { party: party.map((actor) => ({ uuid: actor.uuid, wounds: { ...personOf(actor).wounds } })) },
      targets: party.map(partyOf),
      mode: "public",
    }),
  },
];
