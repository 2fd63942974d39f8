import { setTimeout as sleep } from "node:timers/promises";
import type { Operation } from "../shared/protocol.ts";

export interface Write extends Operation {
  userId: string;
}

export interface Fault {
  /** Which writes it concerns; all of them when left out. */
  match?: Partial<Pick<Write, "action" | "type" | "userId">> | ((write: Write) => boolean);
  /** Milliseconds to hold the write, or a promise to wait for. */
  delay?: number | Promise<unknown>;
  fail?: boolean;
  /** How many matching writes to let through first, and how many to strike. */
  skip?: number;
  times?: number;
  /** With a seed, a write is struck with this probability and held for a random part of `delay`. */
  chance?: number;
  seed?: number;
}

/** Mulberry32. */
function generator(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

function matches(match: Fault["match"], write: Write): boolean {
  if (typeof match === "function") return match(write);
  return Object.entries(match ?? {}).every(([key, value]) => write[key as keyof Write] === value);
}

export const FAULT_MESSAGE = "The server failed this write on purpose";

/** Turns a fault into a step that each write passes through. */
export function obstacle(fault: Fault): (write: Write) => Promise<void> {
  const { match, delay, fail, skip = 0, times = Infinity, chance = 1, seed } = fault;
  const random = generator(seed ?? 1);
  let [seen, struck] = [0, 0];
  return async (write) => {
    if (!matches(match, write) || seen++ < skip || struck >= times || random() >= chance) return;
    struck++;
    await (typeof delay === "number" ? sleep(seed === undefined ? delay : delay * random()) : delay);
    if (fail) throw new Error(FAULT_MESSAGE);
  };
}
