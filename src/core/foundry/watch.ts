import { SYSTEM } from "../engine/system.ts";

const VERBS = ["create", "update", "delete"] as const;
const DOCUMENTS = ["Actor", "Item", "ActiveEffect", "Token", "Combat", "Combatant"] as const;
/** Who is there, in what role, and on which map. A change of ownership is an update of its actor. */
const TABLE_HOOKS = ["userConnected", "updateUser", "updateScene", "canvasReady"] as const;
const SETTLE_MS = 30;

export function onSettingChange(listener: () => void): void {
  for (const verb of VERBS) {
    Hooks.on(`${verb}Setting`, ({ key }: Setting) => {
      if (key.startsWith(`${SYSTEM}.`)) listener();
    });
  }
}

/** Calls back once after each burst of changes to anything that buttons, rows or gauges are drawn from. */
export function onWorldChange(listener: () => void): void {
  const soon = foundry.utils.debounce(listener, SETTLE_MS);
  for (const verb of VERBS) for (const name of DOCUMENTS) Hooks.on(`${verb}${name}`, () => soon());
  onSettingChange(soon);
  for (const hook of TABLE_HOOKS) Hooks.on(hook, () => soon());
}
