import type { Data } from "../../shared/objects.ts";
import { game } from "../base/state.ts";
import type { Document } from "./document.ts";

function descend(root: Document | undefined, [type, id, ...rest]: string[]): Document | null {
  if (!root || !type) return root ?? null;
  if (root.documentName !== "Token") return descend(root.getEmbeddedCollection(type).get(id), rest);
  if (type === "ActorDelta") return root.delta as Document;
  if (root.actorLink) throw new Error(`Token ${root.id} is linked and has no synthetic Actor`);
  return descend((root.actor as Document | null) ?? undefined, rest);
}

/** For compendium content that is not loaded, gives only the index entry. */
export function fromUuidSync(uuid: unknown, { strict = true } = {}): Document | Data | null {
  if (typeof uuid !== "string" || !uuid) return null;
  const [type = "", ...rest] = uuid.split(".");
  if (type !== "Compendium") return descend(game.collections.get(type)?.get(rest[0]), rest.slice(1));
  const [scope = "", name = "", , id, ...embedded] = rest;
  if (embedded.length && strict)
    throw new Error(`fromUuidSync cannot resolve the embedded compendium document ${uuid}`);
  const pack = game.packs.get(`${scope}.${name}`);
  return descend(pack?.get(id), embedded) ?? pack?.index.get(id) ?? null;
}

export async function fromUuid(uuid: unknown): Promise<Document | null> {
  if (typeof uuid !== "string" || !uuid.startsWith("Compendium.")) return fromUuidSync(uuid) as Document | null;
  const [, scope = "", name = "", , id = "", ...embedded] = uuid.split(".");
  return descend(await game.packs.get(`${scope}.${name}`)?.getDocument(id), embedded);
}
