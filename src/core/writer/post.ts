import { type Entry, entriesOf, link, nextStep, rootOf } from "../cards/chain.ts";
import { actorFor, requireOffer } from "../cards/offers.ts";
import { partyOf } from "../cards/parties.ts";
import { ANYONE, type AnyKind, type Card } from "../cards/types.ts";
import { combatOf, roundOf } from "../combat/fight.ts";
import { modelOf } from "../data/actor-model.ts";
import { CardModel, type StoredCard } from "../data/card-model.ts";
import { NO_3D_DICE } from "../foundry/dice-so-nice.ts";
import { label } from "../foundry/i18n.ts";
import { actorAt, idOf, requireActor, requireOwner } from "../foundry/lookups.ts";
import { reconcile } from "../ledger/reconcile.ts";
import { kindOf } from "../registry.ts";
import { naturalFaces } from "../roll.ts";
import { LIMITS } from "../rules/limits.ts";
import { Refusal } from "../rules/refusal.ts";
import { type Audience, audienceOf } from "./audience.ts";
import { clearEarlierTry, commit } from "./commit.ts";
import type { PostRequest } from "./requests.ts";

export interface Posting {
  before: Entry[];
  entry: Entry;
  card: Card;
  audience: Audience;
}

/** The declaration as its data model will store it. */
function cleaned(kind: AnyKind, data: object): object {
  const models = CONFIG.ChatMessage.dataModels as Record<string, unknown>;
  const Model = models[kind.type] as new (source: object) => CardModel;
  try {
    return (new Model({ data: structuredClone(data) }).toObject() as unknown as StoredCard).data;
  } catch {
    throw new Refusal("QUATUOR.refuse.malformed");
  }
}

function requireSlot(request: PostRequest, before: readonly Entry[], user: User): void {
  const parent = link(before).get(request.answers);
  if (!parent) throw new Refusal("QUATUOR.refuse.orphan");
  const offer = requireOffer(parent, user, request.slot);
  const by = actorFor(parent, offer);
  const fits = "answer" in offer && offer.answer.type === request.type && (by === ANYONE || by === request.actor);
  if (!fits) throw new Refusal("QUATUOR.refuse.notOffered");
}

/** Checks rights and rules, and imagines the card. Without a roll in the request, it is the card before its dice. */
export function preparePost(request: PostRequest, user: User): Posting {
  const kind = kindOf(request.type);
  if (!kind) throw new Refusal("QUATUOR.refuse.malformed");
  const actor = request.actor ? requireActor(request.actor) : undefined;
  requireOwner(user, request.actor);
  const targets = [...new Set(request.targets)].flatMap((uuid) => actorAt(uuid) ?? []).map(partyOf);
  if (actor && targets.length > LIMITS.targets) throw new Refusal("QUATUOR.refuse.targets", { max: LIMITS.targets });
  const root = request.answers && rootOf(request.answers);
  const before = root ? entriesOf(root) : [];
  if (root) requireSlot(request, before, user);
  const audience = audienceOf(request, user);
  const combat = actor && combatOf(actor);
  const stored: StoredCard = {
    actor: request.actor,
    name: actor ? partyOf(actor).name : "",
    npc: modelOf(actor)?.isCharacter === false,
    user: idOf(user),
    targets,
    root,
    answers: request.answers,
    slot: root && request.slot,
    step: nextStep(before),
    combat: combat ? idOf(combat) : "",
    round: combat ? roundOf(combat) : 0,
    veil: audience.veil,
    unseen: audience.unseen,
    moves: [],
    requests: [],
    idle: [],
    data: cleaned(kind, request.data),
  };
  const faces = request.roll ? naturalFaces(Roll.fromJSON(request.roll)) : [];
  const entry = { id: request.id, kind, stored, faces, author: user, contentVisible: true };
  const card = link([...before, entry]).get(request.id);
  if (!card) throw new Refusal("QUATUOR.refuse.malformed");
  kind.check?.(card);
  return { before, entry, card, audience };
}

export function createCard(request: PostRequest, { entry, card, audience }: Posting, user: User): Promise<unknown> {
  const actor = actorAt(request.actor);
  const isNamed = actor !== undefined && label(card.name) === card.name;
  const speaker = isNamed ? { actor: actor.id, token: actor.token?.id, scene: actor.token?.parent?.id } : {};
  const data: object = {
    _id: request.id,
    type: request.type,
    // Only a GM may write in another user's name.
    author: game.user.isGM ? user.id : game.user.id,
    speaker: { ...speaker, alias: actor ? label(card.name) : user.name },
    content: `<p>${foundry.utils.escapeHTML(card.kind.view(card).title)}</p>`,
    rolls: request.roll ? [request.roll] : [],
    whisper: audience.whisper,
    blind: audience.blind,
    system: entry.stored,
    ...(audience.unseen && { flags: NO_3D_DICE }),
  };
  return ChatMessage.create(data, { keepId: true });
}

export async function carryOutPost(request: PostRequest, user: User): Promise<void> {
  const isOnCard = (): boolean => game.messages.has(request.id);
  if (isOnCard()) return;
  if (request.repeat) await clearEarlierTry(request.id, user);
  const posting = preparePost(request, user);
  const { before, entry, card } = posting;
  // Dice that the rules cannot read throw here, before anything is charged.
  card.kind.view(card);
  const reason = { request: request.id, user, card: request.id, by: request.actor };
  const { accounts, idle } = reconcile(before, [...before, entry], reason);
  entry.stored.idle = idle;
  await commit(request.id, accounts, () => createCard(request, posting, user), isOnCard);
}
