import type { HouseRules } from "../rules/house.ts";
import type { EffectRules } from "./active-effects/rules.ts";
import type { ActorState } from "./actors/actor.ts";
import type { ActorCommand } from "./actors/command.ts";
import type { AdvancementRules } from "./advancement/wares.ts";
import type { ChatLog } from "./cards/chain.ts";
import type { CardKind } from "./cards/kind.ts";
import type { HazardRules } from "./common-cards/hazard.ts";
import type { PowerRules } from "./powers/rules.ts";
import type { TurnRules } from "./turns/turn-rules.ts";
import type { GameFacts, World } from "./world.ts";

/** What the GM's request needs to know of a game's test. */
export interface TestRules<Data extends object = object> {
  /** The kind of card that a skill or a score gives. */
  kind: CardKind<Data>;
  /** The GM's usual difficulty. */
  difficulty: number;
  difficultyLabel: string;
  /** The difficulty that a test was declared against, in the terms of `RollOptions.difficulty`. */
  difficultyOf(data: Data): number | null;
}

/** Checks `difficultyOf` against the kind's data. */
export function testRules<Data extends object>(rules: TestRules<Data>): TestRules {
  return rules;
}

/** The part of a game that the writer runs. Its keys in `lang/` start with its id in capitals. */
export interface GameLogic extends GameFacts {
  house: HouseRules<object>;
  cards: CardKind[];
  turns: TurnRules;
  commands?: ActorCommand[];
  test: TestRules;
  /** The status effects that end with the round. */
  roundStatuses?: string[];
  advancement?: AdvancementRules;
  hazard?: HazardRules;
  effects?: EffectRules;
  powers?: PowerRules;
  /** The directory's actors that this one may summon. A player can write any effect, so no other comes. */
  summonable?(world: World, summoner: ActorState): ActorState[];
}

/** A world with its chat and its games, which the engine needs to plan a write. Cards see only the `World`. */
export interface FullWorld extends World, ChatLog {
  kindOf(type: string): CardKind | undefined;
  gameOf(type: string): GameLogic | undefined;
  playedGame(): GameLogic | undefined;
}

export function isOfPlayedGame(world: FullWorld, type: string): boolean {
  const owner = world.gameOf(type);
  return owner !== undefined && owner === world.playedGame();
}
