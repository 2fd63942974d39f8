import { actorModelOf } from "../../data/actor-model.ts";
import { packContents } from "../../data/compendia.ts";
import type { GameModels } from "../../data/game.ts";
import { SYSTEM } from "../../engine/system.ts";
import { language, t } from "../../engine/text.ts";
import { openSheet } from "../../foundry/lookups.ts";
import { valueAt } from "../../rules/json.ts";

/** Brings in the game's ready-to-play characters, open to every player, and its opponents. */
export async function importSamples(played: GameModels): Promise<void> {
  const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const samples = (await packContents<Actor>(played.id, "actors")).filter(({ id }) => !game.actors.has(id ?? ""));
  const sources = samples.map((actor) => ({
    ...actor.toObject(),
    folder: null,
    ownership: { default: actorModelOf(actor)?.isCharacter ? OWNER : NONE },
  }));
  if (sources.length === 0) ui.notifications.info(t("QUATUOR.welcome.sampleHere"));
  else await Actor.createDocuments(sources as Actor.CreateData[], { keepId: true });
}

/** Opens the game's play guide, in English unless it is written in this user's language. */
export async function openGuide(played: GameModels): Promise<void> {
  const guides = await packContents<JournalEntry>(played.id, "guide");
  const writtenIn = (lang: string): JournalEntry | undefined =>
    guides.find((guide) => valueAt(guide, `flags.${SYSTEM}.language`) === lang);
  await openSheet(writtenIn(language()) ?? writtenIn("en"));
}
