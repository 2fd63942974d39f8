import { SYSTEM } from "../engine/system.ts";
import { hasText, t } from "../engine/text.ts";
import { valueAt } from "../rules/json.ts";

export interface DocumentSource {
  name: string;
  system: object;
  flags?: object;
}

export async function packContents<Entry>(gameId: string, pack: "items" | "actors" | "guide"): Promise<Entry[]> {
  return ((await game.packs.get(`${SYSTEM}.${gameId}-${pack}`)?.getDocuments()) ?? []) as Entry[];
}

/** A compendium entry's data with its name and text in this user's language. Other data comes back as it is. */
export function inOwnLanguage(source: DocumentSource, textField: "notes" | "description"): DocumentSource {
  const key = valueAt(source, `flags.${SYSTEM}.text`);
  if (typeof key !== "string" || !hasText(`${key}.name`)) return source;
  const system: Record<string, unknown> = { ...source.system };
  if (hasText(`${key}.text`)) system[textField] = `<p>${foundry.utils.escapeHTML(t(`${key}.text`))}</p>`;
  // The flag is blanked so that a later copy keeps whatever name the table has given it.
  const flags = { ...source.flags, [SYSTEM]: { text: "" } };
  return { ...source, name: t(`${key}.name`), system, flags };
}
