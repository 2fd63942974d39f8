import { SYSTEM } from "../engine/system.ts";
import type { UserRef } from "../engine/world.ts";
import type { HouseRules } from "../rules/house.ts";

export function idOf(document: { id: string | null }): string {
  return document.id ?? "";
}

/** The world or token actor at a UUID, unless it is gone. */
export function actorDocument(uuid: string): Actor | undefined {
  const [scope, id = "", , tokenId = ""] = uuid.split(".");
  // Read from the collections, since `fromUuidSync` throws on a token that was linked or deleted since.
  const actor = scope === "Scene" ? game.scenes.get(id)?.tokens.get(tokenId)?.actor : game.actors.get(id);
  return actor?.uuid === uuid ? actor : undefined;
}

/** The world's actors, and those of the unlinked tokens of every scene. */
export function allActorDocuments(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}

export function userRef(user: User): UserRef {
  return {
    id: idOf(user),
    name: user.name,
    isGM: user.isGM,
    active: user.active,
    character: user.character?.uuid ?? "",
  };
}

/** Which house defaults a new world is born with. One that records none has those of release 1.0. */
export const DEFAULTS_VERSION = 3;

/** Release 1.0 recorded a format and no version of the defaults. A new world records the version first. */
function defaultsKept<House extends object>(rules: HouseRules<House>): Partial<House> | undefined {
  const version = game.settings.get(SYSTEM, "defaults");
  if (game.settings.get(SYSTEM, "format") === 0 || version >= DEFAULTS_VERSION) return undefined;
  return version === 0 ? rules.former : rules.beforeCampaigns;
}

export function storedHouse<House extends object>(rules: HouseRules<House>): House {
  return { ...rules.defaults, ...defaultsKept(rules), ...game.settings.get(SYSTEM, rules.setting) };
}

export async function openSheet(
  document: Actor | Item | ActiveEffect | JournalEntry | null | undefined,
): Promise<void> {
  const sheet: unknown = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Opens its sheet in edit mode. Foundry hands a render's options to the sheet as they are. */
export async function editItem(item: Item | undefined): Promise<void> {
  const sheet: unknown = item?.sheet;
  const options = { force: true, editing: true };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
}
