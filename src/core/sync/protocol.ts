/**
 * What a sender and a writer say to each other. The sender knocks, and the writer answers with a ticket once it has
 * finished all that came before. Only then are requests sent, so one that was given up on was never sent at all.
 */
import { tab } from "../foundry/tabs.ts";
import { isObject } from "../rules/json.ts";
import type { Phrase } from "../rules/refusal.ts";

/** How long a ticket is good for. Only the tab that gave it reads its time, so no two clocks have to agree. */
export const TICKET_MS = 5000;

export interface Ticket {
  tab: string;
  time: number;
}

/** What became of one request: null when it was carried out. */
export type Outcome = Phrase | null;

/** A ticket answers a knock. Requests get their outcomes, or `again` when none of them was looked at. */
export type Answer = { ticket: Ticket } | { outcomes: Outcome[] } | { again: true };

export function newTicket(): Ticket {
  return { tab, time: Date.now() };
}

export function isOwnTicket(ticket: unknown): ticket is Ticket {
  return isObject(ticket) && ticket.tab === tab && typeof ticket.time === "number";
}

export function hasExpired({ time }: Ticket): boolean {
  return Date.now() - time >= TICKET_MS;
}
