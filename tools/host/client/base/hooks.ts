import { guarded, unsupported } from "./state.ts";

type Listener = (...args: never[]) => unknown;
const events: Record<string, { hook: string; id: number; fn: Listener; once: boolean }[] | undefined> = {};
let lastId = 0;

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, fn, once } of [...(events[hook] ?? [])]) {
    if (once) Hooks.off(hook, id);
    if (guarded(() => fn(...(args as never[]))) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  events,
  on(hook: string, fn: Listener, { once = false } = {}): number {
    if (hook === "renderChatMessage") unsupported("The deprecated renderChatMessage hook");
    (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    events[hook] &&= events[hook].filter(({ id, fn }) => id !== which && fn !== which);
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
