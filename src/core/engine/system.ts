export const SYSTEM = "quatuor";

export const DOCUMENT_ID = /^[a-zA-Z0-9]{16}$/;

/** The path of an icon that the build draws from game-icons.net, given as "icon:" and its name. */
export function iconPath(icon: string): string {
  return `systems/${SYSTEM}/icons/${icon.replace("icon:", "")}.svg`;
}
