import type { Operation, Request, SaveFailure, ServerMessage, Welcome } from "../../shared/protocol.ts";
import { guarded, report } from "./state.ts";

interface Listeners {
  change(operation: Operation, userId: string): unknown;
  presence(userId: string, active: boolean): void;
  saveStatus(failure: SaveFailure | null): void;
}
type Handler = (payload: unknown, userId: string) => unknown;

const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const handlers = new Map<string, Handler[]>();
const backlog: ServerMessage[] = [];
let listeners: Listeners | undefined;
let link: WebSocket;
let lastId = 0;
/** The latest round trip that this tab has heard of. What it sends now belongs to the next one. */
let lastTrip = 0;

function receive(message: ServerMessage & { trip?: number }): void {
  lastTrip = Math.max(lastTrip, message.trip ?? 0);
  if (message.kind === "welcome") pending.get(0)?.resolve(message.welcome);
  else if (message.kind === "reply") settle(message.id, message.result, message.error);
  else if (!listeners) backlog.push(message);
  else if (message.kind === "presence") listeners.presence(message.userId, message.active);
  else if (message.kind === "saveStatus") listeners.saveStatus(message.failure);
  else if (message.kind === "emit") {
    for (const handler of handlers.get(message.channel) ?? []) guarded(() => handler(message.payload, message.userId));
  } else {
    const documents = guarded(() => listeners?.change(message.operation, message.userId));
    if (message.id !== undefined) settle(message.id, documents ?? []);
  }
}

function settle(id: number, result: unknown, error?: string): void {
  if (error === undefined) pending.get(id)?.resolve(result);
  else pending.get(id)?.reject(new Error(error));
  pending.delete(id);
}

export function connect(query: URLSearchParams, onLost: () => void): Promise<Welcome> {
  link = new WebSocket(`ws://${location.host}/?${query.toString()}`);
  link.addEventListener("message", ({ data }) => receive(JSON.parse(data as string) as ServerMessage));
  link.addEventListener("close", onLost);
  return new Promise((resolve, reject) => pending.set(0, { resolve, reject }));
}

/** Starts handling broadcasts, first those that came while the world was being set up. */
export function listen(ready: Listeners): void {
  listeners = ready;
  for (const message of backlog.splice(0)) receive(message);
}

export function request<T>(body: Request): Promise<T> {
  const id = ++lastId;
  // Once the server is lost, which the page says, a request gets no answer.
  if (link.readyState === link.OPEN) link.send(JSON.stringify({ ...body, id, trip: lastTrip + 1 }));
  return new Promise((resolve, reject) => pending.set(id, { resolve, reject }));
}

/** `game.socket`. */
export const socket = {
  on: (channel: string, handler: Handler): void =>
    void handlers.set(channel, [...(handlers.get(channel) ?? []), handler]),
  off(channel: string, handler?: Handler): void {
    handlers.set(channel, handler ? (handlers.get(channel) ?? []).filter((other) => other !== handler) : []);
  },
  emit(channel: string, payload: unknown, acknowledge?: () => void): void {
    request({ kind: "emit", channel, payload }).then(acknowledge, report);
  },
};
