import { attempt } from "../foundry/i18n.ts";
import { idOf } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
import { ask } from "./relay.ts";
import type { Request } from "./requests.ts";

function prefix(): string {
  return `${SYSTEM}.outbox.${game.world.id}.${idOf(game.user)}.`;
}

/** Sends a request, and remembers it until it is answered, so that a tab closed half way still ends in all or nothing. */
export async function send(request: Request): Promise<void> {
  const key = prefix() + request.id;
  localStorage.setItem(key, JSON.stringify(request));
  try {
    await ask(request);
  } finally {
    localStorage.removeItem(key);
  }
}

export async function resendPending(): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(prefix()))) {
    const pending = localStorage.getItem(key);
    if (pending) await attempt(() => send({ ...(JSON.parse(pending) as Request), repeat: true }));
  }
}
