/** Listens to a hook ahead of every other listener, even those of modules that loaded before the system. */
export function listenFirst<Name extends Hooks.HookName>(hook: Name, listener: Hooks.Function<Name>): void {
  Hooks.on(hook, listener);
  const listeners = Hooks.events[hook] ?? [];
  listeners.unshift(...listeners.splice(-1));
}
