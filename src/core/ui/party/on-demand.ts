import { partyDocument } from "../../data/party-model.ts";
import { onDemand } from "../../engine/on-demand.ts";
import { attempt } from "../../foundry/notifications.ts";
import { listen } from "../../foundry/socket.ts";
import { onWorldChange } from "../../foundry/watch.ts";

export const loadParty = onDemand(() => import("./windows.ts"));

/** Opens the party's sheet, and has the party made if there is none yet. */
export async function openParty(): Promise<void> {
  await (await loadParty()).openParty();
}

export function followParty(): void {
  listen("party", () => {
    if (game.user.isActiveGM) void attempt(async () => (await loadParty()).makePartyIfKeeper());
  });
  // Its sheet also shows the characters, and who has fallen.
  onWorldChange(() => partyDocument()?.render());
}
