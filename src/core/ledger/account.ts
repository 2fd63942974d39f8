import { type ActorModel, modelOf, type Receipt } from "../data/actor-model.ts";
import { itemModelOf } from "../data/item-model.ts";
import { boundsOf, fieldAt } from "../foundry/fields.ts";
import { type Bag, type Change, type Done, inverse, type Json, type NewItem } from "../rules/changes.ts";
import { Refusal } from "../rules/refusal.ts";
import { clamp } from "../rules/sum.ts";

/** Enough to undo an evening's mistakes, and small enough to send with every write. */
const RECEIPTS_KEPT = 50;

interface Place {
  path: string;
  item?: string | undefined;
}

interface Slot extends Place {
  start: Json;
  value: Json;
}

export type Stamp = Omit<Receipt, "done" | "undoneBy" | "undoer">;

function same(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The changes that one request makes to one actor, worked out in memory so that they are written all or none. */
export class Account {
  readonly statuses = new Map<string, boolean>();
  readonly newItems: NewItem[] = [];
  receipts: Receipt[];
  readonly #model: ActorModel;
  readonly #slots = new Map<string, Slot>();

  constructor(readonly actor: Actor) {
    const model = modelOf(actor);
    if (!model) throw new Refusal("QUATUOR.refuse.gone");
    this.#model = model;
    this.receipts = structuredClone(model.receipts);
  }

  get hasChanged(): boolean {
    return !same(this.receipts, this.#model.receipts);
  }

  /** The values that differ from the stored ones. */
  get changed(): Slot[] {
    return [...this.#slots.values()].filter((slot) => !same(slot.start, slot.value));
  }

  standing(key: string): Receipt | undefined {
    return this.receipts.find((receipt) => receipt.key === key && !receipt.undoneBy);
  }

  /** Makes the changes and files their receipt. False when they came to nothing. */
  apply(changes: readonly Change[], stamp: Stamp): boolean {
    const done = changes.flatMap((change, index) => {
      const steps = this.#resolve(change, `${stamp.key}:${index}`);
      for (const step of steps) this.#play(step);
      return steps;
    });
    const receipt = { ...stamp, undoneBy: "", undoer: "", done };
    if (done.length > 0) this.receipts = [...this.receipts, receipt].slice(-RECEIPTS_KEPT);
    return done.length > 0;
  }

  reverse(receipt: Receipt, request: string, user: string): void {
    for (const step of receipt.done.toReversed()) this.#play(inverse(step));
    receipt.undoneBy = request;
    receipt.undoer = user;
  }

  /** Takes back whatever a request wrote here before it failed. */
  rollBack(request: string): void {
    for (const receipt of this.receipts.toReversed()) {
      if (receipt.request === request && !receipt.undoneBy) this.reverse(receipt, request, receipt.user);
    }
    this.receipts = this.receipts.filter((receipt) => receipt.request !== request);
    for (const receipt of this.receipts.filter(({ undoneBy }) => undoneBy === request)) {
      for (const step of receipt.done) this.#play(step);
      receipt.undoneBy = "";
      receipt.undoer = "";
    }
  }

  /** Bounds are checked on the net result, since one move may both refund and charge a pool. */
  requireBounds(): void {
    for (const slot of this.changed) {
      const { start, value } = slot;
      if (typeof start !== "number" || typeof value !== "number") continue;
      const { min, max, name } = this.#bounds(slot);
      if (value < Math.min(min, start)) throw new Refusal("QUATUOR.refuse.short", { name, left: start });
      if (value > Math.max(max, start)) throw new Refusal("QUATUOR.refuse.full", { name, max });
    }
  }

  #bounds({ path, item }: Place): { min: number; max: number; name: string } {
    const owned = item ? itemModelOf(this.actor.items.get(item)) : undefined;
    const field = fieldAt((owned ?? this.#model).rootField, path);
    const { min, max } = boundsOf(field);
    const pool = item ? undefined : this.#model.pools().find((candidate) => candidate.path === path);
    if (pool) return { min: Math.max(pool.min ?? 0, min), max: Math.min(pool.max ?? max, max), name: pool.label };
    const label = field?.label ?? "";
    return { min, max, name: owned?.name ?? (label === "" ? this.actor.name : label) };
  }

  #slot({ path, item }: Place): Slot | undefined {
    const key = `${item ?? ""}/${path}`;
    const known = this.#slots.get(key);
    if (known) return known;
    const source = item
      ? (this.actor.items.get(item)?._source ?? this.newItems.find(({ _id }) => _id === item))
      : this.actor._source;
    const start = source && (foundry.utils.getProperty(source, `system.${path}`) as Json | undefined);
    if (start === undefined) return undefined;
    const slot = { path, item, start, value: structuredClone(start) };
    this.#slots.set(key, slot);
    return slot;
  }

  /** What a change comes to, given the present values. */
  #resolve(change: Change, entryId: string): Done[] {
    if (change.op === "status") {
      const isOn = this.statuses.get(change.status) ?? this.actor.statuses.has(change.status);
      return isOn === change.on ? [] : [change];
    }
    if (change.op === "add" && change.create && !this.#slot(change)) this.newItems.push(change.create);
    const slot = this.#slot(change);
    if (!slot && change.loose) return [];
    if (!slot) throw new Refusal("QUATUOR.refuse.itemGone");
    const place = { path: change.path, ...(change.item && { item: change.item }) };
    switch (change.op) {
      case "add": {
        const value = Number(slot.value);
        const { min, max } = this.#bounds(change);
        const by = change.loose ? clamp(change.by, Math.min(min - value, 0), Math.max(max - value, 0)) : change.by;
        if (!Number.isInteger(by)) throw new Refusal("QUATUOR.refuse.malformed");
        return by === 0 ? [] : [{ op: "add", ...place, by }];
      }
      case "set":
        return same(slot.value, change.to) ? [] : [{ op: "set", ...place, from: slot.value, to: change.to }];
      case "push":
        return [{ op: "push", ...place, entry: { id: entryId, ...change.entry } }];
      case "pull": {
        const wanted = Object.entries(change.match);
        const found = (slot.value as Bag[]).filter((entry) => wanted.every(([key, value]) => entry[key] === value));
        if (found.length === 0 && !change.loose) throw new Refusal("QUATUOR.refuse.usedUp");
        return found.map((entry) => ({ op: "pull", ...place, entry }));
      }
    }
  }

  #play(step: Done): void {
    if (step.op === "status") {
      this.statuses.set(step.status, step.on);
      return;
    }
    const slot = this.#slot(step);
    if (!slot) throw new Refusal("QUATUOR.refuse.itemGone");
    if (step.op === "add") {
      slot.value = Number(slot.value) + step.by;
    } else if (step.op === "set") {
      if (!same(slot.value, step.from)) throw new Refusal("QUATUOR.refuse.changedSince");
      slot.value = step.to;
    } else {
      slot.value = this.#listAfter(step, slot.value as Bag[]);
    }
  }

  #listAfter({ op, path, entry }: Extract<Done, { entry: Bag }>, entries: Bag[]): Bag[] {
    const others = entries.filter(({ id }) => id !== entry.id);
    const after = op === "push" ? [...others, entry] : others;
    // Turn marks go when their combat does, so one that is missing blocks nothing.
    if (path === "marks") return after.filter(({ combat }) => typeof combat === "string" && game.combats.has(combat));
    if (op === "pull" && others.length === entries.length) throw new Refusal("QUATUOR.refuse.changedSince");
    return after;
  }
}
