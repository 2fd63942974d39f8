import { isHidden } from "../cards/parties.ts";
import { modelOf } from "../data/actor-model.ts";
import { statusesOf } from "../documents/conditions.ts";
import { numeral, say, t } from "../foundry/i18n.ts";
import { idOf } from "../foundry/lookups.ts";
import { undoRefusal } from "../ledger/undo.ts";
import type { TurnRow } from "../rules/turns.ts";
import { actionsOf, lastStep } from "./actions.ts";
import { QuatuorCombatant } from "./combat.ts";
import { fightIn } from "./fight.ts";
import type { Fight } from "./types.ts";

function buttonsOf(combatant: Combatant, fight: Fight): object {
  const fighter = fight.fighters.find(({ id }) => id === combatant.id);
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
  const idle = combat.combatants.contents
    .filter(({ id }) => !fight.rows.some((row) => row.fighter === id))
    .map((combatant): TurnRow => ({ fighter: idOf(combatant), rank: null, done: true }));
  const lead = new Map<string, TurnRow>();
  for (const row of [...fight.rows, ...idle]) if (lead.get(row.fighter)?.done !== false) lead.set(row.fighter, row);
  let heading = "";
  const rows = [...fight.rows, ...idle].flatMap((row) => {
    const combatant = combat.combatants.get(row.fighter);
    if (!combatant) return [];
    const hidden = combatant.hidden || (!!combatant.actor && isHidden(combatant.actor));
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
      ...(isLead && { manage: game.user.isGM, statuses: statusesOf(combatant.actor), ...buttonsOf(combatant, fight) }),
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
