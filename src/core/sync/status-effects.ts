/** Status effects, however they are set or removed: by the system, the token HUD, the tracker or a macro. */
import { actorModelOf } from "../data/actor-model.ts";
import { isFromScores } from "../engine/actors/statuses.ts";
import { SYSTEM } from "../engine/system.ts";
import { t } from "../engine/text.ts";
import { notify } from "../foundry/notifications.ts";
import { valueAt } from "../rules/json.ts";

const FROM_SCORES = `flags.${SYSTEM}.fromScores`;

function bearerOf({ parent }: { parent: unknown }): Actor | undefined {
  return parent instanceof Actor ? (parent as Actor) : undefined;
}

/** Those of an effect's statuses that its actor's scores now imply. */
function impliedStatuses(effect: ActiveEffect): string[] {
  const actor = actorModelOf(bearerOf(effect));
  return actor ? [...effect.statuses].filter((status) => isFromScores(actor, status)) : [];
}

/** The statuses that the scores gave an actor, as opposed to the GM's hand. */
export function statusesFromScores(actor: Actor): string[] {
  return actor.effects
    .filter((effect) => valueAt(effect, FROM_SCORES) === true)
    .flatMap(({ statuses }) => [...statuses]);
}

function onCreation(effect: ActiveEffect): void {
  if (!bearerOf(effect)) return;
  const flags: Record<string, boolean> = {};
  if (effect.statuses.has("dead")) flags["flags.core.overlay"] = true;
  if (impliedStatuses(effect).length > 0) flags[FROM_SCORES] = true;
  if (Object.keys(flags).length > 0) effect.updateSource(flags);
}

/** The penalty of a wound would stay without its icon, so the last effect that shows it stays too. */
function mayRemove(effect: ActiveEffect): boolean {
  const others = bearerOf(effect)?.effects.filter((other) => other.id !== effect.id && !other.disabled) ?? [];
  const isNeeded = impliedStatuses(effect).some((status) => !others.some(({ statuses }) => statuses.has(status)));
  if (effect.disabled || !isNeeded) return true;
  notify("warn", t("QUATUOR.status.fromScores"));
  return false;
}

export function guardStatusEffects(): void {
  Hooks.on("preCreateActiveEffect", onCreation);
  Hooks.on("preDeleteActiveEffect", mayRemove);
  Hooks.on("preUpdateActiveEffect", (effect, { disabled }) => disabled !== true || mayRemove(effect));
}
