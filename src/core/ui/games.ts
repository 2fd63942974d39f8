import type { ActorModel } from "../data/actor-model.ts";
import type { ItemModel } from "../data/item-model.ts";
import { allGames, registerCards, registerGame } from "../data/registry.ts";
import { awardCard, restCard } from "../engine/common-cards/grants.ts";
import { itemCard } from "../engine/common-cards/item.ts";
import { requestKind } from "../engine/common-cards/request.ts";
import { daysKind } from "../engine/days/card.ts";
import { transferCard } from "../engine/goods/transfer-card.ts";
import { isParty } from "../engine/party/party.ts";
import { resistDialog } from "../engine/play/powers.ts";
import { healingCard } from "../engine/powers/healing.ts";
import { useKind } from "../engine/powers/use.ts";
import type { Game, WindowSize } from "./game.ts";
import { requestAnswerDialog } from "./gm/request-dialogs.ts";
import { loadParty } from "./party/on-demand.ts";
import type { ItemLayout } from "./sheets/item-layout.ts";
import type { Sheet } from "./sheets/types.ts";

const gamesBySubType = new Map<string, Game>();

/** Makes these games known to the core, with the cards that all games share. It calls nothing of Foundry's. */
export function addGames(games: readonly Game[]): void {
  for (const added of games) {
    registerGame(added);
    for (const type of Object.keys({ ...added.actors, ...added.items })) gamesBySubType.set(type, added);
  }
  const kinds = [
    itemCard,
    requestKind(allGames()),
    restCard,
    awardCard,
    useKind(allGames()),
    healingCard,
    transferCard,
    daysKind(allGames()),
  ];
  registerCards(kinds, [...games.map(requestAnswerDialog), resistDialog]);
}

export async function loadSheet(actorType: string): Promise<Sheet<ActorModel> | undefined> {
  if (isParty({ type: actorType })) return (await loadParty()).partySheet;
  const gameUi = await gamesBySubType.get(actorType)?.loadUi();
  return (await gameUi?.loadSheets())?.sheets[actorType];
}

export async function loadItemLayout(itemType: string): Promise<ItemLayout<ItemModel>> {
  const gameUi = await gamesBySubType.get(itemType)?.loadUi();
  return (await gameUi?.loadSheets())?.itemLayouts?.[itemType] ?? {};
}

export function sheetSizeOf(actorType: string): WindowSize | undefined {
  if (isParty({ type: actorType })) return { width: 740, height: 600 };
  return gamesBySubType.get(actorType)?.actors[actorType]?.size;
}
