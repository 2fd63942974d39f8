import { actorRef, type ClockButton, draftOf } from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleReopen } from "../cards/reopen.ts";
import { REOPEN } from "../cards/types.ts";

export const clock: ClockButton[] = [
  {
    id: "reopen",
    label: "NADIR.wounds.reopen",
    hint: "NADIR.wounds.reopenHint",
    icon: "fa-hourglass-end",
    declare({ world }, party) {
      const actors = party.map(({ uuid }) => ACTOR.require(world, uuid));
      const targets = actors.map((actor) => actorRef(world, actor));
      return draftOf(REOPEN, assembleReopen(actors), { targets, mode: "public" });
    },
  },
];
