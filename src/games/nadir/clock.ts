import { partyOf } from "../../core/cards/parties.ts";
import type { ClockButton, Deed } from "../../core/game.ts";
import { reopenCard } from "./cards/reopen.ts";
import { personOf, woundChanges } from "./data/actor.ts";
import { reopen } from "./rules/wounds.ts";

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

export const deeds: Record<string, Deed> = {
  healLevel: (actor) => ({ label: "NADIR.wounds.heal", changes: personOf(actor).healing(1) }),
  reopen(actor) {
    const { wounds } = personOf(actor);
    return { label: "NADIR.wounds.reopen", changes: woundChanges(wounds, reopen(wounds)) };
  },
};
