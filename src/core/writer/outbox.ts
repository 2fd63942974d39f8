import { attempt } from "../foundry/i18n.ts";
import { idOf } from "../foundry/lookups.ts";
import { SYSTEM } from "../foundry/system.ts";
import { ask } from "./relay.ts";
import type { Request } from "./requests.ts";

function storageKey(): string {
  return `${SYSTEM}.outbox.${idOf(game.user)}`;
}

function pending(): Request[] {
  return JSON.parse(sessionStorage.getItem(storageKey()) ?? "[]") as Request[];
}

function keep(requests: Request[]): void {
  sessionStorage.setItem(storageKey(), JSON.stringify(requests));
}

/** Sends a request, and remembers it until it is answered, so that a reload half way still ends in all or nothing. */
export async function send(request: Request): Promise<void> {
  const others = (): Request[] => pending().filter(({ id }) => id !== request.id);
  keep([...others(), request]);
  try {
    await ask(request);
  } finally {
    keep(others());
  }
}

export async function resendPending(): Promise<void> {
  for (const request of pending()) await attempt(() => send(request));
}
