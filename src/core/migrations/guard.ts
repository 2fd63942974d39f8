import { notify, t } from "../foundry/i18n.ts";
import { SYSTEM } from "../foundry/system.ts";
import { FORMAT } from "./steps.ts";

const formatOf = (data: object): number => Number(foundry.utils.getProperty(data, "system.format") ?? 0);

export function isNewerWorld(): boolean {
  return game.settings.get(SYSTEM, "format") > FORMAT;
}

/** This release would drop the fields that it does not know, so it writes nothing that a newer one saved. */
function allows(document: object, changes: object): boolean {
  if (!isNewerWorld() && Math.max(formatOf(document), formatOf(changes)) <= FORMAT) return true;
  notify("error", t(isNewerWorld() ? "QUATUOR.migration.newerWorld" : "QUATUOR.migration.newerDocument"));
  return false;
}

export function guardFormat(): void {
  game.settings.register(SYSTEM, "format", { scope: "world", config: false, type: Number, default: 0 });
  for (const name of ["Actor", "Item", "ChatMessage", "Combat"] as const) {
    Hooks.on(`preCreate${name}`, allows);
    Hooks.on(`preUpdate${name}`, allows);
  }
  Hooks.once("ready", () => {
    if (isNewerWorld()) notify("error", t("QUATUOR.migration.newerWorld"), true);
  });
}
