/**
 * The names and texts of the game's compendium entries, in the user's language. A copy is stored in the language of
 * whoever made it, and is known by that wording: one that a user has reworded matches nothing, and stays as it is.
 */
import { gameIdOf } from "./actors/skills.ts";
import { language, optionalText, t } from "./text.ts";

/** An entry's name or its text, in the user's language and in the other. */
interface Wording {
  /** Two entries may share a name, such as a skill and the thing that it uses. */
  slugs: string[];
  own: string;
  other: string;
}

/** Each is listed under both of its forms. */
type Wordings = ReadonlyMap<string, Wording>;

/** By language, then by sub-type: every reading of an item's name comes here. */
const known = new Map<string, Map<string, Wordings>>();

/** The build adds `packSlugs`, `alias`, `aliasText`, `packFields` and `packAlias` to each language. */
function readWordings(subType: string): Wordings {
  const root = gameIdOf(subType).toUpperCase();
  const wordings = new Map<string, Wording>();
  function add(slug: string, own: string, other: string): void {
    const wording = { slugs: [...(wordings.get(own)?.slugs ?? []), slug], own, other };
    wordings.set(own, wording).set(other, wording);
  }
  for (const slug of optionalText(`${root}.packSlugs`)?.split(" ") ?? []) {
    const key = `${root}.pack.${slug}`;
    add(slug, t(`${key}.name`), t(`${key}.alias`));
    const otherText = optionalText(`${key}.aliasText`);
    if (!otherText) continue;
    const ownText = t(`${key}.text`);
    add(slug, `<p>${ownText}</p>`, `<p>${otherText}</p>`);
    // A card may quote the text without its markup.
    add(slug, ownText, otherText);
  }
  for (const field of optionalText(`${root}.packFields`)?.split(" ") ?? []) {
    add(field, t(`${root}.pack.${field}`), t(`${root}.packAlias.${field}`));
  }
  return wordings;
}

function wordingOf(subType: string, stored: string): Wording | undefined {
  const ofLanguage = known.get(language()) ?? new Map<string, Wordings>();
  let wordings = ofLanguage.get(subType);
  if (!wordings) {
    wordings = readWordings(subType);
    known.set(language(), ofLanguage.set(subType, wordings));
  }
  return wordings.get(stored);
}

/** The name or the text of any of the game's entries. Other words come back as they are. */
export function entryText(subType: string, stored: string): string {
  // The server may spell out the no-break spaces of rich text.
  return wordingOf(subType, stored.replaceAll("&nbsp;", "\u00a0"))?.own ?? stored;
}

/** An item's name, which is translated only if it is that of its own entry. */
export function itemName(subType: string, slug: string, stored: string): string {
  const wording = wordingOf(subType, stored);
  return wording?.slugs.includes(slug) ? wording.own : stored;
}

/** A name and, if it is an entry's, its translation. Users of either language get the same list. */
export function inBothLanguages(subType: string, name: string): string[] {
  const { own = name, other = name } = wordingOf(subType, name) ?? {};
  return [...new Set([own, other])].sort();
}
