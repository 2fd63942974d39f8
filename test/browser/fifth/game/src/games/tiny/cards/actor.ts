import { actorKind, type ActorState, changesTo } from "../../../core/engine/index.ts";

export interface TinyActorData {
  grit: number;
  health: { value: number; max: number };
}

export interface TinyActor extends ActorState, TinyActorData {}

export const ACTOR = actorKind<TinyActor>("tinyCharacter");
export const change = changesTo<TinyActorData>();
