/** Lists the system's compendia in this user's language. They are stored in French, and nothing here is saved. */
import { entryText } from "../engine/pack-texts.ts";
import { SYSTEM } from "../engine/system.ts";
import { t } from "../engine/text.ts";
import { valueAt } from "../rules/json.ts";

/** The part of Foundry's `CompendiumCollection` that is used. */
interface Pack {
  metadata: { name: string; label: string; packageName: string };
  index: Iterable<{ name: string }>;
  folders: Iterable<Folder>;
  getIndex(options?: object): Promise<unknown>;
  indexDocument(document: object): void;
  initializeTree(): void;
}

function translateEntries(pack: Pack, gameId: string): void {
  for (const entry of pack.index) entry.name = entryText(gameId, entry.name);
}

/** Foundry puts the stored names back in the index as it fetches more fields, and as it loads a document. */
function keepEntriesTranslated(pack: Pack, gameId: string): void {
  const getIndex = pack.getIndex.bind(pack);
  const indexDocument = pack.indexDocument.bind(pack);
  pack.getIndex = async (options): Promise<unknown> => {
    const index = await getIndex(options);
    translateEntries(pack, gameId);
    pack.initializeTree();
    return index;
  };
  pack.indexDocument = (document): void => {
    indexDocument(document);
    translateEntries(pack, gameId);
  };
}

function translatePack(pack: Pack): void {
  const [gameId = "", kind = ""] = pack.metadata.name.split("-");
  const root = gameId.toUpperCase();
  pack.metadata.label = t(`QUATUOR.compendium.label.${kind}`, { game: `${root}.name` });
  for (const folder of pack.folders) {
    const subType = valueAt(folder, `flags.${SYSTEM}.subType`);
    if (typeof subType === "string") folder.updateSource({ name: t(`${root}.folder.${subType}`) });
  }
  translateEntries(pack, gameId);
  keepEntriesTranslated(pack, gameId);
  // The order of a compendium's window is worked out once, from the names.
  pack.initializeTree();
}

export function translateCompendia(): void {
  const packs = game.packs.contents as unknown as Pack[];
  for (const pack of packs) if (pack.metadata.packageName === SYSTEM) translatePack(pack);
}
