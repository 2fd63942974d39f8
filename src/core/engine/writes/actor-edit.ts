import { isSameJson, type Json, type JsonObject, valueAt } from "../../rules/json.ts";
import { Refusal, refuseIf } from "../../rules/refusal.ts";
import { clamp, sum } from "../../rules/sum.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import { type AppliedChange, type Change, inverse, type Location, type NewItem, REFILL } from "../actors/changes.ts";
import { dependentOn, isRefillOf, refillAfter, undoFirst } from "../actors/dependencies.ts";
import { RECEIPTS_KEPT } from "../actors/log-slots.ts";
import { cappingAfter } from "../actors/pools.ts";
import type { ExperienceEntry, Receipt } from "../actors/stored.ts";
import type { World } from "../world.ts";
import { type Bounds, boundsAfter } from "./bounds.ts";
import { EmbeddedEdit } from "./embedded-edit.ts";

export interface EditedValue extends Location {
  before: Json;
  after: Json;
}

/** A receipt before its changes are known. */
export type ReceiptHeader = Omit<Receipt, "done" | "undoneBy" | "undoer">;

/** The changes that one request makes to one actor, worked out in memory so that they are written all or none. */
export class ActorEdit {
  readonly statuses = new Map<string, boolean>();
  readonly newItems: NewItem[] = [];
  readonly embedded: EmbeddedEdit;
  receipts: Receipt[];
  readonly #world: World;
  /** What this edit has reversed, each with the receipts that came after it. */
  readonly #reversed: { receipt: Receipt; later: Receipt[] }[] = [];
  /** The pools that get back what a lower maximum took. That maximum rises again only once the edit is stored. */
  readonly #uncapped = new Set<string>();
  readonly #values = new Map<string, EditedValue>();

  constructor(
    world: World,
    readonly actor: ActorState,
  ) {
    this.#world = world;
    this.embedded = new EmbeddedEdit(actor);
    this.receipts = actor.receipts.map((receipt) => ({ ...receipt }));
  }

  /** Every change files or voids a receipt, so the receipts tell. */
  get hasChanged(): boolean {
    const stored = this.actor.receipts;
    const isAsStored = ({ done, undoneBy }: Receipt, index: number): boolean =>
      done === stored[index]?.done && undoneBy === stored[index].undoneBy;
    return this.receipts.length !== stored.length || !this.receipts.every(isAsStored);
  }

  get changedValues(): EditedValue[] {
    return [...this.#values.values()].filter(({ before, after }) => !isSameJson(before, after));
  }

  /** The receipt with this key that has not been undone. */
  liveReceipt(key: string): Receipt | undefined {
    return this.receipts.find((receipt) => receipt.key === key && !receipt.undoneBy);
  }

  /** Makes the changes and files their receipt. False when they came to nothing. */
  apply(changes: readonly Change[], header: ReceiptHeader): boolean {
    const done: AppliedChange[] = [];
    for (const [index, change] of changes.entries()) {
      for (const applied of this.#resolve(change, `${header.key}:${index}`, header)) {
        this.#make(applied);
        done.push(applied);
      }
    }
    if (done.length === 0) return false;
    this.receipts = [...this.receipts, { ...header, undoneBy: "", undoer: "", done }].slice(-RECEIPTS_KEPT);
    return true;
  }

  /**
   * Files an undone receipt again at its own place in the log, if its pools have all been refilled since: a regain
   * that comes back belongs to the night when it was earned. False when it is to be applied afresh instead.
   */
  restoreBeforeRefill(undone: Receipt, header: ReceiptHeader): boolean {
    const isRefilled = (applied: AppliedChange): boolean =>
      applied.op === "add" && refillAfter(undone, this.receipts, applied) !== undefined;
    if (!undone.done.every(isRefilled)) return false;
    const restored = { ...header, undoneBy: "", undoer: "", done: undone.done };
    for (const applied of undone.done) this.#amend(undone, applied);
    this.receipts = this.receipts.toSpliced(this.receipts.indexOf(undone) + 1, 0, restored).slice(-RECEIPTS_KEPT);
    return true;
  }

  reverse(receipt: Receipt, request: string, user: string): void {
    const capping = cappingAfter(receipt, this.receipts);
    if (capping) this.reverse(capping, request, user);
    for (const applied of capping?.done ?? []) if (applied.op === "add") this.#uncapped.add(applied.path);
    this.#reversed.push({ receipt, later: this.receipts.slice(this.receipts.indexOf(receipt) + 1) });
    this.#requireItemsKept(receipt);
    for (const applied of receipt.done.toReversed()) this.#amend(receipt, inverse(applied));
    receipt.undoneBy = request;
    receipt.undoer = user;
  }

  /** When an item that the receipt changed has been given away since, says what to undo to get it back. */
  #requireItemsKept({ done }: Receipt): void {
    const isGone = done.some((applied) => "item" in applied && applied.item && !itemOf(this.actor, applied.item));
    const dependent = isGone ? this.dependent() : undefined;
    refuseIf(dependent && undoFirst(dependent));
  }

