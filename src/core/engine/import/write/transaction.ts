/** Writes a plan, and takes it back. Both go by what the stores really hold, so either can be cut short and tried again. */
import { isAlike, isSameDocument, type Store, type StoredDocument, type Swap } from "./store.ts";

export interface StoreWrite {
  store: Store;
  swaps: readonly Swap[];
}

export interface Outcome {
  /** What was really written, which is what an undo reverses. */
  written: StoreWrite[];
  /** The names of the documents that were sent and did not change: a module may cancel a write, with no error. */
  missed: string[];
  /** A write failed. All was taken back, but for what `written` still holds. */
  failure?: { error: unknown };
}

function nameOf({ owner }: Store, { before, after }: Swap): string {
  const name = (after ?? before)?.name ?? "";
  return owner ? `${name} (${owner})` : name;
}

async function documentsById(store: Store): Promise<Map<string, StoredDocument>> {
  return new Map((await store.read()).map((document) => [document._id, document]));
}

/** The stores are written side by side. Waits for all, so that none is on its way when a failure is dealt with. */
async function writeAll(writes: readonly StoreWrite[], isUndo: boolean): Promise<Outcome["failure"]> {
  const busy = writes.filter(({ swaps }) => swaps.length > 0);
  const results = await Promise.allSettled(busy.map(({ store, swaps }) => store.write(swaps, isUndo)));
  const rejected = results.find((result) => result.status === "rejected");
  return rejected && { error: rejected.reason };
}

async function observe(writes: readonly StoreWrite[]): Promise<Outcome> {
  const outcome: Outcome = { written: [], missed: [] };
  for (const { store, swaps } of writes) {
    if (swaps.length === 0) continue;
    const now = await documentsById(store);
    const done: Swap[] = [];
    for (const swap of swaps) {
      const after = now.get(swap.id);
      if (isAlike(swap.before, after)) outcome.missed.push(nameOf(store, swap));
      else done.push({ ...swap, after });
    }
    if (done.length > 0) outcome.written.push({ store, swaps: done });
  }
  return outcome;
}

export interface Undoing {
  /** The names of the documents that were edited, deleted or put to use since, and are left as they are. */
  kept: string[];
  /** What could not be written back. Another undo can try again. */
  remaining: StoreWrite[];
}

export async function takeBack(written: readonly StoreWrite[]): Promise<Undoing> {
  const kept: string[] = [];
  const undoable: StoreWrite[] = [];
  for (const { store, swaps } of written) {
    const now = await documentsById(store);
    const inUse = store.idsInUse?.();
    const untouched: Swap[] = [];
    for (const swap of swaps) {
      const current = now.get(swap.id);
      const isNeeded = !swap.before && inUse?.has(swap.id);
      if (isSameDocument(current, swap.after) && !isNeeded) untouched.push(swap);
      else if (!isSameDocument(current, swap.before)) kept.push(nameOf(store, swap));
    }
    undoable.push({ store, swaps: untouched });
  }

  const inverse = ({ id, before, after }: Swap): Swap => ({ id, before: after, after: before, isExact: true });
  await writeAll(
    undoable.map(({ store, swaps }) => ({ store, swaps: swaps.map(inverse) })),
    true,
  );

  const remaining: StoreWrite[] = [];
  for (const { store, swaps } of undoable) {
    const now = await documentsById(store);
    const standing = swaps.filter(({ id, before, after }) => {
      const current = now.get(id);
      return isSameDocument(current, after) && !isSameDocument(current, before);
    });
    if (standing.length > 0) remaining.push({ store, swaps: standing });
  }
  return { kept, remaining };
}

/** All or nothing: when one write fails, those that were made are taken back. */
export async function carryOut(writes: readonly StoreWrite[]): Promise<Outcome> {
  const failure = await writeAll(writes, false);
  const outcome = await observe(writes);
  if (!failure) return outcome;
  const { remaining } = await takeBack(outcome.written);
  return { written: remaining, missed: [], failure };
}
