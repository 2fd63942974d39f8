/** What the + of a list offers as one types. */
import { folded } from "../../rules/input.ts";
import { type JsonObject, valueAt } from "../../rules/json.ts";
import type { ActorState } from "../actors/actor.ts";
import { foldedNames } from "../actors/skills.ts";
import type { Option } from "../forms/controls.ts";
import { searchAmong } from "../forms/search.ts";
import { inBothLanguages } from "../pack-texts.ts";
import { compareNames } from "../text.ts";

/** Typing narrows the rest. Drawing them all would slow each keystroke down. */
export const MOST_SHOWN = 40;

/** An item as an index tells of it. */
export interface Listed {
  uuid: string;
  /** In the user's language. */
  name: string;
  img: string;
  /** The title of its compendium, or a word for the world. */
  origin: string;
  /** May hold only the fields of the list's preset. */
  system: unknown;
}

export interface Match extends Listed {
  /** The sheet has one of that name. */
  isHeld: boolean;
}

export class ItemFinder {
  readonly #matches: Match[];
  /** Among the names shown, then among what the compendium calls them in the other language. */
  readonly #searches: ((typed: string) => Option[])[];

  /** Among equally close names, what the sheet lacks comes first, then what fits the list's `preset` best. */
  constructor(actor: ActorState, type: string, preset: JsonObject, listed: readonly Listed[]) {
    const held = new Set(actor.items.filter((item) => item.type === type).flatMap(foldedNames));
    const wanted = Object.entries(preset);
    const ranked = listed.map((item) => ({
      ...item,
      isHeld: held.has(folded(item.name)),
      fit: wanted.filter(([path, value]) => valueAt(item.system, path) === value).length,
    }));
    this.#matches = ranked.sort(
      (a, b) => Number(a.isHeld) - Number(b.isHeld) || b.fit - a.fit || compareNames(a.name, b.name),
    );
    const names = this.#matches.map(({ name }, index) => ({ value: index, label: name }));
    const translations = names.flatMap(({ value, label }) =>
      inBothLanguages(type, label).flatMap((other) => (other === label ? [] : { value, label: other })),
    );
    this.#searches = [searchAmong(names), searchAmong(translations)];
  }

  /** The closest first, and how many more there are. */
  find(typed: string): { shown: Match[]; more: number } {
    const found = new Set(this.#searches.flatMap((search) => search(typed)).map(({ value }) => Number(value)));
    const shown = [...found].slice(0, MOST_SHOWN).flatMap((index) => this.#matches[index] ?? []);
    return { shown, more: found.size - shown.length };
  }
}
