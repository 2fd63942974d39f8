/** What an import needs of a place that holds documents: the world, a compendium, a sheet or the list of skills. */
import { isObject } from "../../../rules/json.ts";
import type { ItemSource } from "../shapes.ts";

export interface StoredItem extends ItemSource {
  _id: string;
}

export interface StoredDocument extends StoredItem {
  items?: StoredItem[];
}

/** One document, before and after. It has no `before` when it is made, and no `after` when it is deleted. */
export interface Swap {
  id: string;
  before: StoredDocument | undefined;
  after: StoredDocument | undefined;
  /** An actor is stored exactly as given. Otherwise it is edited, and its pools follow their maxima. */
  isExact: boolean;
}

export interface Store {
  /** The name of the actor whose items it holds, if it is a sheet. */
  owner?: string;
  /** Its skills are a character's, who earned their levels. */
  isCharacter?: boolean;
  idFor(name: string): string;
  read(): Promise<StoredDocument[]>;
  write(swaps: readonly Swap[], isUndo: boolean): Promise<void>;
  /** The documents that something else now depends on, such as actors with a token. */
  idsInUse?(): Set<string>;
}

/** Foundry's bookkeeping, which changes without anyone editing the document. */
const BOOKKEEPING = ["_stats", "sort"];

/** Whether `stored` has all that `given` has, whatever the order of their keys. */
export function holds(stored: unknown, given: unknown, ignored: readonly string[] = BOOKKEEPING): boolean {
  if (Array.isArray(stored) && Array.isArray(given)) {
    return stored.length === given.length && given.every((entry, index) => holds(stored[index], entry, ignored));
  }
  if (!isObject(stored) || !isObject(given)) return stored === given;
  return Object.keys(given).every((key) => ignored.includes(key) || holds(stored[key], given[key], ignored));
}

export function isAlike(first: unknown, second: unknown): boolean {
  return first === second || (holds(first, second) && holds(second, first));
}

/** An actor's own effects are left out, since its conditions follow its scores a moment later. */
function contentOf({ name, img, system, items, effects }: StoredDocument): unknown[] {
  return [name, img, system, items ? items.toSorted((first, second) => (first._id < second._id ? -1 : 1)) : effects];
}

/** Whether two states of a document have the same content. Its folder and its owners do not count. */
export function isSameDocument(first: StoredDocument | undefined, second: StoredDocument | undefined): boolean {
  if (!first || !second) return first === second;
  return first === second || isAlike(contentOf(first), contentOf(second));
}
