import { hasStandingFoe, lootableInSight } from "../../data/battlefield.ts";
import { partyDocument } from "../../data/party-model.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { t } from "../../engine/text.ts";
import { attempt } from "../../foundry/notifications.ts";
import { listen } from "../../foundry/socket.ts";
import { onWorldChange } from "../../foundry/watch.ts";

export const loadParty = onDemand(() => import("./windows.ts"));

/** Opens the party's sheet, and has the party made if there is none yet. */
export async function openParty(): Promise<void> {
  await (await loadParty()).openParty();
}

/** What the GM's tracker offers once the fight is won or ended. Blank when there is nothing to gather. */
export function lootLabel(combat: Combat | null): string {
  const count = game.user.isGM && !(combat && hasStandingFoe(combat)) ? lootableInSight().length : 0;
  return count > 0 ? t("QUATUOR.loot.gatherFrom", { count }) : "";
}

/** With no combat, nothing else draws the tracker again. */
function followLoot(): void {
  let shown: string | undefined;
  onWorldChange(() => {
    const label = game.combats.size === 0 ? lootLabel(null) : undefined;
    if (label !== undefined && label !== shown) void ui.combat.render();
    shown = label;
  });
}

export function followParty(): void {
  listen("party", () => {
    if (game.user.isActiveGM) void attempt(async () => (await loadParty()).makePartyIfKeeper());
  });
  // Its sheet also shows the characters, and who has fallen.
  onWorldChange(() => partyDocument()?.render());
  followLoot();
}
