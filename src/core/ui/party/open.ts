import { requirePlayedGame } from "../../data/registry.ts";
import { openSheet } from "../../foundry/lookups.ts";
import { Refusal } from "../../rules/refusal.ts";
import { requireParty } from "../../sync/party.ts";

export async function openParty(): Promise<void> {
  requirePlayedGame();
  const party = await requireParty();
  if (!party.testUserPermission(game.user, "LIMITED")) throw new Refusal("QUATUOR.party.closed");
  await openSheet(party);
}
