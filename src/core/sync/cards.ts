import { storedCard } from "../data/card-model.ts";
import type { StoredCard } from "../engine/cards/stored.ts";
import { displayText } from "../engine/text.ts";
import type { CardUpdate } from "../engine/writes/plan-move.ts";
import type { PostPlan } from "../engine/writes/plan-post.ts";
import type { PostRequest } from "../engine/writes/requests.ts";
import { NO_3D_DICE } from "../foundry/dice-so-nice.ts";
import { actorDocument } from "../foundry/lookups.ts";
import { Refusal } from "../rules/refusal.ts";

function speakerOf({ actor: uuid, name, user }: StoredCard): object {
  const actor = actorDocument(uuid);
  if (!actor) return { alias: game.users.get(user)?.name };
  const alias = displayText(name);
  // A hidden NPC's name is a key of `lang/`. Its ids would let Foundry show its portrait.
  const isHidden = alias !== name;
  return isHidden ? { alias } : { alias, actor: actor.id, token: actor.token?.id, scene: actor.token?.parent?.id };
}

export interface NewCard {
  request: PostRequest;
  plan: PostPlan;
}

function messageData({ request, plan: { message, title } }: NewCard): object {
  const { stored, whisper, blind } = message;
  return {
    _id: request.id,
    type: request.type,
    // Only a GM may write in another user's name.
    author: game.user.isGM ? stored.user : game.user.id,
    speaker: speakerOf(stored),
    content: `<p>${foundry.utils.escapeHTML(title)}</p>`,
    rolls: request.roll ? [request.roll] : [],
    whisper,
    blind,
    system: stored,
    ...(stored.unseen && { flags: NO_3D_DICE }),
  };
}

export function createCards(cards: readonly NewCard[]): Promise<unknown> {
  return ChatMessage.createDocuments(cards.map(messageData), { keepId: true });
}

export async function createCard(request: PostRequest, plan: PostPlan): Promise<void> {
  await createCards([{ request, plan }]);
  // A module may cancel a message, which is no error to Foundry.
  if (!game.messages.has(request.id)) throw new Refusal("QUATUOR.refuse.failed");
}

/** Whether this card was posted or changed by this request. */
export function hasTaken(card: string, request: string): boolean {
  const stored = storedCard(game.messages.get(card));
  return stored !== undefined && (card === request || stored.requests.includes(request));
}

export function updateCards(updates: readonly CardUpdate[]): Promise<unknown> {
  const changes: object[] = updates.map(({ id, stored, audience }) => ({ _id: id, system: stored, ...audience }));
  return ChatMessage.updateDocuments(changes);
}
