import { partyOf } from "../../core/cards/parties.ts";
import type { ClockButton } from "../../core/game.ts";
import { nightCard } from "./cards/night.ts";

export const clock: ClockButton[] = [
  {
    id: "night",
    label: "PROPHECY.night.title",
    hint: "PROPHECY.night.hint",
    icon: "fa-moon",
    draft: (party) => ({ kind: nightCard, data: {}, targets: party.map(partyOf), mode: "public" }),
  },
];
