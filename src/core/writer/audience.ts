import { isHidden } from "../cards/parties.ts";
import type { Veil } from "../cards/types.ts";
import { modelOf } from "../data/actor-model.ts";
import { storedCard } from "../data/card-model.ts";
import { actorAt, idOf, owns } from "../foundry/lookups.ts";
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

/** Who sees a new card, and how much of it. */
export function audienceOf(request: PostRequest, user: User): Audience {
  const actor = actorAt(request.actor);
  const gms = gmsAndOwners("");
  const open = { whisper: [], blind: false, unseen: false, veil: request.veil };
  const lurks = actor !== undefined && isHidden(actor) && request.targets.length === 0 && !request.answers;
  const mode = lurks ? "unseen" : request.mode;
  if (mode === "unseen" && user.isGM) {
    // Whatever it changed on a player's sheet would give the roll away, so it waits for the GM.
    const veil = modelOf(actor)?.isCharacter ? "result" : request.veil;
    return { ...open, whisper: gms, unseen: true, veil };
  }
  // A player's roll against someone who must not know of it.
  if (mode === "unseen") return { ...open, whisper: [...gms, idOf(user)], unseen: true };
  if (mode === "blind" && !user.isGM) return { ...open, whisper: gms, blind: true, veil: "result" };
  if (mode === "self") return { ...open, whisper: [idOf(user)] };
  if (mode === "public") return open;
  if (mode !== "") return { ...open, whisper: gms };
  const answered = game.messages.get(request.answers);
  if (!answered || answered.whisper.length === 0) return open;
  const readers = [...answered.whisper, ...(answered.blind ? [] : [answered.author?.id])];
  const whisper = [...new Set(readers)].filter((id) => typeof id === "string");
  return { ...open, whisper, unseen: storedCard(answered)?.unseen ?? false };
}
