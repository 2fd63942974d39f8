import { flag, jsonObject, list } from "../../rules/fields.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { Change } from "./changes.ts";
import { actorCommand } from "./command.ts";

function isOfItem(change: Change): boolean {
  return "list" in change ? change.list === "items" : change.op === "set" && Boolean(change.item);
}

/** What an import, or its undoing, does to the items of one sheet. */
export const IMPORT_ITEMS = actorCommand(
  "importItems",
  { changes: list(jsonObject<Change>()), isUndo: flag() },
  (_actor, { changes, isUndo }) => {
    if (!changes.every(isOfItem)) throw new Refusal("QUATUOR.refuse.malformed");
    return { label: isUndo ? "QUATUOR.importWindow.log.undone" : "QUATUOR.importWindow.log.done", changes };
  },
);
