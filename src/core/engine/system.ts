export const SYSTEM = "quatuor";

/** The path of an icon that the build draws from game-icons.net, given as "icon:" and its name. */
export function iconPath(icon: string): string {
  return `systems/${SYSTEM}/icons/${icon.replace("icon:", "")}.svg`;
}
