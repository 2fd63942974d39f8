const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"] as const;
const SETTLE_MS = 30;

/** Calls back once after each burst of changes to anything that buttons, rows or gauges are drawn from. */
export function onWorldChange(listener: () => void): void {
  const soon = foundry.utils.debounce(listener, SETTLE_MS);
  for (const name of DOCUMENTS) {
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, () => soon());
  }
}
