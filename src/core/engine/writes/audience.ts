/** Who is sent a card. How much of it each of them is shown is decided in `cards/disclosure.ts`. */
import { isHidden } from "../actors/names.ts";
import type { Veil } from "../cards/card.ts";
import { cardAt } from "../cards/chain.ts";
import { playersOf } from "../cards/readers.ts";
import type { CardWithKind } from "../cards/stored.ts";
import type { MessageMode } from "../forms/roll-options.ts";
import type { FullWorld } from "../game.ts";
import type { UserRef, World } from "../world.ts";
import type { PostRequest } from "./requests.ts";

export interface Audience {
  /** The ids of the only users that the card is sent to; empty when it is public. */
  whisper: string[];
  /** Its own author may not read it. */
  blind: boolean;
  /** The others do not even get Foundry's placeholder. */
  unseen: boolean;
  /** What is kept from players, and which effects wait, until the GM reveals it. */
  veil: Veil;
}

function gmIds(world: World): string[] {
  const gms = world.users().filter((user) => user.isGM);
  return gms.map((user) => user.id);
}

function everyone(veil: Veil): Audience {
  return { whisper: [], blind: false, unseen: false, veil };
}

function whisperedTo(userIds: string[], veil: Veil): Audience {
  return { whisper: userIds, blind: false, unseen: false, veil };
}

function knownOnlyTo(userIds: string[], veil: Veil): Audience {
  return { whisper: userIds, blind: false, unseen: true, veil };
}

/** A hidden NPC's roll would tell that it is there. It shows once it aims at someone or answers them. */
function wouldExposeHiddenNpc(world: World, request: PostRequest): boolean {
  const actor = world.actor(request.actor);
  const involvesOthers = request.targets.length > 0 || request.answers !== "";
  return actor !== undefined && isHidden(world, actor) && !involvesOthers;
}

/** An answer goes to those who can read the card that it answers. Even a placeholder would tell that a blow landed. */
function answerAudience(world: FullWorld, request: PostRequest): Audience {
  const answered = world.message(request.answers);
  if (!answered) return everyone(request.veil);

  const isStillVeiled = Boolean(cardAt(world, answered.id)?.veil);
  if (isStillVeiled) return knownOnlyTo(gmIds(world), request.veil);
  if (answered.whisper.length === 0) return everyone(request.veil);

  const readers = new Set(answered.whisper);
  if (answered.author && !answered.blind) readers.add(answered.author.id);
  return knownOnlyTo([...readers], request.veil);
}

/** Whatever the GM's private roll changed on a player's sheet would give it away, so its result is veiled. */
function gmVeil(world: FullWorld, request: PostRequest): Veil {
  const rollsDice = world.kindOf(request.type)?.dice !== undefined;
  // An answer settles what a player began, so it waits only when the GM asks for a blind roll.
  const isPlainAnswer = request.answers !== "" && request.mode !== "blind";
  if (!rollsDice || isPlainAnswer) return request.veil;

  const isCharacter = (uuid: string): boolean => world.actor(uuid)?.isCharacter === true;
  if (isCharacter(request.actor)) return "result";
  if (request.veil === "" && request.targets.some(isCharacter)) return "result";
  return request.veil;
}

function gmAudience(world: FullWorld, request: PostRequest, gm: UserRef, mode: MessageMode): Audience {
  const veil = gmVeil(world, request);
  if (mode === "self") return whisperedTo([gm.id], veil);
  if (mode === "unseen") return knownOnlyTo(gmIds(world), veil);
  return whisperedTo(gmIds(world), veil);
}

function playerAudience(world: World, { veil }: PostRequest, player: UserRef, mode: MessageMode): Audience {
  if (mode === "self") return whisperedTo([player.id], veil);
  // A roll against someone who must not know of it.
  if (mode === "unseen") return knownOnlyTo([...gmIds(world), player.id], veil);
  if (mode === "blind") return { whisper: gmIds(world), blind: true, unseen: false, veil: "result" };
  return whisperedTo(gmIds(world), veil);
}

/** Who is sent a new card. */
export function audienceOf(world: FullWorld, request: PostRequest, sender: UserRef): Audience {
  const mode = wouldExposeHiddenNpc(world, request) ? "unseen" : request.mode;
  if (mode === "") return answerAudience(world, request);
  if (mode === "public") return everyone(request.veil);
  return sender.isGM ? gmAudience(world, request, sender, mode) : playerAudience(world, request, sender, mode);
}

/**
 * Who is sent a whispered card once the GM reveals it: those who were, whoever rolled it, and those who play its actor
 * and its targets. When its targets must not learn of it, nobody who plays one is added, whatever else they own.
 */
export function revealedAudience(world: World, card: CardWithKind): Pick<Audience, "whisper" | "blind"> {
  const playerIds = (uuid: string): string[] => playersOf(world, uuid).map((user) => user.id);
  const ofActor = playerIds(card.actor);
  const ofTargets = card.targets.flatMap(({ uuid }) => playerIds(uuid));
  const hidesFromTargets = card.kind.hidesFromTargets?.(card) ?? false;
  const added = hidesFromTargets ? ofActor.filter((id) => !ofTargets.includes(id)) : [...ofActor, ...ofTargets];
  return { whisper: [...new Set([...card.message.whisper, ...gmIds(world), card.user, ...added])], blind: false };
}
