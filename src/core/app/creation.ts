import { playedGame } from "../data/registry.ts";
import { attempt } from "../foundry/notifications.ts";
import { parseText } from "../rules/input.ts";
import { LIMITS } from "../rules/limits.ts";

/** The options of a create dialog, narrowed to the sub-types of the game that this world plays. */
export function onlyPlayedTypes<Options extends object>(
  options: Options | undefined,
  kind: "actors" | "items",
): Options {
  const played = playedGame();
  return { ...options, ...(played && { types: Object.keys(played[kind]) }) } as Options;
}

/** Tells the user when it is not. */
export async function isNameAccepted(name: string): Promise<boolean> {
  const read = await attempt(() => parseText("QUATUOR.field.name", name, LIMITS.name));
  return read !== undefined;
}
