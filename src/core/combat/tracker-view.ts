import { modelOf } from "../data/actor-model.ts";
import { statusesOf } from "../documents/conditions.ts";
import { numeral, say, t } from "../foundry/i18n.ts";
import { idOf } from "../foundry/lookups.ts";
import { undoRefusal } from "../ledger/undo.ts";
import type { TurnRow } from "../rules/turns.ts";
import { actionsOf, lastStep } from "./actions.ts";
import { QuatuorCombatant } from "./combat.ts";
import { fightIn } from "./fight.ts";
import type { Contender, Fight } from "./types.ts";

function buttonsOf(combatant: Combatant, fighter: Contender | undefined, fight: Fight): object {
  if (!fighter?.actor.isOwner) return {};
  const step = lastStep(fighter.actor, fight);
  const canUndo = step && !undoRefusal(step, modelOf(fighter.actor)?.receipts ?? [], game.user);
  const actions = actionsOf(fighter, fight).map(({ id, label: words, icon, blocked, primary }) => ({
    ...{ id, icon, primary },
    label: say(words),
    blocked: blocked && say(blocked),
  }));
  return {
    rollable: combatant instanceof QuatuorCombatant && combatant.needsInitiative,
    undo: canUndo ? step.key : "",
    actions,
  };
}

/** The tracker as this client's user may see it. */
export function trackerContext(combat: Combat | null): object {
  if (!combat) return { empty: t("QUATUOR.tracker.none") };
  const fight = fightIn(combat);
  const fighters = new Map(fight.fighters.map((fighter) => [fighter.id, fighter]));
  const scheduled = new Set(fight.rows.map((row) => row.fighter));
  const idle = combat.combatants.contents
    .filter((combatant) => !scheduled.has(idOf(combatant)))
    .map((combatant): TurnRow => ({ fighter: idOf(combatant), rank: null, done: true }));
  const lead = new Map<string, TurnRow>();
  for (const row of [...fight.rows, ...idle]) if (lead.get(row.fighter)?.done !== false) lead.set(row.fighter, row);
  let heading = "";
  const rows = [...fight.rows, ...idle].flatMap((row) => {
    const combatant = combat.combatants.get(row.fighter);
    if (!combatant) return [];
    const hidden = combatant.hidden || (combatant.token?.hidden === true && !modelOf(combatant.actor)?.isCharacter);
    if (hidden && !combatant.isOwner) return [];
    const previous = heading;
    heading = row.heading ? say(row.heading) : "";
    const isLead = lead.get(row.fighter) === row;
    return {
      id: combatant.id,
      name: combatant.name,
      img: combatant.img,
      heading: heading === previous ? "" : heading,
      rank: row.rank === null ? "" : numeral(row.rank),
      detail: row.detail && say(row.detail),
      done: row.done,
      current: row === fight.current,
      hidden,
      defeated: combatant.isDefeated,
      ...(isLead && {
        manage: game.user.isGM,
        statuses: statusesOf(combatant.actor),
        ...buttonsOf(combatant, fighters.get(row.fighter), fight),
      }),
    };
  });
  const isOver = !fight.current && fight.rows.length > 0 && fight.rows.every(({ rank, done }) => done || rank !== null);
  const words = {
    undo: t("QUATUOR.card.undo"),
    initiative: t("QUATUOR.tracker.initiative"),
    hide: t("QUATUOR.tracker.hide"),
    defeat: t("QUATUOR.tracker.defeat"),
    remove: t("QUATUOR.tracker.remove"),
  };
  return { rows, words, empty: rows.length === 0 ? t("QUATUOR.tracker.empty") : "", over: isOver && combat.started };
}
