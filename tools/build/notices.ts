import { readDependency } from "./files.ts";

const ICONS = `The files of icons/ come from Game-icons.net (https://game-icons.net), by Lorc, Delapouite and the other
contributors listed at https://github.com/game-icons/icons/blob/master/license.txt.
They are licensed under Creative Commons Attribution 3.0 (https://creativecommons.org/licenses/by/3.0/).
Quatuor recolours each one and sets it on a dark tile.`;

function section(title: string, text: string): string {
  return `${title}\n${"=".repeat(title.length)}\n\n${text.trim()}\n`;
}

function licence(name: string, file = "LICENSE"): string {
  return section(name, readDependency(`${name}/${file}`).toString());
}

/** The licences of what the preview table's client bundles. */
export function hostNotices(): string {
  return [licence("handlebars"), licence("@fortawesome/fontawesome-free", "LICENSE.txt")].join("\n");
}

/** The credits and licences of what the system ships without having made it. */
export function thirdPartyNotices(fontPackages: string[]): string {
  const licences = ["morphdom", "papaparse", ...fontPackages].map((name) => licence(name));
  return [section("Game-icons.net", ICONS), ...licences].join("\n");
}
