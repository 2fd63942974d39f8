import { requireText } from "./lang.ts";
import { type PackContext, type PackDocument, stableId } from "./pack-documents.ts";

/** Files a pack's documents in one folder for each sub-type, and gives both. `documentName` is the pack's type. */
export function withFolders(
  { game, texts }: PackContext,
  documentName: string,
  documents: PackDocument[],
): PackDocument[] {
  const folders = new Map<string, PackDocument>();
  const filed = documents.map((document) => {
    const subType = document.type;
    if (typeof subType !== "string") return document;
    const _id = stableId(game, "folder", subType);
    folders.set(_id, {
      _id,
      _key: `!folders!${_id}`,
      name: requireText(texts, `${game.toUpperCase()}.folder.${subType}`),
      type: documentName,
      folder: null,
      sorting: "a",
      flags: { quatuor: { subType } },
    });
    return { ...document, folder: _id };
  });
  return [...folders.values(), ...filed];
}
