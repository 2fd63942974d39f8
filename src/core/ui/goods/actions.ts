import { requirePlayedGame } from "../../data/registry.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import type { Click } from "../sheets/types.ts";
import { editCoins } from "./coin-dialogs.ts";
import { giveCoins, giveItem } from "./give-dialogs.ts";
import { askMoney } from "./money-dialogs.ts";

/** The buttons of a purse, and the Give button of a row. */
export const GOODS_ACTIONS: Record<string, (actor: ActorState, click: Click) => unknown> = {
  payCoins: ({ uuid }, { client }) => askMoney(client, uuid, "pay"),
  receiveCoins: ({ uuid }, { client }) => askMoney(client, uuid, "receive"),
  giveCoins: ({ uuid }, { client }) => giveCoins(client, uuid),
  giveItem: ({ uuid }, { client, item }) => giveItem(client, uuid, item?.id ?? ""),
  editCoins: ({ type }, { client }) => editCoins(client, client.world.gameOf(type) ?? requirePlayedGame()),
};
