import { modelOf } from "../data/actor-model.ts";
import { label } from "../foundry/i18n.ts";
import { iconPath } from "../foundry/templates.ts";
import { activeGame } from "../registry.ts";
import { writerFor } from "../writer/relay.ts";
import { leadsUser } from "../writer/tabs.ts";

const DEAD = { id: "dead", name: "QUATUOR.status.dead", icon: "icon:death-skull" };

/** Puts the active game's conditions in the token menu. Of Foundry's own, those that vision and movement use stay. */
export function listStatuses(): void {
  const statuses = [DEAD, ...(activeGame()?.statuses ?? [])];
  const special = new Set<unknown>(Object.values(CONFIG.specialStatusEffects));
  const kept = [...CONFIG.statusEffects].filter(({ id }) => special.has(id) && !statuses.some((own) => own.id === id));
  CONFIG.statusEffects = [...statuses.map(({ id, name, icon }) => ({ id, name, img: iconPath(icon) })), ...kept];
}

/** An actor's status effects, as icons with names. */
export function statusesOf(actor: Actor | null | undefined): { name: string; img: string | null | undefined }[] {
  if (!actor?.statuses.size) return [];
  return [...CONFIG.statusEffects]
    .filter(({ id }) => actor.statuses.has(id))
    .map(({ name, img }) => ({ name: label(name), img }));
}

let syncing = Promise.resolve();

async function sync(actor: Actor): Promise<void> {
  const known = new Set([...CONFIG.statusEffects].map(({ id }) => id));
  for (const [status, active] of Object.entries(modelOf(actor)?.conditions() ?? {})) {
    if (known.has(status) && actor.statuses.has(status) !== active) await actor.toggleStatusEffect(status, { active });
  }
}

/** Keeps token status effects in step with the conditions that follow from an actor's scores. */
export function followConditions(): void {
  Hooks.on("updateActor", (actor) => {
    if (actor.pack || writerFor(actor.uuid)?.id !== game.user.id) return;
    syncing = syncing
      .then(async () => {
        if (await leadsUser()) await sync(actor);
      })
      .catch(console.warn);
  });
}
