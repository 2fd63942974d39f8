import { FORMAT } from "../data/migration-steps.ts";
import { SYSTEM } from "../engine/system.ts";
import { t } from "../engine/text.ts";
import { notify } from "../foundry/notifications.ts";
import { valueAt } from "../rules/json.ts";

const formatOf = (data: object): number => Number(valueAt(data, "system.format") ?? FORMAT);

export function isNewerWorld(): boolean {
  return game.settings.get(SYSTEM, "format") > FORMAT;
}

function refusalOf(document: object, changes: object): string | undefined {
  if (isNewerWorld()) return "QUATUOR.migration.newerWorld";
  if (Math.max(formatOf(document), formatOf(changes)) > FORMAT) return "QUATUOR.migration.newerDocument";
  return formatOf(document) < FORMAT ? "QUATUOR.migration.behind" : undefined;
}

/** Data in another format has fields that this release dropped on reading it, so none of it is written back. */
function allows(document: object, changes: object): boolean {
  const refusal = refusalOf(document, changes);
  if (refusal) notify("error", t(refusal));
  return !refusal;
}

export function guardFormat(): void {
  game.settings.register(SYSTEM, "format", { scope: "world", config: false, type: Number, default: 0 });
  game.settings.register(SYSTEM, "defaults", { scope: "world", config: false, type: Number, default: 0 });
  for (const name of ["Actor", "Item", "ChatMessage", "Combat"] as const) {
    Hooks.on(`preCreate${name}`, allows);
    Hooks.on(`preUpdate${name}`, allows);
  }
  Hooks.once("ready", () => {
    if (isNewerWorld()) notify("error", t("QUATUOR.migration.newerWorld"), true);
  });
}
