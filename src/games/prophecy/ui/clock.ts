import { actorRef, type ClockButton, draftOf } from "../../../core/engine/index.ts";
import { NIGHT } from "../cards/types.ts";

export const clock: ClockButton[] = [
  {
    id: "night",
    label: "PROPHECY.night.title",
    hint: "PROPHECY.night.hint",
    icon: "fa-moon",
    declare({ world }, party) {
      const targets = party.map((actor) => actorRef(world, actor));
      return draftOf(NIGHT, {}, { targets, mode: "public" });
    },
  },
];
