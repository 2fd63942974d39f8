import { guarded, unsupported } from "./state.ts";

type Listener = (...args: never[]) => unknown;
let entries: { hook: string; id: number; listener: Listener; once: boolean }[] = [];
let lastId = 0;

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, listener, once } of entries.filter((entry) => entry.hook === hook)) {
    if (once) Hooks.off(hook, id);
    if (guarded(() => listener(...(args as never[]))) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    if (hook === "renderChatMessage") unsupported("The deprecated renderChatMessage hook");
    entries.push({ hook, id: ++lastId, listener, once });
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    entries = entries.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.listener !== which));
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
