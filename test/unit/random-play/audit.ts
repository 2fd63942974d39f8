import assert from "node:assert/strict";
import { roundsLeft } from "../../../src/core/engine/active-effects/state.ts";
import type { Receipt } from "../../../src/core/engine/actors/stored.ts";
import { cardAt } from "../../../src/core/engine/cards/chain.ts";
import type { CardMessage } from "../../../src/core/engine/cards/stored.ts";
import type { MemoryActor } from "../support/documents.ts";
import type { MemoryWorld } from "../support/world.ts";

/** A receipt's changes, but for how much its refills gave. */
function withoutRefillAmounts({ done }: Receipt): string {
  return JSON.stringify(done.map((change) => (change.op === "add" && change.isRefill ? { ...change, by: 0 } : change)));
}

/** One actor's accounts. They outlast its log, which keeps only the latest receipts. */
class Ledger {
  /** What each pool should hold: its start, plus every recorded change that stands. */
  readonly #due = new Map<string, number>();
  /** Each receipt as it was last read, by its key and request. */
  readonly #entered = new Map<string, Receipt>();
  readonly #standingKeys = new Set<string>();
  /** By id, how often each Active Effect was given, less how often it was ended. */
  readonly #effectsDue = new Map<string, number>();
  #lastRead = new Set<Receipt>();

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
      const known = this.#entered.get(name);
      this.#entered.set(name, receipt);
      if (known) this.#amend(known, receipt);
      else this.#enter(receipt);
      if (known?.undoneBy === receipt.undoneBy) continue;
      if (receipt.undoneBy) this.#strike(receipt);
      entered += 1;
    }
    const standing = receipts.filter(({ undoneBy }) => !undoneBy).map(({ key }) => key);
    if (new Set(standing).size < standing.length) this.#fail("an effect stands twice");
    this.#checkPools();
    this.#checkEffects();
    const { experienceLeft } = this.actor.system;
    if (experienceLeft < 0) this.#fail(`experience is ${experienceLeft}`);
    return entered;
  }

  #enter(receipt: Receipt) {
    if (this.#standingKeys.has(receipt.key)) this.#fail("an effect stands twice");
    this.#standingKeys.add(receipt.key);
    this.#requireCard(receipt, receipt.request);
    this.#move(receipt, 1);
  }

  /** A refill absorbs the undo of what came before it, by having given that much more or less. Nothing else changes. */
  #amend(known: Receipt, receipt: Receipt) {
    if (known.undoneBy && JSON.stringify(known) !== JSON.stringify(receipt)) {
      this.#fail(`a receipt that was undone has changed: ${JSON.stringify(receipt)}`);
    }
    if (withoutRefillAmounts(known) !== withoutRefillAmounts(receipt)) {
      this.#fail(`a receipt was rewritten: ${JSON.stringify(receipt)}`);
    }
    this.#move(known, -1);
    this.#move(receipt, 1);
  }

  #strike(receipt: Receipt) {
    this.#standingKeys.delete(receipt.key);
    this.#requireCard(receipt, receipt.undoneBy);
    this.#move(receipt, -1);
  }

  #move({ done }: Receipt, direction: number) {
    for (const change of done) {
      if ("list" in change && change.list === "effects") {
        const by = change.op === "create" ? direction : -direction;
        this.#effectsDue.set(change.source._id, (this.#effectsDue.get(change.source._id) ?? 0) + by);
      }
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
      if (value < min || value > max) this.#fail(`${path} is ${value}, out of ${min} to ${max}`);
    }
  }

  #checkEffects() {
    const { effects, countdowns } = this.actor.system;
    const own = effects.filter(({ item }) => item === "");
    for (const [id, due] of this.#effectsDue) if (due === 0) this.#effectsDue.delete(id);
    const found = own.map(({ id }) => `${id}:1`).sort();
    const due = [...this.#effectsDue].map(([id, count]) => `${id}:${count}`).sort();
    if (found.join() !== due.join()) this.#fail(`its effects are [${found}], but the recorded changes make [${due}]`);
    const overdue = own.find((effect) => effect.ends === "rounds" && roundsLeft(effect, countdowns) <= 0);
    if (overdue) this.#fail(`${overdue.name} has outlived its rounds`);
  }

  #fail(problem: string): never {
    throw new Error(`${this.actor.name}: ${problem}`);
  }
}

/** An answer has the round of what it answers, and none after a blow from outside a fight. An open call has no round to give. */
function checkRound(world: MemoryWorld, { stored }: CardMessage) {
  const answered = stored.answers ? cardAt(world, stored.answers) : undefined;
  if (!answered || !(answered.combat || (answered.actor && answered.targets.length > 0))) return;
  const message = `An answer is in round ${stored.round}, and its card in round ${answered.round}`;
  assert.deepEqual([stored.combat, stored.round], [answered.combat, answered.round], message);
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
    for (const id of posted) checkRound(this.world, messages.get(id)!);
    for (const message of changed) {
      this.#checked.add(message);
      this.#cardIds.add(message.id);
    }
    this.#round = combat?.round;
    return { isEmpty, posted, cards, recorded };
  }
}
