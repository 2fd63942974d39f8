import { isNpc } from "../actors/names.ts";
import type { UserRef, World } from "../world.ts";
import type { Card } from "./card.ts";

/** The user for whom a card is drawn, and what they may know. */
export interface Viewer {
  readonly user: UserRef;
  /** Whether the card's message was sent to them: it is public, or whispered to them and not blind. */
  isAddressed(card: Card): boolean;
  /** Whether they may know the card's outcome. */
  knowsOutcome(card: Card): boolean;
  /** Whether they may see an actor's scores, and numbers or odds drawn from them. */
  seesScores(uuid: string): boolean;
}

export function viewerOf(world: World, user: UserRef, isAddressed: (card: Card) => boolean): Viewer {
  return {
    user,
    isAddressed,
    knowsOutcome: (card) => isAddressed(card) && (card.veil === "" || user.isGM),
    seesScores(uuid) {
      const actor = world.actor(uuid);
      return (actor !== undefined && !isNpc(actor)) || world.owns(user, uuid) || world.showsNpcScores;
    },
  };
}
