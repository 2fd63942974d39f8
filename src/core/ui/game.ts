import type { ActorModel } from "../data/actor-model.ts";
import type { GameModels, SubType } from "../data/game.ts";
import type { ItemModel } from "../data/item-model.ts";
import type { GameDialogs } from "../engine/play/client.ts";
import type { ItemLayout } from "./sheets/item-layout.ts";
import type { Sheet } from "./sheets/types.ts";

export interface WindowSize {
  width: number;
  height: number;
}

export interface ActorType extends SubType<ActorModel> {
  /** That of its sheet. Foundry asks for it at once, when the sheet's code may not be there yet. */
  size?: WindowSize;
}

/** What a game's `ui/index.ts` exports. */
export interface GameUi extends GameDialogs {
  /** Fetched with the first sheet that opens. Both are listed by sub-type. */
  loadSheets(): Promise<{
    sheets: Record<string, Sheet<ActorModel>>;
    itemLayouts?: Record<string, ItemLayout<ItemModel>>;
  }>;
}

/** All that the core knows of a game. */
export interface Game extends GameModels {
  actors: Record<string, ActorType>;
  loadUi(): Promise<GameUi>;
}
