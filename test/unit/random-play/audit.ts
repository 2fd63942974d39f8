import type { Receipt } from "../../../src/core/engine/actors/stored.ts";
import type { MemoryActor } from "../support/documents.ts";
import type { MemoryWorld } from "../support/world.ts";

/** A pool whose maximum can be adjusted to less than its value: see `known-faults.test.ts`. It still must not rise. */
const LEFT_ABOVE_MAXIMUM = "destiny.spent";

/** One actor's accounts. They outlast its log, which keeps only the latest receipts. */
class Ledger {
  /** What each pool should hold: its start, plus every recorded change that stands. */
  readonly #due = new Map<string, number>();
  /** The request that undid each receipt, or "", by the receipt's key and request. */
  readonly #undoers = new Map<string, string>();
  readonly #standingKeys = new Set<string>();
  #lastRead = new Set<Receipt>();
  readonly #lastValues = new Map<string, number>();

  constructor(
    readonly world: MemoryWorld,
    readonly actor: MemoryActor,
  ) {
    for (const { path } of actor.system.pools()) this.#due.set(path, actor.system.storedAt(path));
  }

  /** Enters what is new in the actor's log, and gives how many changes that was. */
  update(): number {
    const { receipts } = this.actor.system;
    const fresh = receipts.filter((receipt) => !this.#lastRead.has(receipt));
    this.#lastRead = new Set(receipts);
    let entered = 0;
    for (const receipt of fresh) {
      const name = `${receipt.key}/${receipt.request}`;
      const known = this.#undoers.get(name);
      if (known === receipt.undoneBy) continue;
      if (known) this.#fail(`a receipt that was undone has changed: ${JSON.stringify(receipt)}`);
      this.#undoers.set(name, receipt.undoneBy);
      if (known === undefined) this.#enter(receipt);
      if (receipt.undoneBy) this.#strike(receipt);
      entered += 1;
    }
    const standing = receipts.filter(({ undoneBy }) => !undoneBy).map(({ key }) => key);
    if (new Set(standing).size < standing.length) this.#fail("an effect stands twice");
    this.#checkPools();
    return entered;
  }

  #enter(receipt: Receipt) {
    if (this.#standingKeys.has(receipt.key)) this.#fail("an effect stands twice");
    this.#standingKeys.add(receipt.key);
    this.#requireCard(receipt, receipt.request);
    this.#move(receipt, 1);
  }

  #strike(receipt: Receipt) {
    this.#standingKeys.delete(receipt.key);
    this.#requireCard(receipt, receipt.undoneBy);
    this.#move(receipt, -1);
  }

  #move({ done }: Receipt, direction: number) {
    for (const change of done) {
      if (change.op !== "add" && change.op !== "set") continue;
      if (change.item || !this.#due.has(change.path)) continue;
      const by = change.op === "add" ? change.by : Number(change.to) - Number(change.from);
      this.#due.set(change.path, this.#due.get(change.path)! + direction * by);
    }
  }

  #requireCard(receipt: Receipt, request: string) {
    const { messages } = this.world;
    if (!receipt.card || messages.has(request)) return;
    if ([...messages.values()].some(({ stored }) => stored.requests.includes(request))) return;
    this.#fail(`no card took the request behind ${JSON.stringify(receipt)}`);
  }

  #checkPools() {
    const { system } = this.actor;
    for (const { path, value, min = 0, max = Infinity } of system.pools()) {
      const stored = system.storedAt(path);
      const due = this.#due.get(path);
      if (stored !== due) this.#fail(`${path} is ${stored}, but its start and the recorded changes make ${due}`);
      const ceiling = path === LEFT_ABOVE_MAXIMUM ? Math.max(max, this.#lastValues.get(path) ?? 0) : max;
      this.#lastValues.set(path, value);
      if (value < min || value > ceiling) this.#fail(`${path} is ${value}, out of ${min} to ${max}`);
    }
  }

  #fail(problem: string): never {
    throw new Error(`${this.actor.name}: ${problem}`);
  }
}

export interface Written {
  isEmpty: boolean;
  /** The ids of the cards that are new, and of those that are new or changed. */
  posted: string[];
  cards: string[];
  /** How many receipts were filed or voided. */
  recorded: number;
}

/** Follows a world from one action to the next, and throws at the first broken promise. */
export class Audit {
  readonly #ledgers = new Map<MemoryActor, Ledger>();
  /** A write makes a new data model or a new message, so one that is here has been checked. */
  readonly #checked = new WeakSet<object>();
  readonly #cardIds = new Set<string>();
  #round: number | undefined;

  constructor(readonly world: MemoryWorld) {
    for (const actor of world.documents.values()) this.#ledgers.set(actor, new Ledger(world, actor));
    this.check();
  }

  /** Checks what was written since the last call, and says what that was. */
  check(): Written {
    const { documents, messages, combat } = this.world;
    const actors = [...documents.values()].filter(({ system }) => !this.#checked.has(system));
    const changed = [...messages.values()].filter((message) => !this.#checked.has(message));
    const cards = changed.map(({ id }) => id);
    const posted = cards.filter((id) => !this.#cardIds.has(id));
    const isEmpty = actors.length === 0 && cards.length === 0 && combat?.round === this.#round;

    let recorded = 0;
    for (const actor of actors) {
      recorded += this.#ledgers.get(actor)!.update();
      this.#checked.add(actor.system);
    }
    for (const message of changed) {
      this.#checked.add(message);
      this.#cardIds.add(message.id);
    }
    this.#round = combat?.round;
    return { isEmpty, posted, cards, recorded };
  }
}
