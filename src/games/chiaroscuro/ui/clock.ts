import {
  actorRef,
  type ActorState,
  type ClockButton,
  type Draft,
  draftOf,
  type World,
} from "../../../core/engine/index.ts";
import { assembleHoroscope } from "../cards/assemble/stars.ts";
import { HOROSCOPE } from "../cards/types.ts";
import { declareChanceCall } from "./chance-dialog.ts";

function horoscopeDraft(world: World, party: ActorState[], opens: boolean): Draft {
  const targets = party.map((actor) => actorRef(world, actor));
  return draftOf(HOROSCOPE, assembleHoroscope(world, party, opens), { targets, mode: "public" });
}

export const clock: ClockButton[] = [
  {
    id: "openSeance",
    label: "CHIAROSCURO.stars.open",
    hint: "CHIAROSCURO.stars.openHint",
    icon: "fa-star",
    declare: ({ world }, party) => horoscopeDraft(world, party, true),
  },
  {
    id: "chance",
    label: "CHIAROSCURO.chance.title",
    hint: "CHIAROSCURO.chance.hint",
    icon: "fa-clover",
    declare: declareChanceCall,
  },
  {
    id: "closeSeance",
    label: "CHIAROSCURO.stars.close",
    hint: "CHIAROSCURO.stars.closeHint",
    icon: "fa-moon",
    declare: ({ world }) => horoscopeDraft(world, [], false),
  },
];
