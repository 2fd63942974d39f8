import { PERMISSIONS_SETTING } from "../shared/permissions.ts";
import { ROLES, type Manifest } from "../shared/protocol.ts";
import type { SavedWorld } from "./world-file.ts";
import type { WorldOptions } from "./world.ts";

const SEATS = ["gm", "player1", "player2", "player3", "player4"];

/** What a GM would grant in Foundry's Configure Permissions. */
const GRANTS = {
  [PERMISSIONS_SETTING]: { ACTOR_CREATE: [ROLES.PLAYER, ROLES.TRUSTED, ROLES.ASSISTANT, ROLES.GAMEMASTER] },
};

/** One world for each game, with its sample party, and an empty one: each as it was saved, or else new. */
export function previewWorlds(
  manifest: Manifest,
  load: (worldId: string) => SavedWorld | undefined,
): Map<string, WorldOptions> {
  const worlds = new Map<string, WorldOptions>();
  const add = (id: string, whenNew: WorldOptions): void => {
    const options: WorldOptions = load(id) ?? whenNew;
    worlds.set(id, { ...options, seats: SEATS, settings: { ...options.settings, ...GRANTS } });
  };
  for (const { name, type, flags } of manifest.packs ?? []) {
    const game = flags?.[manifest.id]?.game;
    if (type !== "Actor" || typeof game !== "string") continue;
    add(game, { settings: { [`${manifest.id}.game`]: game }, samplePack: name });
  }
  add("empty", {});
  return worlds;
}