  /** Takes back whatever a request wrote here before it failed: what it applied, and what it reversed. */
  rollBack(request: string): void {
    for (const receipt of this.receipts.toReversed()) {
      if (receipt.request === request && !receipt.undoneBy) this.reverse(receipt, request, receipt.user);
    }
    this.receipts = this.receipts.filter((receipt) => receipt.request !== request);
    for (const receipt of this.receipts.filter(({ undoneBy }) => undoneBy === request)) {
      for (const applied of receipt.done) this.#amend(receipt, applied);
      receipt.undoneBy = "";
      receipt.undoer = "";
    }
  }

  /**
   * Makes a change in the name of an earlier receipt. A pool that was refilled since would be just as full either way,
   * so it stays as it is, and the refill is found to have given that much more or less.
   */
  #amend(receipt: Receipt, applied: AppliedChange): void {
    const refill = applied.op === "add" ? refillAfter(receipt, this.receipts, applied) : undefined;
    if (applied.op !== "add" || !refill) {
      this.#make(applied);
      return;
    }
    refill.done = refill.done.map((other) =>
      other.op === "add" && isRefillOf(other, applied) ? { ...other, by: other.by - applied.by } : other,
    );
  }

  /** Refuses an edit that leaves the actor in a state that play could not have reached. */
  requireSound(): void {
    const dependent = this.dependent();
    refuseIf(dependent && undoFirst(dependent));
    this.#requireExperienceCovered();
    this.#requireBounds();
  }

  /** A later receipt that depends on one that this edit has reversed. */
  dependent(): Receipt | undefined {
    const dependents = this.#reversed.map(({ receipt, later }) => {
      const isReplaced = this.liveReceipt(receipt.key) !== undefined;
      return dependentOn(receipt, later, isReplaced);
    });
    return dependents.find((receipt) => receipt !== undefined);
  }

  /** Experience that was spent cannot be taken back. */
  #requireExperienceCovered(): void {
    const entries = this.#values.get("/experience")?.after as unknown as ExperienceEntry[] | undefined;
    const left = sum(entries?.map(({ amount }) => amount) ?? []);
    if (left >= Math.min(0, this.actor.experienceLeft) || !entries) return;
    const purchase = entries.findLast(({ amount }) => amount < 0);
    refuseIf(undoFirst({ label: "QUATUOR.experience.title", note: purchase?.label ?? "" }));
  }

  /** Bounds are checked on the net result, since one move may both refund and charge a pool. */
  #requireBounds(): void {
    for (const edited of this.changedValues) {
      const { before, after } = edited;
      if (typeof before !== "number" || typeof after !== "number") continue;
      const { min, max, name } = this.#boundsAt(edited);
      if (after < Math.min(min, before)) throw new Refusal("QUATUOR.refuse.short", { name, left: before });
      const isUncapped = !edited.item && this.#uncapped.has(edited.path);
      if (after > Math.max(max, before) && !isUncapped) throw new Refusal("QUATUOR.refuse.full", { name, max });
    }
  }

  #boundsAt(location: Location): Bounds {
    const editedAt = (path: string): number | undefined => {
      const after = this.#values.get(`/${path}`)?.after;
      return typeof after === "number" ? after : undefined;
    };
    return boundsAfter(this.actor, location, editedAt, this.embedded.effects);
  }

  #storedAt({ path, item: itemId }: Location): Json | undefined {
    if (!itemId) return this.actor.storedAt(path);
    const item = itemOf(this.actor, itemId);
    if (item) return item.storedAt(path);
    const newItem = this.newItems.find(({ _id }) => _id === itemId);
    return valueAt(newItem?.system, path) as Json | undefined;
  }

  #editedAt({ path, item }: Location): EditedValue | undefined {
    const key = `${item ?? ""}/${path}`;
    const known = this.#values.get(key);
    if (known) return known;
    const before = this.#storedAt({ path, item });
    if (before === undefined) return undefined;
    const edited = { path, item, before, after: structuredClone(before) };
    this.#values.set(key, edited);
    return edited;
  }

  /** How far a number can move towards `by`. One that is already past a bound is not pulled back. */
  #withinBounds(location: Location, value: number, by: number): number {
    const { min, max } = this.#boundsAt(location);
    return clamp(by, Math.min(min - value, 0), Math.max(max - value, 0));
  }

  /** A refill that gives nothing is recorded all the same when it closes the books on earlier changes. */
  #refillOf(pool: Location, by: number): AppliedChange[] {
    const isOfPool = (applied: AppliedChange): boolean =>
      applied.op === "add" && applied.path === pool.path && applied.item === pool.item;
    const isOpen = this.receipts.some(({ undoneBy, done }) => !undoneBy && done.some(isOfPool));
    return by !== 0 || isOpen ? [{ op: "add", ...pool, by, isRefill: true }] : [];
  }

  /** A mark says whose it is. A line of experience outlasts its receipt, so it says who wrote it, and when. */
  #signatureOn({ path }: Location, { user, time }: ReceiptHeader): JsonObject {
    if (path === "experience") return { user, time };
    return path === "marks" ? { actor: this.actor.uuid } : {};
  }

  /** What a change comes to, given the present values. */
  #resolve(change: Change, newEntryId: string, header: ReceiptHeader): AppliedChange[] {
    if (change.op === "status") {
      const isOn = this.statuses.get(change.status) ?? this.actor.hasPlainStatus(change.status);
      return isOn === change.on ? [] : [change];
    }
    if (change.op === "rely") return [change];
    if ("list" in change) return this.embedded.resolve(change);
    if (change.op === "add" && change.create && !this.#editedAt(change)) this.newItems.push(change.create);
    const edited = this.#editedAt(change);
    if (!edited && change.loose) return [];
    if (!edited) throw new Refusal("QUATUOR.refuse.itemGone");
    const location = change.item ? { path: change.path, item: change.item } : { path: change.path };
    switch (change.op) {
      case "add": {
        const by = change.loose ? this.#withinBounds(location, Number(edited.after), change.by) : change.by;
        if (!Number.isInteger(by)) throw new Refusal("QUATUOR.refuse.malformed");
        if (Math.abs(change.by) === REFILL) return this.#refillOf(location, by);
        return by === 0 ? [] : [{ op: "add", ...location, by }];
      }
      case "set":
        if (isSameJson(edited.after, change.to)) return [];
        return [{ op: "set", ...location, from: edited.after, to: change.to }];
      case "push": {
        const entry = { id: newEntryId, ...change.entry, ...this.#signatureOn(change, header) };
        return [{ op: "push", ...location, entry }];
      }
      case "pull": {
        const wanted = Object.entries(change.match);
        const entries = edited.after as JsonObject[];
        const found = entries.filter((entry) => wanted.every(([key, value]) => entry[key] === value));
        if (found.length === 0 && !change.loose) throw new Refusal("QUATUOR.refuse.usedUp");
        return found.map((entry) => ({ op: "pull", ...location, entry }));
      }
    }
  }

  #make(applied: AppliedChange): void {
    if (applied.op === "rely") return;
    if ("list" in applied) {
      this.embedded.make(applied);
      return;
    }
    if (applied.op === "status") {
      this.statuses.set(applied.status, applied.on);
      return;
    }
    const edited = this.#editedAt(applied);
    if (!edited) throw new Refusal("QUATUOR.refuse.itemGone");
    if (applied.op === "add") {
      edited.after = Number(edited.after) + applied.by;
    } else if (applied.op === "set") {
      if (!isSameJson(edited.after, applied.from)) throw new Refusal("QUATUOR.refuse.changedSince");
      edited.after = applied.to;
    } else {
      edited.after = this.#listAfter(applied, edited.after as JsonObject[]);
    }
  }

  #listAfter({ op, path, entry }: Extract<AppliedChange, { entry: JsonObject }>, entries: JsonObject[]): JsonObject[] {
    const others = entries.filter(({ id }) => id !== entry.id);
    const after = op === "push" ? [...others, entry] : others;
    // Turn marks go when their combat does, so one that is missing blocks nothing.
    if (path === "marks")
      return after.filter(({ combat }) => typeof combat === "string" && this.#world.hasCombat(combat));
    if (op === "pull" && others.length === entries.length) throw new Refusal("QUATUOR.refuse.changedSince");
    return after;
  }
}
