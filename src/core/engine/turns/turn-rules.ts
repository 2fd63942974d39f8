import type { JsonObject } from "../../rules/json.ts";
import type { Phrase } from "../../rules/refusal.ts";
import type { TurnRow } from "../../rules/turns.ts";
import type { Change } from "../actors/changes.ts";
import type { Inputs } from "../forms/controls.ts";
import type { World } from "../world.ts";
import type { Fight, FighterWithActor, FightPlace } from "./fight.ts";

/** A button of the tracker. It is undone from the tracker or from the actor's log. */
export interface TurnAction<Values extends object = JsonObject> {
  id: string;
  label: Phrase;
  icon?: string;
  blocked?: Phrase | undefined;
  /** What Foundry's Next Turn button does for the fighter whose turn it is. */
  primary?: boolean;
  inputs?: Inputs<Values>;
  /** Gets each value as its input reads it. */
  changes(values: Values): Change[];
}

/** Checks an action's `changes` against its `inputs`. */
export function turnAction<Values extends JsonObject>(action: TurnAction<Values>): TurnAction {
  return action;
}

export interface TurnRules {
  schedule(fighters: readonly FighterWithActor[], round: number, world: World): TurnRow[];
  needsInitiative(fighter: FighterWithActor, round: number, world: World): boolean;
  /** The marks that give a fighter the rank typed for it. Left out by a game where one number cannot say it. */
  typedInitiative?(value: number, place: FightPlace, world: World): Change[];
  /** The one eligibility function of the tracker: it both shows a button and accepts its click. */
  actions(fighter: FighterWithActor, fight: Fight, world: World): TurnAction[];
}
