import { playedGame } from "../data/registry.ts";
import { iconPath } from "../engine/system.ts";
import { displayText } from "../engine/text.ts";

const DEAD = { id: "dead", name: "QUATUOR.status.dead", icon: "icon:death-skull" };

/** Puts the played game's conditions in the token menu. Of Foundry's own, those that vision and movement use stay. */
export function listStatuses(): void {
  const statuses = [DEAD, ...(playedGame()?.statuses ?? [])];
  const special = new Set<unknown>(Object.values(CONFIG.specialStatusEffects));
  const kept = [...CONFIG.statusEffects].filter(({ id }) => special.has(id) && !statuses.some((own) => own.id === id));
  CONFIG.statusEffects = [...statuses.map(({ id, name, icon }) => ({ id, name, img: iconPath(icon) })), ...kept];
}

export interface StatusIcon {
  id: string;
  name: string;
  img: string | null | undefined;
}

/** An actor's status effects, as icons with names. */
export function statusIcons(actor: Actor | null | undefined): StatusIcon[] {
  if (!actor?.statuses.size) return [];
  return [...CONFIG.statusEffects]
    .filter(({ id }) => actor.statuses.has(id))
    .map(({ id, name, img }) => ({ id, name: displayText(name), img }));
}
