import { modelOf } from "../data/actor-model.ts";
import { label } from "../foundry/i18n.ts";
import { sceneTokens } from "../foundry/lookups.ts";
import { iconPath } from "../foundry/templates.ts";
import { persistently } from "../ledger/save.ts";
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
/** What each actor's scores last implied, by UUID. */
const implied = new Map<string, Record<string, boolean>>();

function note(actor: Actor): Record<string, boolean> {
  const conditions = modelOf(actor)?.conditions() ?? {};
  implied.set(actor.uuid, conditions);
  return conditions;
}

/** Brings an actor's status effects in step with its scores. One that the GM set by hand, such as "dead", stays. */
export function syncConditions(actor: Actor): void {
  if (actor.pack) return;
  const before = implied.get(actor.uuid);
  const due = Object.entries(note(actor)).filter(([status, active]) => active || before?.[status] !== false);
  if (writerFor(actor.uuid)?.id !== game.user.id) return;
  const sync = async (): Promise<void> => {
    if (!(await leadsUser())) return;
    for (const [status, active] of due) {
      const isListed = [...CONFIG.statusEffects].some(({ id }) => id === status);
      if (isListed && actor.statuses.has(status) !== active) {
        await persistently(() => actor.toggleStatusEffect(status, { active }));
      }
    }
  };
  syncing = syncing.then(sync).catch(console.warn);
}

/** Scores change with the actor, its items and its Active Effects. */
export function followConditions(): void {
  game.actors.forEach(note);
  for (const { actor } of sceneTokens()) if (actor) note(actor);
  Hooks.on("createActor", (actor) => void note(actor));
  Hooks.on("createToken", ({ actor }) => {
    if (actor) note(actor);
  });
  Hooks.on("updateActor", syncConditions);
  const onEmbedded = ({ parent }: { parent: unknown }): void => {
    if (parent instanceof Actor) syncConditions(parent as Actor);
  };
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, onEmbedded);
    Hooks.on(`${verb}ActiveEffect`, (effect: ActiveEffect) => {
      if (effect.statuses.size === 0) onEmbedded(effect);
    });
  }
}
