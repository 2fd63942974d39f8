import { asData, asSources, type Data, type Source } from "./objects.ts";
import { LEVELS, ROLES, type Operation, type Store } from "./protocol.ts";
import { findSource, type Link } from "./store.ts";

const TURN_KEYS = ["_id", "round", "turn", "combatants"];
const COMBATANT_KEYS = ["_id", "initiative", "flags", "defeated"];
const USER_KEYS = ["_id", "hotbar", "flags", "character", "color"];
/** What Foundry lets every player do until a GM says otherwise. */
const PLAYER_PERMISSIONS = ["MACRO_SCRIPT", "MESSAGE_WHISPER", "PING_CANVAS", "QUERY_USER"];

/** The world setting that lists the roles that have each permission. */
export const PERMISSIONS_SETTING = "core.permissions";

export const isGM = (user: Source): boolean => Number(user.role) >= ROLES.ASSISTANT;
const only = (changes: Data, keys: string[]): boolean => Object.keys(changes).every((key) => keys.includes(key));

export function hasPermission(store: Store, user: Source, permission: string): boolean {
  if (isGM(user)) return true;
  const stored = store.Setting?.findLast(({ key }) => key === PERMISSIONS_SETTING)?.value;
  const roles = typeof stored === "string" ? asData(JSON.parse(stored))[permission] : undefined;
  return Array.isArray(roles) ? roles.includes(user.role) : PLAYER_PERMISSIONS.includes(permission);
}

function owns(store: Store, user: Source, chain: Link[]): boolean {
  const link = chain.at(-1);
  if (!link) return false;
  const { type, source } = link;
  if (type === "ChatMessage" || type === "Macro") return source.author === user._id;
  if (type === "Token" || type === "Combatant") {
    const actor = findSource(store, "Actor", source.actorId);
    return actor !== undefined && owns(store, user, [{ type: "Actor", source: actor }]);
  }
  if (chain.length > 1 && type !== "Actor") return owns(store, user, chain.slice(0, -1));
  const ownership = asData(source.ownership);
  return (ownership[user._id] ?? ownership.default) === LEVELS.OWNER;
}

/** Whether Foundry lets a user write the last document of a chain. */
export function mayWrite(
  store: Store,
  user: Source,
  action: Operation["action"],
  chain: Link[],
  changes: Data,
): boolean {
  if (isGM(user)) return true;
  const link = chain.at(-1);
  const updating = action === "update";
  const owner = owns(store, user, chain);
  if (updating && "ownership" in changes) return false;
  switch (link?.type) {
    case "ChatMessage":
    case "Macro":
      return owner && (changes.author ?? user._id) === user._id;
    case "User":
      return updating && link.source._id === user._id && only(changes, USER_KEYS);
    case "Combat":
      return (
        updating &&
        only(changes, TURN_KEYS) &&
        asSources(changes.combatants).every((entry) => {
          const source = asSources(link.source.combatants).find(({ _id }) => _id === entry._id);
          return source !== undefined && mayWrite(store, user, action, [link, { type: "Combatant", source }], entry);
        })
      );
    case "Combatant":
      return owner && action !== "delete" && (!updating || only(changes, COMBATANT_KEYS));
    case "Actor":
      return action === "create" ? hasPermission(store, user, "ACTOR_CREATE") : updating && owner;
    case "Token":
    case "JournalEntry":
      return updating && owner;
    case "Item":
    case "ActiveEffect":
    case "JournalEntryPage":
      return owner && (updating || chain.length > 1);
    default:
      return false;
  }
}
