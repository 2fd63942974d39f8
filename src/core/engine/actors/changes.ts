import type { Json, JsonObject } from "../../rules/json.ts";
import { sum } from "../../rules/sum.ts";
import type { EntryAt, LeafPath, ListPath, NumberPath, ValueAt } from "./paths.ts";

/** An item to give the actor when it has none with that id. */
export interface NewItem {
  _id: string;
  name: string;
  type: string;
  img: string;
  system: object;
  effects?: DocumentSource[];
}

/** Where a value is stored. */
export interface Location {
  /** Relative to `system`. */
  path: string;
  /** The id of one of the actor's items, when the value is the item's. */
  item?: string | undefined;
}

interface Target extends Location {
  /** Do what can be done instead of refusing: stop at the bound, skip what is missing. */
  loose?: boolean;
}

export interface StatusChange {
  op: "status";
  status: string;
  on: boolean;
  /** The round whose end cleared it, if that is what did. */
  endedWith?: { combat: string; round: number };
}

/** Changes nothing. It records that what was done depends on a value, whose earlier changes can then not be undone. */
export type Reliance = Location & { op: "rely" };

/** An item or an Active Effect, as Foundry stores it. */
export type DocumentSource = JsonObject & { _id: string; name: string };
export type DocumentList = "items" | "effects";

/** A document that an actor gained or lost, whole, so that either can be undone. */
export interface DocumentRecord {
  op: "create" | "delete";
  list: DocumentList;
  source: DocumentSource;
}

export type DocumentChange = (DocumentRecord & { op: "create" }) | { op: "delete"; list: DocumentList; id: string };

/** Something to do to an actor. */
export type Change =
  | (Target & { op: "add"; by: number; create?: NewItem })
  | (Target & { op: "set"; to: Json })
  | (Target & { op: "push"; entry: object })
  | (Target & { op: "pull"; match: JsonObject })
  | DocumentChange
  | Reliance
  | StatusChange;

/** A change as it really happened, which is what an undo reverses. */
export type AppliedChange =
  | (Location & { op: "add"; by: number; isRefill?: true })
  | (Location & { op: "set"; from: Json; to: Json })
  | (Location & { op: "push" | "pull"; entry: JsonObject })
  | DocumentRecord
  | Reliance
  | StatusChange;

/** More than any pool holds. */
export const REFILL = Number.MAX_SAFE_INTEGER;

/** Builds changes whose paths and values are checked against the stored `Data`. */
export interface ChangeBuilder<Data> {
  /** Takes exactly this many points, or is refused. */
  spend(path: NumberPath<Data>, points: number): Change;
  /** Adds exactly this many points, or is refused. */
  raise(path: NumberPath<Data>, points: number): Change;
  /** Moves a number as far as its bounds allow: damage, healing, a regain. */
  shift(path: NumberPath<Data>, by: number): Change;
  /** Fills a pool, and closes its books: undoing what was spent or regained before no longer moves it. */
  refill(path: NumberPath<Data>): Change;
  /** Makes what changed this value, or any under it, wait to be undone until this is. */
  relyOn(path: LeafPath<Data> | (keyof Data & string)): Change;
  set<Path extends LeafPath<Data>>(path: Path, to: ValueAt<Data, Path> & Json): Change;
  /** Appends to a list. An `id` is made up when the entry has none. */
  push<Path extends ListPath<Data>>(path: Path, entry: Omit<EntryAt<Data, Path>, "id"> & { id?: string }): Change;
  /** Removes one entry of a list, or is refused when it is gone. */
  pull(path: ListPath<Data>, id: string): Change;
  /** Removes every entry that has these values, if any. */
  pullAll<Path extends ListPath<Data>>(path: Path, match: Partial<EntryAt<Data, Path>> & JsonObject): Change;
}

/** Changes to an actor's data or, given its id, to one of its items'. */
export function changesTo<Data>(itemId?: string): ChangeBuilder<Data> {
  const item = itemId ? { item: itemId } : {};
  return {
    spend: (path, points) => ({ op: "add", path, by: -points, ...item }),
    raise: (path, points) => ({ op: "add", path, by: points, ...item }),
    shift: (path, by) => ({ op: "add", path, by, loose: true, ...item }),
    refill: (path) => ({ op: "add", path, by: REFILL, loose: true, ...item }),
    relyOn: (path) => ({ op: "rely", path, ...item }),
    set: (path, to) => ({ op: "set", path, to, ...item }),
    push: (path, entry) => ({ op: "push", path, entry, ...item }),
    pull: (path, id) => ({ op: "pull", path, match: { id }, ...item }),
    pullAll: (path, match) => ({ op: "pull", path, match, loose: true, ...item }),
  };
}

export function setStatus(status: string, on = true): Change {
  return { op: "status", status, on };
}

export function createEffect(source: DocumentSource): Change {
  return { op: "create", list: "effects", source };
}

/** Does nothing when the effect is already gone. */
export function deleteEffect(id: string): Change {
  return { op: "delete", list: "effects", id };
}

export function createItem(source: DocumentSource): Change {
  return { op: "create", list: "items", source };
}

export function deleteItem(id: string): Change {
  return { op: "delete", list: "items", id };
}

/** How much an actor's `healing` changes heal, in what its game counts: points, levels or boxes. */
export function amountHealed(changes: readonly Change[]): number {
  return sum(changes.map((change) => (change.op === "add" ? Math.abs(change.by) : 0)));
}

export function inverse(applied: AppliedChange): AppliedChange {
  switch (applied.op) {
    case "add":
      return { ...applied, by: -applied.by };
    case "set":
      return { ...applied, from: applied.to, to: applied.from };
    case "status":
      return { ...applied, on: !applied.on };
    case "push":
      return { ...applied, op: "pull" };
    case "pull":
      return { ...applied, op: "push" };
    case "create":
      return { ...applied, op: "delete" };
    case "delete":
      return { ...applied, op: "create" };
    case "rely":
      return applied;
  }
}
