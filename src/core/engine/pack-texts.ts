/**
 * The names and texts of the game's compendium entries, in the user's language. A copy is stored in the language of
 * whoever made it, and is known by that wording: one that a user has reworded matches nothing, and stays as it is.
 */
import { gameIdOf } from "./actors/skills.ts";
import { language, optionalText, t } from "./text.ts";

interface Translation {
  slug: string;
  own: string;
}

/** By the other language's wording. */
type Translations = ReadonlyMap<string, Translation>;

/** By language, then by sub-type: every reading of an item's name comes here. */
const known = new Map<string, Map<string, Translations>>();

/** The build adds `packSlugs`, `alias` and `aliasText` to each language. */
function readTranslations(subType: string): Translations {
  const root = gameIdOf(subType).toUpperCase();
  const translations = new Map<string, Translation>();
  for (const slug of optionalText(`${root}.packSlugs`)?.split(" ") ?? []) {
    const key = `${root}.pack.${slug}`;
    translations.set(t(`${key}.alias`), { slug, own: t(`${key}.name`) });
    const otherText = optionalText(`${key}.aliasText`);
    if (otherText) translations.set(`<p>${otherText}</p>`, { slug, own: `<p>${t(`${key}.text`)}</p>` });
  }
  return translations;
}

function translationsFor(subType: string): Translations {
  const ofLanguage = known.get(language()) ?? new Map<string, Translations>();
  let translations = ofLanguage.get(subType);
  if (!translations) {
    translations = readTranslations(subType);
    known.set(language(), ofLanguage.set(subType, translations));
  }
  return translations;
}

/** The name of any of the game's entries. Other words come back as they are. `subType` is any of the game's. */
export function entryName(subType: string, stored: string): string {
  return translationsFor(subType).get(stored)?.own ?? stored;
}

/** The same for an entry's rich text, in which the server may have spelt out the no-break spaces. */
export function entryText(subType: string, stored: string): string {
  return translationsFor(subType).get(stored.replaceAll("&nbsp;", "\u00a0"))?.own ?? stored;
}

/** An item's name, which is translated only if it is that of its own entry. */
export function itemName(subType: string, slug: string, stored: string): string {
  const translation = translationsFor(subType).get(stored);
  return translation?.slug === slug ? translation.own : stored;
}

/** A name and, if it is an entry's, its translation. Users of either language get the same list. */
export function inBothLanguages(subType: string, name: string): string[] {
  const own = entryName(subType, name);
  const others = [...translationsFor(subType)].filter(([, each]) => each.own === own).map(([other]) => other);
  return [...new Set([own, ...others])].sort();
}
