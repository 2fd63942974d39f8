import { Refusal } from "../rules/refusal.ts";

/** The world or token actor at a UUID, unless it is gone. */
export function actorAt(uuid: string): Actor | undefined {
  const [scope, id = "", , tokenId = ""] = uuid.split(".");
  // Read from the collections, since `fromUuidSync` throws on a token that was linked or deleted since.
  const actor =
    scope === "Scene" ? game.scenes.get(id)?.tokens.get(tokenId)?.actor : scope === "Actor" && game.actors.get(id);
  return actor && actor.uuid === uuid ? actor : undefined;
}

export function requireActor(uuid: string): Actor {
  const actor = actorAt(uuid);
  if (!actor) throw new Refusal("QUATUOR.refuse.gone");
  return actor;
}

export function owns(user: User | undefined, uuid: string): boolean {
  return user !== undefined && (user.isGM || (actorAt(uuid)?.testUserPermission(user, "OWNER") ?? false));
}

export function requireOwner(user: User, uuid: string): void {
  if (!owns(user, uuid)) throw new Refusal("QUATUOR.refuse.notYours");
}

export function idOf(document: { id: string | null }): string {
  return document.id ?? "";
}

export function sceneTokens(): TokenDocument[] {
  return (canvas.scene ?? game.scenes.active)?.tokens.contents ?? [];
}

export function tokenOf(actor: Actor): TokenDocument | undefined {
  return actor.token ?? sceneTokens().find((token) => token.actorLink && token.actorId === actor.id);
}

/** Metres between two actors' tokens, or undefined without a map. Adjacent squares are one grid step apart. */
export function distanceBetween(from: string, to: string): { metres: number; adjacent: boolean } | undefined {
  const [start, end] = [from, to].map((uuid) => sceneTokens().find((token) => token.actor?.uuid === uuid));
  const { scene, grid } = canvas;
  if (!start || !end || !scene || !grid) return undefined;
  const centres = [start, end].map(({ x, y, width, height }) => ({
    x: x + (width * scene.grid.size) / 2,
    y: y + (height * scene.grid.size) / 2,
  }));
  const { distance } = grid.measurePath(centres, {});
  const scale = /^(ft|feet|pi)/i.test(scene.grid.units) ? 0.3048 : /^km/i.test(scene.grid.units) ? 1000 : 1;
  return { metres: distance * scale, adjacent: distance < scene.grid.distance * 1.5 };
}

export async function openSheet(
  document: Actor | Item | ActiveEffect | JournalEntry | null | undefined,
): Promise<void> {
  const sheet: unknown = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** The world's actors, and those of the unlinked tokens of every scene. */
export function allActors(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}
