import type { HouseRules } from "../rules/house.ts";
import type { ActorCommand } from "./actors/command.ts";
import type { ChatLog } from "./cards/chain.ts";
import type { CardKind } from "./cards/kind.ts";
import type { TurnRules } from "./turns/turn-rules.ts";
import type { World } from "./world.ts";

/** The part of a game that the writer runs. Its keys in `lang/` start with its id in capitals. */
export interface GameLogic {
  id: string;
  house: HouseRules<object>;
  cards: CardKind[];
  turns: TurnRules;
  commands?: ActorCommand[];
  /** The kind of card that a skill or a score gives, and the GM's usual difficulty for it. */
  test: { kind: CardKind; difficulty: number; difficultyLabel: string };
}

/** A world with its chat and its games, which the engine needs to plan a write. Cards see only the `World`. */
export interface FullWorld extends World, ChatLog {
  kindOf(type: string): CardKind | undefined;
  /** The game that an Actor, Item or ChatMessage sub-type belongs to. */
  gameOf(type: string): GameLogic | undefined;
  /** The game that this world plays, once the GM has picked one. */
  playedGame(): GameLogic | undefined;
}

export function isOfPlayedGame(world: FullWorld, type: string): boolean {
  const owner = world.gameOf(type);
  return owner !== undefined && owner === world.playedGame();
}
