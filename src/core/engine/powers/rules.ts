import type { EffectRules } from "../active-effects/rules.ts";
import type { ActorState, ItemState, NamedScore } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import type { Card, CardType } from "../cards/card.ts";
import type { Offer } from "../cards/offer.ts";
import type { HazardRules } from "../common-cards/hazard.ts";
import type { World } from "../world.ts";

/** What the use of an item takes of a fighter's round. */
export interface TurnCost {
  /** Or whatever else the game counts a round in. */
  actions: number;
  /** The marks that it leaves. */
  changes: Change[];
}

/** How powers play in one game. All labels are keys of `lang/`. */
export interface PowerRules {
  effects: EffectRules;
  /** Their damage goes on the same card as a fall's. */
  hazard: HazardRules;
  /** The card that a resistance roll gives. */
  test: CardType;
  /** Undefined while its roller still has a choice to make, such as which die to keep. */
  hasResisted(answer: Card): boolean | undefined;
  /** What a resistance is rolled against, in the terms of `RollOptions.difficulty`, when nothing else sets it. */
  difficulty: number;
  difficultyLabel: string;
  /** Says what it is rolled against when the power leaves that blank. */
  blankDifficulty: string;
  /** The scores that can resist, as an actor's `rollables` names them. Any skill can too. */
  resistances: readonly NamedScore[];
  /** The pools that can pay, by path. */
  pools: readonly NamedScore[];
  /** What powers grow with, such as "per NR". Left out when they do not. */
  perLevel?: string | undefined;
  /** When each degree may have its own working and effects. */
  degrees?: readonly { value: number; label: string }[];
  /** For an item used with no roll. Undefined outside a fight. Throws a Refusal when its user cannot act now. */
  turnCost?(world: World, actor: ActorState, item: ItemState): TurnCost | undefined;
  /** Counts that cost, in a game where it is not in actions. */
  turnCostLabel?: string;
  /** What the card offers to someone who has received the power, and with it the effects of these ids. */
  offersAfter?(card: Card, world: World, uuid: string, effectIds: readonly string[]): Offer[];
}

/** What one item's workings, and the effects that it gives, may be. */
export interface PowerLimits {
  /** It is used at one of the game's `degrees`. */
  hasDegrees?: boolean;
  /** A key of `lang/` that says why it cannot heal. */
  noHealing?: string;
  /** Its effects go on an item, where they neither end nor set a condition. */
  isInscribed?: boolean;
  /** A key of `lang/` that says who gets its effects, when they do not go to its targets. */
  recipient?: string;
  /** A key of `lang/` that says what those of them with no name stand for. */
  givenName?: string;
}

export type ItemPowerRules = PowerRules & PowerLimits;

export function rulesWithin(rules: PowerRules, limits: PowerLimits = {}): ItemPowerRules {
  const { degrees, ...others } = rules;
  return { ...others, ...limits, ...(limits.hasDegrees && degrees && { degrees }) };
}
