import type { ActorModel } from "../../data/actor-model.ts";
import { lootableFoes } from "../../data/battlefield.ts";
import { playedGame } from "../../data/registry.ts";
import { documentOf } from "../../data/world.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { isHidden, publicName } from "../../engine/actors/names.ts";
import { lootText } from "../../engine/party/loot.ts";
import { t } from "../../engine/text.ts";
import type { World } from "../../engine/world.ts";
import { isPresent, party } from "../gm/party.ts";
import type { SheetTools } from "../sheets/tools.ts";
import type { Sheet } from "../sheets/types.ts";
import { gatherButton, gatherLoot, splitButtons, splitCoins } from "./spoils.ts";
import { otherGamesNote, stashColumns, takeFromStash } from "./stash.ts";

/** A character that the GM is still preparing is not shown to the players. */
function membersContext(): object {
  const known = party().filter(
    ({ parent }) => parent.hasPlayerOwner || parent.testUserPermission(game.user, "LIMITED"),
  );
  const members = known.map(({ uuid, parent: actor }) => ({
    uuid,
    name: actor.name,
    img: actor.img,
    absence: isPresent(actor) ? "" : t("QUATUOR.party.absent"),
  }));
  return { members };
}

function fallenView(world: World, actor: ActorState): object {
  const name = publicName(world, actor);
  return {
    uuid: actor.uuid,
    name,
    img: documentOf(actor).img,
    carried: lootText(world, actor),
    isHidden: isHidden(world, actor),
    gather: t("QUATUOR.loot.gatherOne", { name }),
  };
}

function stashContext(model: ActorModel, tools: SheetTools): object {
  const { world, user } = tools.client;
  const played = playedGame();
  const isForGm = user.isGM && tools.editable && !model.parent.pack;
  const purse = tools.purse();
  const split = isForGm ? splitButtons(world) : [];
  return {
    fallen: isForGm ? lootableFoes().map((actor) => fallenView(world, actor)) : [],
    gather: isForGm && gatherButton(),
    purse: purse && { ...purse, buttons: [...purse.buttons, ...split] },
    columns: played ? stashColumns(model, played, tools) : [],
    otherGames: otherGamesNote(model, played),
  };
}

export const partySheet: Sheet<ActorModel> = {
  header: { template: "party/members", context: membersContext },
  tabs: [{ id: "stash", label: "QUATUOR.party.stash", template: "party/stash", context: stashContext }],
  actions: {
    take: takeFromStash,
    gatherLoot: (_party, { client, data }) => gatherLoot(client, data.id),
    splitCoins: (_party, { client }) => splitCoins(client),
  },
};
