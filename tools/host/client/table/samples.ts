import { LEVELS } from "../../shared/protocol.ts";
import { request } from "../base/connection.ts";
import { CONFIG, game, session } from "../base/state.ts";
import { Actor } from "../documents/actor.ts";
import { placeToken } from "./directories.ts";

/**
 * Imports a pack's actors as a GM would, deals the characters to the players and gives each actor a token.
 * Cut short, it takes up where it stopped.
 */
export async function importSamples(packName: string): Promise<void> {
  const samples = (await game.packs.get(`${session.manifest.id}.${packName}`)?.getDocuments()) ?? [];
  const isCharacter = (actor: { type: string }): boolean => actor.type.endsWith("Character");
  const players = game.users.players;
  for (const sample of samples.sort((a, b) => Number(isCharacter(b)) - Number(isCharacter(a)))) {
    const player = isCharacter(sample) ? players.shift() : undefined;
    const ownership = player ? { default: LEVELS.LIMITED, [player.id]: LEVELS.OWNER } : { default: LEVELS.NONE };
    const data = { ...game.actors.fromCompendium(sample, { keepId: true }), ownership };
    const actor = game.actors.get(sample.id) ?? (await CONFIG.Actor.documentClass.create(data, { keepId: true }));
    if (!(actor instanceof Actor)) continue;
    await player?.update({ character: actor.id });
    if (actor.getDependentTokens().length === 0) await placeToken(actor);
  }
  await request({ kind: "samplesImported" });
}
