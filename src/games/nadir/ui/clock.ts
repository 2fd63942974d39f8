import { actorRef, type ClockButton, draftOf } from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { assembleReopen } from "../cards/reopen.ts";
import { REOPEN } from "../cards/types.ts";
import { canReopen } from "../rules/wounds.ts";

export const clock: ClockButton[] = [
  {
    id: "reopen",
    label: "NADIR.wounds.reopen",
    hint: "NADIR.wounds.reopenHint",
    icon: "fa-hourglass-end",
    declare({ world }, party) {
      const actors = party.map(({ uuid }) => ACTOR.require(world, uuid));
      const targets = actors.map((actor) => actorRef(world, actor));
      const everyone = world.allActors().filter((actor) => ACTOR.is(actor));
      const npcs = everyone.filter(({ isCharacter, wounds }) => !isCharacter && canReopen(wounds));
      return draftOf(REOPEN, assembleReopen([...actors, ...npcs]), { targets, mode: "public" });
    },
  },
];
