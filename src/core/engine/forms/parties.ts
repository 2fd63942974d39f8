/** Who acts against whom, for the head of a dialog. */
import type { ActorRef } from "../actors/actor.ts";
import { actorRef, isHidden } from "../actors/names.ts";
import type { Card } from "../cards/card.ts";
import { displayText } from "../text.ts";
import type { UserRef, World } from "../world.ts";
import { actorOptions } from "./pickers.ts";

/** For whom a dialog is opened. */
export interface Acting {
  uuid: string;
  /** The others of its group for whom the same dialog stands. */
  along?: readonly string[];
  /** The card that it answers. */
  answers?: Card;
}

/** An actor as this user may see it. The UUID is blank when they must not be shown its portrait. */
export type Party = ActorRef;

export interface Parties {
  actors: Party[];
  /** It `aims` at the others, or `answers` what they did. */
  relation: "aims" | "answers";
  others: Party[];
}

function partyOf(world: World, user: UserRef, { uuid, name }: ActorRef): Party {
  const actor = world.actor(uuid);
  if (!actor) return { uuid: "", name: displayText(name) };
  if (!world.owns(user, uuid)) {
    // A card keeps no name for a token that was hidden then, only a key of `lang/`.
    const wasHidden = displayText(name) !== name;
    if (wasHidden || isHidden(world, actor)) return { uuid: "", name: displayText(name) };
  }
  const [option] = actorOptions(world, [actor]);
  return { uuid, name: option?.label ?? name };
}

/** Whom an answer faces: the card's actor or, on a card of one's own, its only target or whom that card faced. */
function facedOn(card: Card | undefined, uuid: string): { relation: Parties["relation"]; others: ActorRef[] } {
  if (!card?.actor) return { relation: "aims", others: [] };
  if (card.actor !== uuid) return { relation: "answers", others: [{ uuid: card.actor, name: card.name }] };
  // Among several targets, only the game knows which ones this step concerns.
  if (card.targets.length > 0) return { relation: "aims", others: card.targets.length === 1 ? card.targets : [] };
  return facedOn(card.parent, uuid);
}

/** `picked` is the dialog's own choice of targets, when it has one. */
export function partiesOf(
  world: World,
  user: UserRef,
  acting: Acting,
  picked: readonly ActorRef[] | undefined,
): Parties | undefined {
  const actor = world.actor(acting.uuid);
  if (!actor) return undefined;
  const { relation, others } = picked
    ? { relation: "aims" as const, others: picked }
    : facedOn(acting.answers, acting.uuid);
  const companions = (acting.along ?? []).flatMap((uuid) => world.actor(uuid) ?? []);
  return {
    actors: [actor, ...companions].map((each) => partyOf(world, user, actorRef(world, each))),
    relation,
    others: others.map((other) => partyOf(world, user, other)),
  };
}
