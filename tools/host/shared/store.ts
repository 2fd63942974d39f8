import { applyChanges, asData, asSources, deepClone, equals, randomID, type Data, type Source } from "./objects.ts";
import { EMBEDDED, type Operation, type Store } from "./protocol.ts";

export interface Link {
  type: string;
  source: Source;
}

const ACTOR_LISTS = ["items", "effects"];

/** Applies an update to a document's source; embedded collections merge by `_id`. */
export function updateSource(type: string, source: Data, changes: Data): void {
  const plain = { ...changes };
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    if (!(field in plain)) continue;
    const list = (source[field] = asSources(source[field]));
    for (const entry of asSources(plain[field])) {
      const child = list.find(({ _id }) => _id === entry._id);
      if (child) updateSource(childType, child, entry);
      else list.push({ ...deepClone(entry), _id: entry._id || randomID() });
    }
    Reflect.deleteProperty(plain, field);
  }
  applyChanges(source, plain);
}

/** The source of an unlinked token's actor: the base actor under the token's delta. */
export function applyDelta(base: Source, delta: Data): Source {
  const actor = deepClone(base);
  for (const [key, value] of Object.entries(delta)) {
    if (key === "_id" || value === null) continue;
    if (!ACTOR_LISTS.includes(key)) applyChanges(actor, { [key]: value });
    else {
      const merged = new Map([...asSources(actor[key]), ...deepClone(asSources(value))].map((s) => [s._id, s]));
      actor[key] = [...merged.values()].filter((source) => !source._tombstone);
    }
  }
  return actor;
}

function recordLists(base: Source, actor: Source, delta: Data): void {
  for (const field of ACTOR_LISTS) {
    const [inherited, present] = [asSources(base[field]), asSources(actor[field])];
    delta[field] = [
      ...present.filter((source) => !inherited.some((other) => equals(source, other))),
      ...inherited
        .filter(({ _id }) => !present.some((s) => s._id === _id))
        .map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
}

export const findSource = (store: Store, type: string, id: unknown): Source | undefined =>
  store[type]?.find(({ _id }) => _id === id);

/** The list that holds documents of a type under a parent. A token's actor comes as a copy. */
export function listOf(store: Store, parent: Link | undefined, type: string): Source[] {
  if (!parent) return (store[type] ??= []);
  if (parent.type === "Token" && type === "Actor") {
    const base = findSource(store, "Actor", parent.source.actorId);
    return base && !parent.source.actorLink ? [applyDelta(base, asData(parent.source.delta))] : [];
  }
  if (parent.type === "Token" && type === "ActorDelta") {
    parent.source.delta = asData(parent.source.delta);
    return [Object.assign(asData(parent.source.delta), { _id: parent.source._id })];
  }
  const field = EMBEDDED[parent.type]?.[type];
  if (!field) throw new Error(`${type} is not embedded in ${parent.type}`);
  return (parent.source[field] = asSources(parent.source[field]));
}

export const withoutPack = (uuid: string): string => uuid.replace(/^Compendium\.[^.]+\.[^.]+\./, "");

/** The world as an operation sees it: with a pack's documents in place of the world's own of that kind. */
export function scopeOf(world: Store, packId: string | undefined): Store {
  if (!packId) return world;
  const pack = findSource(world, "Compendium", packId);
  if (!pack) throw new Error(`The compendium "${packId}" is not this world's own`);
  return { ...world, [String(pack.type)]: asSources(pack.documents) };
}

/** Every document along a UUID, outermost first. */
export function chainOf(store: Store, uuid: string | null): Link[] {
  const chain: Link[] = [];
  for (const [, type = "", id = ""] of withoutPack(uuid ?? "").matchAll(/([^.]+)\.([^.]+)/g)) {
    const source = listOf(store, chain.at(-1), type).find(({ _id }) => _id === id);
    if (!source) throw new Error(`${type} "${id}" does not exist!`);
    chain.push({ type, source });
  }
  return chain;
}

/** Carries out an accepted operation. The server and every client run this on their own copy of the world. */
export function applyOperation(world: Store, { action, type, parentUuid, entries, pack }: Operation): void {
  const store = scopeOf(world, pack);
  const chain = chainOf(store, parentUuid);
  const list = listOf(store, chain.at(-1), type);
  const storedById = new Map(list.map((source) => [source._id, source]));
  for (const entry of entries) {
    const source = storedById.get(entry._id);
    if (action === "delete") storedById.delete(entry._id);
    if (source && action === "update") updateSource(type, source, entry);
    else if (source) list.splice(list.indexOf(source), 1);
    if (action === "create") list.push(deepClone(entry));
  }

  const token = chain[1]?.type === "Token" ? chain[1].source : undefined;
  const base = findSource(store, "Actor", token?.actorId);
  const actor = chain[2]?.source ?? list[0];
  if (!token || !base || !actor || type === "ActorDelta") return;
  const delta = (token.delta = asData(token.delta));
  if (type === "Actor") for (const entry of entries) applyChanges(delta, entry);
  recordLists(base, actor, delta);
}
