import { entryText } from "../engine/pack-texts.ts";
import { SYSTEM } from "../engine/system.ts";
import { valueAt } from "../rules/json.ts";

export interface DocumentSource {
  name: string;
  type: string;
  system: object;
  flags?: object;
}

export async function packContents<Entry>(gameId: string, pack: "items" | "actors" | "guide"): Promise<Entry[]> {
  return ((await game.packs.get(`${SYSTEM}.${gameId}-${pack}`)?.getDocuments()) ?? []) as Entry[];
}

/** A compendium entry's data with its name and text in this user's language. Other data comes back as it is. */
export function inOwnLanguage(source: DocumentSource, textField: "notes" | "description"): DocumentSource {
  if (!valueAt(source, `flags.${SYSTEM}.text`)) return source;
  const text = valueAt(source.system, textField);
  const system = { ...source.system, ...(typeof text === "string" && { [textField]: entryText(source.type, text) }) };
  // The flag is blanked so that a later copy is stored as it is.
  const flags = { ...source.flags, [SYSTEM]: { ...(valueAt(source.flags, SYSTEM) as object), text: "" } };
  return { ...source, name: entryText(source.type, source.name), system, flags };
}
