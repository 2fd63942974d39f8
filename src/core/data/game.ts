import type { GameLogic } from "../engine/game.ts";
import type { GameDialogs } from "../engine/play/client.ts";
import type { ActorModel } from "./actor-model.ts";
import type { ItemModel } from "./item-model.ts";
import type { ModelClass } from "./model.ts";

export interface SubType<Model> {
  model: ModelClass<Model>;
  /** "icon:" and the name of one of game-icons.net's. */
  icon: string;
}

/** A game with what Foundry stores of it. `Game`, in `ui/game.ts`, adds its sheets. */
export interface GameModels extends GameLogic {
  /** The public rules API. */
  rules: object;
  actors: Record<string, SubType<ActorModel>>;
  items: Record<string, SubType<ItemModel>>;
  /** Its Roll subclass, which builds itself from the `test` of a card's dice. */
  roll?: ModelClass<Roll> & { of(test: object): Roll };
  /** Token status effects, with keys for names. "dead" is always there. */
  statuses: { id: string; name: string; icon: string }[];
  /** Whether a new character gets this item of the game's compendium. */
  isStarter(item: ItemModel): boolean;
  /** Fetches its `ui/`: at start in a world that plays it, and at first need in any other. */
  loadUi(): Promise<GameDialogs>;
}

export function skillTypeOf({ id, items }: GameModels): string | undefined {
  return [`${id}Skill`, `${id}Talent`].find((type) => type in items);
}
