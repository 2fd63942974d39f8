import { cardAt } from "../cards/chain.ts";
import { isHidden } from "../cards/parties.ts";
import type { Veil } from "../cards/types.ts";
import { modelOf } from "../data/actor-model.ts";
import { actorAt, idOf, owns } from "../foundry/lookups.ts";
import { kindOf } from "../registry.ts";
import type { PostRequest } from "./requests.ts";

export interface Audience {
  whisper: string[];
  blind: boolean;
  unseen: boolean;
  veil: Veil;
}

export function gmsAndOwners(uuid: string): string[] {
  return game.users.filter((user) => owns(user, uuid)).map(idOf);
}

/** Whatever the GM's private roll changed on a player's sheet would give it away, so it waits. */
function privateVeil(request: PostRequest): Veil {
  const isPlayers = (uuid: string): boolean => modelOf(actorAt(uuid))?.isCharacter ?? false;
  if (!kindOf(request.type)?.roll || (request.answers && request.mode !== "blind")) return request.veil;
  return isPlayers(request.actor) || (!request.veil && request.targets.some(isPlayers)) ? "result" : request.veil;
}

/** An answer's mere placeholder would tell that the blow had landed, so the answer to a secret leaves none. */
function inherited(answered: ChatMessage | undefined, open: Audience): Audience {
  if (!answered) return open;
  if (cardAt(idOf(answered))?.veil) return { ...open, whisper: gmsAndOwners(""), unseen: true };
  if (answered.whisper.length === 0) return open;
  const readers = [...answered.whisper, ...(answered.blind ? [] : [answered.author?.id])];
  return { ...open, whisper: [...new Set(readers)].filter((id) => typeof id === "string"), unseen: true };
}

/** Who sees a new card, and how much of it. */
export function audienceOf(request: PostRequest, user: User): Audience {
  const actor = actorAt(request.actor);
  const gms = gmsAndOwners("");
  const open = { whisper: [], blind: false, unseen: false, veil: request.veil };
  const lurks = actor !== undefined && isHidden(actor) && request.targets.length === 0 && !request.answers;
  const mode = lurks ? "unseen" : request.mode;
  if (mode === "") return inherited(game.messages.get(request.answers), open);
  if (mode === "public") return open;
  const whisper = mode === "self" ? [idOf(user)] : gms;
  if (user.isGM) return { ...open, whisper, unseen: mode === "unseen", veil: privateVeil(request) };
  // A player's roll against someone who must not know of it.
  if (mode === "unseen") return { ...open, whisper: [...gms, idOf(user)], unseen: true };
  return mode === "blind" ? { ...open, whisper, blind: true, veil: "result" } : { ...open, whisper };
}
