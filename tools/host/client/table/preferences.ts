/** What the user picked in the top bar, kept by the browser for their next visit. */
const REMEMBERED = ["world", "language", "theme"];
const LANGUAGES = ["fr", "en"];

const storageKey = (name: string): string => `previewTable.${name}`;

function remember(name: string, value: string): void {
  if (REMEMBERED.includes(name)) localStorage.setItem(storageKey(name), value);
}

export const remembered = (name: string): string | null => localStorage.getItem(storageKey(name));

/** The address comes first, so that two tabs can differ. */
export const chosen = (name: string): string | null =>
  new URLSearchParams(location.search).get(name) ?? remembered(name);

/** The user's choice, else the first of the browser's languages that the table speaks. */
export function chosenLanguage(): string {
  const wishes = [chosen("language") ?? "", ...navigator.languages].map((tag) => tag.toLowerCase().replace(/-.*/, ""));
  return wishes.find((language) => LANGUAGES.includes(language)) ?? "en";
}

/** Reloads the table with another world, user, language, theme or generation. */
export function switchTo(name: string, value: string): void {
  remember(name, value);
  const query = new URLSearchParams(location.search);
  query.set(name, value);
  if (name === "world") query.delete("user");
  location.search = query.toString();
}

/** Writes the world into the address, so that a reload stays in it whatever another tab picks. */
export function pinWorld(worldId: string): void {
  const address = new URL(location.href);
  address.searchParams.set("world", worldId);
  history.replaceState(null, "", address);
}
