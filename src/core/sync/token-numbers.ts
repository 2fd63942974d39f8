import { createQueue } from "../engine/queue.ts";
import { scenesInUse } from "../foundry/map.ts";
import { isLeadingTab } from "../foundry/tabs.ts";
import { numberUpdates } from "../foundry/token-numbers.ts";
import { onWorldChange } from "../foundry/watch.ts";
import { isNewerWorld } from "./format-guard.ts";

const inTurn = createQueue();

async function storeNumbers(): Promise<void> {
  if (isNewerWorld() || !game.user.isActiveGM) return;
  for (const scene of scenesInUse()) {
    if (numberUpdates(scene).length === 0 || !(await isLeadingTab())) continue;
    await scene.updateEmbeddedDocuments("Token", numberUpdates(scene));
  }
}

function storeSoon(): void {
  inTurn(storeNumbers).catch(console.warn);
}

/** Every client works out the same numbers. The active GM stores them, so that they outlast a deletion. */
export function keepTokenNumbers(): void {
  storeSoon();
  onWorldChange(storeSoon);
}
