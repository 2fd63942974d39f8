import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/html.ts";
import { asSources, randomID, type Data, type Source } from "../shared/objects.ts";
import { isGM, mayWrite } from "../shared/permissions.ts";
import { documentTypes, EMBEDDED, type Manifest, type Operation, type Store } from "../shared/protocol.ts";
import { chainOf, listOf, scopeOf } from "../shared/store.ts";

const TYPED = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "JournalEntryPage"];
const CORE_HTML: Record<string, string[]> = {
  ChatMessage: ["content", "flavor"],
  ActiveEffect: ["description"],
  JournalEntryPage: ["text.content"],
};
const CLEANING = { allowedTags: ALLOWED_TAGS, allowedAttributes: { "*": [...ALLOWED_ATTRIBUTES, "data-*", "aria-*"] } };

/** Visits the values at a dotted path, in which `*` matches any key. */
function visit(value: unknown, [step, ...rest]: string[], found: (holder: Data, key: string) => void): void {
  if (typeof value !== "object" || value === null) return;
  const holder = value as Data;
  for (const key of Object.keys(holder)) {
    if (step !== "*" && step !== key.replace(/^[-=]=/, "")) continue;
    if (rest.length) visit(holder[key], rest, found);
    else found(holder, key);
  }
}

function checkContent(manifest: Manifest, user: Source, type: string, entry: Source, stored?: Source): void {
  const subtype = String(entry.type ?? stored?.type);
  if (TYPED.includes(type) && !documentTypes(manifest, type).includes(subtype)) {
    throw new Error(`"${subtype}" is not a valid type for the ${type} Document class`);
  }
  const declared = manifest.documentTypes?.[type]?.[subtype];
  for (const field of [...(CORE_HTML[type] ?? []), ...(declared?.htmlFields ?? []).map((name) => `system.${name}`)]) {
    visit(entry, field.split("."), (holder, key) => {
      const html = holder[key];
      if (typeof html === "string") holder[key] = sanitizeHtml(html, CLEANING);
    });
  }
  for (const field of stored && !isGM(user) ? (declared?.gmOnlyFields ?? []) : []) {
    visit(entry.system, field.split("."), () => {
      throw new Error(`Only a GM may change system.${field}`);
    });
  }
  for (const [childType, field] of Object.entries(EMBEDDED[type] ?? {})) {
    for (const child of asSources(entry[field])) {
      child._id ||= randomID();
      const storedChild = asSources(stored?.[field]).find(({ _id }) => _id === child._id);
      checkContent(manifest, user, childType, child, storedChild);
    }
  }
}

/** Throws if Foundry's server would refuse any part of a batch; otherwise gives it ids and cleans its HTML in place. */
export function admit(world: Store, manifest: Manifest, user: Source, operation: Operation): void {
  const { action, type, entries, options } = operation;
  const store = scopeOf(world, operation.pack);
  const chain = chainOf(store, operation.parentUuid);
  const list = listOf(store, chain.at(-1), type);
  const storedById = new Map(list.map((source) => [source._id, source]));
  const taken = new Set(storedById.keys());
  for (const entry of entries) {
    if (action === "create") {
      if (!options.keepId || !entry._id) entry._id = randomID();
      if (taken.has(entry._id)) throw new Error(`The _id [${entry._id}] already exists within the ${type} collection`);
      taken.add(entry._id);
    }
    const stored = storedById.get(entry._id);
    if (action !== "create" && !stored) throw new Error(`${type} "${entry._id}" does not exist!`);
    if (!mayWrite(store, user, action, [...chain, { type, source: stored ?? entry }], entry)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${type} [${entry._id}]`);
    }
    if (action !== "delete") checkContent(manifest, user, type, entry, stored);
  }
}
