/** Plain JSON, as stored on cards and receipts. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };
export type Bag = Record<string, Json>;

/** An item to give the actor when it has none with that id. */
export interface NewItem {
  _id: string;
  name: string;
  type: string;
  img: string;
  system: object;
}

interface Place {
  /** Relative to `system`. */
  path: string;
  /** The id of one of the actor's items, when the value is the item's. */
  item?: string;
  /** Do what can be done instead of refusing: stop at the bound, skip what is missing. */
  loose?: boolean;
}

export type Change =
  | (Place & { op: "add"; by: number; create?: NewItem })
  | (Place & { op: "set"; to: Json })
  | (Place & { op: "push"; entry: object })
  | (Place & { op: "pull"; match: Bag })
  | { op: "status"; status: string; on: boolean };

/** Takes exactly this many points, or is refused. */
export function spend(path: string, points: number, item?: string): Change {
  return { op: "add", path, by: -points, ...(item && { item }) };
}

/** Adds exactly this many points, or is refused. */
export function raise(path: string, points: number, item?: string): Change {
  return spend(path, -points, item);
}

/** Moves a number as far as its bounds allow: damage, healing, a regain. */
export function shift(path: string, by: number): Change {
  return { op: "add", path, by, loose: true };
}

export function refill(path: string): Change {
  return shift(path, Number.MAX_SAFE_INTEGER);
}

export function setTo(path: string, to: Json, item?: string): Change {
  return { op: "set", path, to, ...(item && { item }) };
}

/** Appends to a list whose entries have an `id`; one is made up when the entry has none. */
export function push(path: string, entry: object): Change {
  return { op: "push", path, entry };
}

/** Removes one entry of a list, or is refused when it is gone. */
export function pull(path: string, id: string): Change {
  return { op: "pull", path, match: { id } };
}

/** Removes every entry that has these values, if any. */
export function pullAll(path: string, match: Bag = {}): Change {
  return { op: "pull", path, match, loose: true };
}

export function setStatus(status: string, on = true): Change {
  return { op: "status", status, on };
}

/** A change as it really happened, which is what an undo reverses. */
export type Done =
  | { op: "add"; path: string; item?: string; by: number }
  | { op: "set"; path: string; item?: string; from: Json; to: Json }
  | { op: "push" | "pull"; path: string; item?: string; entry: Bag }
  | { op: "status"; status: string; on: boolean };

export function inverse(done: Done): Done {
  switch (done.op) {
    case "add":
      return { ...done, by: -done.by };
    case "set":
      return { ...done, from: done.to, to: done.from };
    case "status":
      return { ...done, on: !done.on };
    default:
      return { ...done, op: done.op === "push" ? "pull" : "push" };
  }
}
