import { openExchangesIn } from "../blocks/open-exchanges.ts";
import { displayText, t } from "../text.ts";
import type { CombatRound } from "../turns/fight.ts";
import type { Client } from "./client.ts";
import { confirm } from "./prompts.ts";

/** Asks first when exchanges of the round are still open. False when the user would rather settle them. */
export async function agreesToEndRound(client: Client, round: CombatRound): Promise<boolean> {
  const open = openExchangesIn(client.world, round).filter((attack) => client.viewer.knowsOutcome(attack));
  if (open.length === 0) return true;
  const names = [...new Set(open.map(({ name }) => displayText(name)))].join(", ");
  return confirm(client, "QUATUOR.block.endRound", t("QUATUOR.block.stillOpen", { count: open.length, names }));
}
