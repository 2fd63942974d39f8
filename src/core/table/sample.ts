import { modelOf } from "../data/actor-model.ts";
import { packContents } from "../documents/starters.ts";
import { t } from "../foundry/i18n.ts";
import { openSheet } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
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
  if (sources.length === 0) ui.notifications.info(t("QUATUOR.welcome.sampleHere"));
  else await Actor.createDocuments(sources as Actor.CreateData[], { keepId: true });
}

/** Opens the game's play guide, in English unless it is written in this user's language. */
export async function openGuide(played: Game): Promise<void> {
  const guides = await packContents<JournalEntry>(played, "guide");
  const writtenIn = (language: string): JournalEntry | undefined =>
    guides.find((guide) => foundry.utils.getProperty(guide, `flags.${SYSTEM}.language`) === language);
  await openSheet(writtenIn(game.i18n.lang) ?? writtenIn("en"));
}
