import type { ActorModel } from "../data/actor-model.ts";
import { allGames, registerCards, registerGame } from "../data/registry.ts";
import { awardCard, restCard } from "../engine/common-cards/grants.ts";
import { itemCard } from "../engine/common-cards/item.ts";
import { requestKind } from "../engine/common-cards/request.ts";
import type { Game } from "./game.ts";
import { requestAnswerDialog } from "./gm/request-dialogs.ts";
import type { Sheet } from "./sheets/types.ts";

const sheets = new Map<string, Sheet<ActorModel>>();

/** Makes these games known to the core, with the cards that all games share. It calls nothing of Foundry's. */
export function addGames(games: readonly Game[]): void {
  for (const added of games) {
    registerGame(added);
    for (const [type, { sheet }] of Object.entries(added.actors)) sheets.set(type, sheet);
  }
  registerCards([itemCard, requestKind(allGames()), restCard, awardCard], games.map(requestAnswerDialog));
}

export function sheetOf(actorType: string): Sheet<ActorModel> | undefined {
  return sheets.get(actorType);
}
