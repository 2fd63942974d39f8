import { Refusal } from "../../rules/refusal.ts";
import { type EffectState, effectState } from "../active-effects/state.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import type { DocumentChange, DocumentList, DocumentRecord, DocumentSource } from "../actors/changes.ts";

interface Entry {
  list: DocumentList;
  id: string;
  /** Undefined once deleted. */
  source: DocumentSource | undefined;
}

/** The items and effects that one request gives an actor or takes from it. */
export class EmbeddedEdit {
  readonly #entries = new Map<string, Entry>();

  constructor(private readonly actor: ActorState) {}

  created(list: DocumentList): DocumentSource[] {
    return this.#of(list).flatMap(({ id, source }) => (source && !this.#stored(list, id) ? [source] : []));
  }

  deleted(list: DocumentList): string[] {
    return this.#of(list).flatMap(({ id, source }) => (!source && this.#stored(list, id) ? [id] : []));
  }

  /** Those that are deleted and made anew under the same id, as when a correction changes what a card gives. */
  replaced(list: DocumentList): DocumentSource[] {
    return this.#of(list).flatMap(({ id, source }) => (source && this.#stored(list, id) ? [source] : []));
  }

  /** The actor's effects, with its own as this edit leaves them. */
  get effects(): EffectState[] {
    const edited = this.#of("effects");
    const kept = this.actor.effects.filter(({ id, item }) => item !== "" || !edited.some((entry) => entry.id === id));
    return [...kept, ...edited.flatMap(({ source }) => (source ? effectState(source) : []))];
  }

  /** What a change comes to. An effect that is already gone needs no ending, but an item cannot be taken twice. */
  resolve(change: DocumentChange): DocumentRecord[] {
    const { list } = change;
    if (change.op === "create") return this.#current(list, change.source._id) ? [] : [change];
    const source = this.#current(list, change.id);
    if (!source && list === "items") throw new Refusal("QUATUOR.refuse.itemGone");
    return source ? [{ op: "delete", list, source: structuredClone(source) }] : [];
  }

  make({ op, list, source }: DocumentRecord): void {
    const { _id: id } = source;
    if (op === "create" && this.#current(list, id)) return;
    this.#entries.set(`${list}/${id}`, { list, id, source: op === "create" ? source : undefined });
  }

  #of(list: DocumentList): Entry[] {
    return [...this.#entries.values()].filter((entry) => entry.list === list);
  }

  #current(list: DocumentList, id: string): DocumentSource | undefined {
    const entry = this.#entries.get(`${list}/${id}`);
    return entry ? entry.source : this.#stored(list, id);
  }

  #stored(list: DocumentList, id: string): DocumentSource | undefined {
    if (list === "items") return itemOf(this.actor, id)?.source;
    return this.actor.effects.find((effect) => effect.id === id && effect.item === "")?.source;
  }
}
