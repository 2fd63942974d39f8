import { readDependency } from "./files.ts";

const ICONS = `The files of icons/ come from Game-icons.net (https://game-icons.net), by Lorc, Delapouite and the other
contributors listed at https://github.com/game-icons/icons/blob/master/license.txt.
They are licensed under Creative Commons Attribution 3.0 (https://creativecommons.org/licenses/by/3.0/).
Quatuor recolours each one and sets it on a dark tile.`;

/** The credits and licences of what the system ships without having made it. */
export function thirdPartyNotices(fontPackages: string[]): string {
  const section = (title: string, text: string): string => `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;
  const licences = ["morphdom", ...fontPackages].map((name) =>
    section(name, readDependency(`${name}/LICENSE`).toString()),
  );
  return [section("Game-icons.net", ICONS), ...licences].join("\n");
}
