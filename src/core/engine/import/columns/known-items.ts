/** The items of the compendium and of the world, by name. */
import { folded } from "../../../rules/input.ts";
import type { ImportContext } from "../context.ts";
import type { ItemSource } from "../shapes.ts";
import { NameIndex } from "./name-index.ts";

function slugOf({ system }: ItemSource): string {
  return typeof system.slug === "string" ? system.slug : "";
}

class KnownItems {
  readonly #context: ImportContext;
  readonly #byName: NameIndex<ItemSource>;
  readonly #bySlug = new Map<string, ItemSource>();

  constructor(context: ImportContext, type: string) {
    this.#context = context;
    const items = context.known.filter((item) => item.type === type);
    // Of several items with one name, the last is the one meant.
    const latest = new Map<string, ItemSource>();
    for (const item of items) {
      for (const name of [item.name, ...this.#packNames(item)]) latest.set(folded(name), item);
    }
    const names = items.flatMap((item) => [item.name, ...this.#packNames(item)]);
    this.#byName = new NameIndex(
      names.flatMap((name) => {
        const item = latest.get(folded(name));
        return item ? [[name, item] as const] : [];
      }),
    );
    for (const item of items) if (this.#packNames(item).length > 0) this.#bySlug.set(slugOf(item), item);
  }

  /** What the compendium calls it in each language, unless it is a copy that was renamed into something else. */
  #packNames(item: ItemSource): string[] {
    const names = this.#context.textsOf(`${this.#context.gameId.toUpperCase()}.pack.${slugOf(item)}.name`);
    return names.some((name) => folded(name) === folded(item.name)) ? names : [];
  }

  named(name: string): ItemSource | undefined {
    return this.#byName.named(name)[0];
  }

  abbreviated(text: string): ItemSource | undefined {
    return this.#byName.abbreviated(text);
  }

  /** The item that a stored link means. */
  linked(link: string): ItemSource | undefined {
    return this.#bySlug.get(link) ?? this.named(link);
  }

  /** What a link stores of an item. */
  linkTo(item: ItemSource): string {
    return this.#packNames(item).length > 0 ? slugOf(item) : item.name;
  }

  /** What a table calls a stored link. */
  nameOf(link: string): string {
    return this.#bySlug.get(link)?.name ?? link;
  }
}

const indexes = new WeakMap<ImportContext, Map<string, KnownItems>>();

export function knownItems(context: ImportContext, type: string): KnownItems {
  const byType = indexes.get(context) ?? new Map<string, KnownItems>();
  const known = byType.get(type) ?? new KnownItems(context, type);
  indexes.set(context, byType.set(type, known));
  return known;
}
