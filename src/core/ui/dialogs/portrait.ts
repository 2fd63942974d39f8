import { actorDocument } from "../../foundry/lookups.ts";
import { tokenOf } from "../../foundry/map.ts";

const VIDEO = /\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** An NPC shows its token's picture, which is the one that players know. A video cannot stand in an image. */
export function portraitOf(uuid: string): string {
  const actor = uuid ? actorDocument(uuid) : undefined;
  if (!actor) return "";
  const onMap = actor.hasPlayerOwner ? undefined : tokenOf(actor)?.texture.src;
  if (!onMap) return actor.img ?? "";
  if (!VIDEO.test(onMap)) return onMap;
  return actor.isOwner ? (actor.img ?? "") : "";
}
