import type { ActorModel } from "../data/actor-model.ts";
import type { GameModels, SubType } from "../data/game.ts";
import type { ModelClass } from "../data/model.ts";
import type { Sheet } from "./sheets/types.ts";

export interface ActorType extends SubType<ActorModel> {
  sheet: Sheet<ActorModel>;
}

/** All that the core knows of a game. */
export interface Game extends GameModels {
  actors: Record<string, ActorType>;
}

/** Pairs a model with a sheet written for it. */
export function actorType<Model extends ActorModel>(
  model: ModelClass<Model>,
  sheet: Sheet<Model>,
  icon: string,
): ActorType {
  return { model, sheet, icon };
}
