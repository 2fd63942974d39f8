import { t } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { activeGame } from "../registry.ts";
import { LIMITS } from "../rules/limits.ts";
import { parseText } from "../rules/input.ts";

/** The options of a create dialog, narrowed to the sub-types of the game that this world plays. */
export function onlyActiveTypes<Options extends object>(
  options: Options | undefined,
  kind: "actors" | "items",
): Options {
  const played = activeGame();
  return { ...options, ...(played && { types: Object.keys(played[kind]) }) } as Options;
}

export interface Source {
  name: string;
  system: object;
  flags?: object;
}

/** A compendium entry's data with its name and text in this user's language. Other data comes back as it is. */
export function inOwnLanguage(source: Source, textField: "notes" | "description"): Source {
  const key: unknown = foundry.utils.getProperty(source, `flags.${SYSTEM}.text`);
  if (typeof key !== "string" || !game.i18n.has(`${key}.name`)) return source;
  const text = game.i18n.has(`${key}.text`) && { [textField]: `<p>${foundry.utils.escapeHTML(t(`${key}.text`))}</p>` };
  // The flag is blanked so that a later copy keeps whatever name the table has given it.
  const flags = { ...source.flags, [SYSTEM]: { text: "" } };
  return { ...source, name: t(`${key}.name`), system: { ...source.system, ...text }, flags };
}

export function requireName(name: unknown): true {
  if (typeof name === "string") parseText("QUATUOR.field.name", name, LIMITS.name);
  return true;
}
