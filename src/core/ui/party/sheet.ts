import type { ActorModel } from "../../data/actor-model.ts";
import { t } from "../../engine/text.ts";
import { isPresent, party } from "../gm/party.ts";
import type { Sheet } from "../sheets/types.ts";

function membersContext(): object {
  const members = party().map(({ uuid, parent: actor }) => ({
    uuid,
    name: actor.name,
    img: actor.img,
    absence: isPresent(actor) ? "" : t("QUATUOR.party.absent"),
  }));
  return { members };
}

export const partySheet: Sheet<ActorModel> = {
  header: { template: "party/members", context: membersContext },
  tabs: [],
};
