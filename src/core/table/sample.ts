import { modelOf } from "../data/actor-model.ts";
import { packContents } from "../documents/starters.ts";
import type { Game } from "../game.ts";

/** Brings in the game's ready-to-play characters, open to every player, and its opponents. */
export async function importSamples(played: Game): Promise<void> {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const samples = (await packContents<Actor>(played, "actors")).filter(({ id }) => !game.actors.has(id ?? ""));
  const sources = samples.map((actor) => ({
    ...actor.toObject(),
    folder: null,
    ownership: { default: modelOf(actor)?.isCharacter ? OWNER : NONE },
  }));
  if (sources.length > 0) await Actor.createDocuments(sources as Actor.CreateData[], { keepId: true });
}
