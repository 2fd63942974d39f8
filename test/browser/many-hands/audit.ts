import { RECEIPTS_KEPT, receiptsIn } from "../../../src/core/engine/actors/log-slots.ts";
import { applyOperation } from "../../../tools/host/shared/store.ts";

const at = (object, path) => path.split(".").reduce((inner, key) => inner?.[key], object);

/** The stored system data of every actor, unlinked tokens' included. */
function systemsOf(store) {
  const systems = new Map((store.Actor ?? []).map((actor) => [actor._id, [actor.system]]));
  for (const token of (store.Scene ?? []).flatMap((scene) => scene.tokens ?? [])) {
    const base = systems.get(token.actorId);
    if (!token.actorLink && base) systems.set(token._id, [token.delta?.system ?? {}, ...base]);
  }
  return systems;
}

const read = (layers, path) => layers.map((layer) => at(layer, path)).find((value) => value !== undefined);
const nameOf = (receipt) => `${receipt.key}/${receipt.request}`;

/**
 * Replays the server's writes over the world as it started, and returns every broken promise: a pool that is not its
 * start plus the recorded changes, an effect applied twice, or one that no card accounts for.
 */
export function audit(start, writes, pools: string[]) {
  const store = structuredClone(start);
  const first = systemsOf(structuredClone(start));
  const books = new Map<string, Map<string, any>>();
  /** Each actor as it was last seen, so that one that is deleted is audited too. */
  const last = new Map(first);
  const cards = new Set();
  const requests = new Set();
  const problems: string[] = [];
  let recorded = 0;
  let poolsChecked = 0;

  for (const write of writes) {
    applyOperation(store, structuredClone(write));
    for (const entry of write.type === "ChatMessage" ? write.entries : []) {
      if (write.action === "create") cards.add(entry._id);
      for (const request of entry.system?.requests ?? []) requests.add(request);
    }
    for (const [id, layers] of write.type === "ChatMessage" ? [] : systemsOf(store)) {
      last.set(id, layers);
      const log = receiptsIn(layers[0].log ?? {}, layers.length > 1 ? id : "");
      const book = books.get(id) ?? new Map();
      books.set(id, book);
      const names = new Set(log.map(nameOf));
      for (const [name, receipt] of book) {
        if (names.has(name) || receipt.trimmed) continue;
        // A receipt leaves a full log by age, and any other because its request was rolled back.
        if (log.length === RECEIPTS_KEPT) receipt.trimmed = true;
        else book.delete(name);
      }
      for (const receipt of log) book.set(nameOf(receipt), { ...receipt });
    }
  }

  const remaining = systemsOf(store);
  for (const [id, layers] of last) {
    const receipts = [...(books.get(id)?.values() ?? [])];
    const standing = receipts.filter((receipt) => !receipt.undoneBy);
    const isCommitted = (request) => cards.has(request) || requests.has(request);
    recorded += receipts.length;
    if (new Set(standing.map(({ key }) => key)).size < standing.length) problems.push(`${id}: an effect stands twice`);
    // An actor that is deleted half way through a request takes with it what would have been rolled back.
    const fromCards = remaining.has(id) ? receipts.filter(({ card }) => card) : [];
    for (const receipt of fromCards) {
      const request = receipt.undoneBy || receipt.request;
      if (!isCommitted(request)) problems.push(`${id}: no card took the request behind ${JSON.stringify(receipt)}`);
    }
    for (const path of pools) {
      const before = read(first.get(id), path);
      const after = read(layers, path);
      // Not every kind of actor has every pool.
      if (before === undefined) continue;
      poolsChecked += 1;
      // A reliance names a pool without moving it.
      const changes = standing.flatMap(({ done }) => done).filter(({ op }) => op !== "rely");
      const steps = changes.filter((step) => step.path === path && !step.item);
      const moved = steps.reduce((total, step) => total + (step.op === "add" ? step.by : step.to - step.from), 0);
      if (after !== before + moved) problems.push(`${id}: ${path} is ${after}, not ${before} + ${moved}`);
    }
  }
  return { problems, recorded, poolsChecked };
}
