import { actorRef, type ActorState, type ClockButton, draftOf } from "../../../core/engine/index.ts";
import { ACTOR } from "../cards/actor.ts";
import { NIGHT } from "../cards/types.ts";

function isTiredNpc(actor: ActorState): boolean {
  if (!ACTOR.is(actor) || actor.isCharacter) return false;
  return actor.pools().some(({ isReserve, value, max = 0 }) => isReserve && value < max);
}

export const clock: ClockButton[] = [
  {
    id: "night",
    label: "PROPHECY.night.title",
    hint: "PROPHECY.night.hint",
    icon: "fa-moon",
    declare({ world }, party) {
      const npcs = world.allActors().filter(isTiredNpc);
      const targets = [...party, ...npcs].map((actor) => actorRef(world, actor));
      return draftOf(NIGHT, { npcs: npcs.map(({ uuid }) => uuid) }, { targets, mode: "public" });
    },
  },
];
