import type { ActorRef } from "../actors/actor.ts";
import type { Draft } from "../cards/draft.ts";
import type { World } from "../world.ts";

/** Damage that comes from no attack: a fall, boiling oil. */
export interface Hazard {
  /** What the GM typed, or a key of `lang/`. */
  name: string;
  /** How many dice are rolled. */
  dice: number;
  /** Added to the dice. */
  amount: number;
  ignoresArmour: boolean;
  targets: ActorRef[];
}

/** How a game deals it. */
export interface HazardRules {
  /** The sides of its damage dice; left out when it rolls none. */
  sides?: number;
  /** What `amount` is counted in, as a key of `lang/`. */
  amountLabel: string;
  /** The card, which is posted for no actor. */
  draft(world: World, hazard: Hazard): Draft;
}
