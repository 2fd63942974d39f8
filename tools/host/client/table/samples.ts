import { LEVELS } from "../../shared/protocol.ts";
import { CONFIG, game, session } from "../base/state.ts";
import { Actor } from "../documents/actor.ts";
import { placeToken } from "./directories.ts";

/** Imports a pack's actors as a GM would, deals the characters to the players and gives each actor a token. */
export async function importSamples(packName: string): Promise<void> {
  const samples = (await game.packs.get(`${session.manifest.id}.${packName}`)?.getDocuments()) ?? [];
  const isCharacter = (actor: { type: string }): boolean => actor.type.endsWith("Character");
  const players = game.users.players;
  for (const sample of samples.sort((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)))) {
    const player = isCharacter(sample) ? players.shift() : undefined;
    const ownership = player ? { default: LEVELS.LIMITED, [player.id]: LEVELS.OWNER } : { default: LEVELS.NONE };
    const actor = await CONFIG.Actor.documentClass.create(
      { ...game.actors.fromCompendium(sample, { keepId: true }), ownership },
      { keepId: true },
    );
    if (!(actor instanceof Actor)) continue;
    await player?.update({ character: actor.id });
    await placeToken(actor);
  }
}
