import { SYSTEM } from "../engine/system.ts";
import type { WriteRequest } from "../engine/writes/requests.ts";
import { idOf } from "../foundry/lookups.ts";
import { attempt } from "../foundry/notifications.ts";
import { sendToWriter } from "./relay.ts";

function keyPrefix(): string {
  return `${SYSTEM}.outbox.${game.world.id}.${idOf(game.user)}.`;
}

/** Sends a request, and remembers it until it is answered, so that a tab closed half way still ends in all or nothing. */
export async function sendThroughOutbox(request: WriteRequest): Promise<void> {
  const key = keyPrefix() + request.id;
  localStorage.setItem(key, JSON.stringify(request));
  try {
    await sendToWriter(request);
  } finally {
    localStorage.removeItem(key);
  }
}

export async function resendPending(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(keyPrefix()))) {
    const pending = localStorage.getItem(key);
    if (pending) await attempt(() => sendThroughOutbox({ ...(JSON.parse(pending) as WriteRequest), repeat: true }));
  }
}
