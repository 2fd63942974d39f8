import { folded } from "../../../rules/input.ts";
import { compendiumNames } from "../../actors/skills.ts";
import type { ItemSource } from "../shapes.ts";

export function nameKey({ type, name }: Pick<ItemSource, "type" | "name">): string {
  return `${type}/${folded(name) || name}`;
}

/** Pairs what is imported with what is stored, by sub-type and name: the second of a name with the second stored. */
export class Namesakes<Stored extends ItemSource> {
  readonly #byName = new Map<string, Stored[]>();
  /** An item of the compendium is the same item in the other language, and a skill even once it is renamed. */
  readonly #byCompendiumName = new Map<string, Stored>();
  readonly #taken = new Set<Stored>();

  constructor(stored: readonly Stored[], skillType: string | undefined) {
    // Last first, so that taking the next one is a pop.
    for (const document of stored.toReversed()) {
      const { type, system } = document;
      const key = nameKey(document);
      const namesakes = this.#byName.get(key) ?? [];
      namesakes.push(document);
      this.#byName.set(key, namesakes);
      if (typeof system.slug !== "string" || system.slug === "") continue;
      const names = compendiumNames(type, system.slug);
      if (type !== skillType && !names.includes(document.name)) continue;
      for (const name of names) this.#byCompendiumName.set(nameKey({ type, name }), document);
    }
  }

  /** The next stored document that this one stands for. */
  take(given: ItemSource): Stored | undefined {
    const found = this.#candidateFor(nameKey(given));
    if (found) this.#taken.add(found);
    return found;
  }

  #candidateFor(key: string): Stored | undefined {
    const namesakes = this.#byName.get(key);
    const candidates = namesakes ?? [this.#byCompendiumName.get(key)];
    while (candidates.length > 0) {
      const next = candidates.pop();
      if (next && !this.#taken.has(next)) return next;
    }
    return undefined;
  }
}
