import { actorModelOf } from "../../data/actor-model.ts";
import { fightIn } from "../../data/combats.ts";
import { undoRefusal } from "../../engine/actors/log.ts";
import { actionsOf, needsInitiative } from "../../engine/play/turns.ts";
import { numeral, phraseText, t } from "../../engine/text.ts";
import type { Fight, FighterWithActor } from "../../engine/turns/fight.ts";
import { lastAction } from "../../engine/turns/schedule.ts";
import { idOf } from "../../foundry/lookups.ts";
import type { TurnRow } from "../../rules/turns.ts";
import { client } from "../client.ts";
import { statusIcons } from "../statuses.ts";

function buttonsOf(fighter: FighterWithActor | undefined, fight: Fight): object {
  const { world, user } = client;
  if (!fighter || !world.owns(user, fighter.actor.uuid)) return {};
  const last = lastAction(fighter.actor, fight);
  const canUndo = last && !undoRefusal(last, fighter.actor.receipts, user);
  const actions = actionsOf(world, fighter, fight).map(({ id, label, icon, blocked, primary }) => ({
    id,
    icon,
    primary,
    label: phraseText(label),
    blocked: blocked && phraseText(blocked),
  }));
  return { rollable: needsInitiative(world, fighter, fight), undo: canUndo ? last.key : "", actions };
}

/** The fight's rows, then one for each combatant that has none, such as the defeated. */
function allRows(combat: Combat, fight: Fight): TurnRow[] {
  const scheduled = new Set(fight.rows.map((row) => row.fighter));
  const unscheduled = combat.combatants.contents.map(idOf).filter((id) => !scheduled.has(id));
  return [...fight.rows, ...unscheduled.map((fighter) => ({ fighter, rank: null, done: true }))];
}

/** A fighter's buttons go on its first row that is not done, or else on its last. */
function mainRows(rows: readonly TurnRow[]): Set<TurnRow> {
  const byFighter = new Map<string, TurnRow>();
  for (const row of rows) {
    const known = byFighter.get(row.fighter);
    if (!known || known.done) byFighter.set(row.fighter, row);
  }
  return new Set(byFighter.values());
}

function isHidden({ hidden, token, actor }: Combatant): boolean {
  return hidden || (token?.hidden === true && !actorModelOf(actor)?.isCharacter);
}

function rowViews(combat: Combat, fight: Fight): object[] {
  const fighters = new Map(fight.fighters.map((fighter) => [fighter.id, fighter]));
  const rows = allRows(combat, fight);
  const withButtons = mainRows(rows);
  const views: object[] = [];
  let previousHeading = "";
  for (const row of rows) {
    const combatant = combat.combatants.get(row.fighter);
    if (!combatant || (isHidden(combatant) && !combatant.isOwner)) continue;
    const heading = row.heading ? phraseText(row.heading) : "";
    views.push({
      id: combatant.id,
      name: combatant.name,
      img: combatant.img,
      heading: heading === previousHeading ? "" : heading,
      rank: row.rank === null ? "" : numeral(row.rank),
      detail: row.detail && phraseText(row.detail),
      done: row.done,
      current: row === fight.current,
      hidden: isHidden(combatant),
      defeated: combatant.isDefeated,
      ...(withButtons.has(row) && {
        manage: game.user.isGM,
        statuses: statusIcons(combatant.actor),
        ...buttonsOf(fighters.get(row.fighter), fight),
      }),
    });
    previousHeading = heading;
  }
  return views;
}

/** The tracker as this client's user may see it. */
export function trackerContext(combat: Combat | null): object {
  if (!combat) return { empty: t("QUATUOR.tracker.none") };
  const fight = fightIn(client.world, combat);
  const rows = rowViews(combat, fight);
  const isRoundOver = fight.rows.length > 0 && fight.rows.every(({ done }) => done);
  const words = {
    undo: t("QUATUOR.card.undo"),
    initiative: t("QUATUOR.tracker.initiative"),
    hide: t("QUATUOR.tracker.hide"),
    defeat: t("QUATUOR.tracker.defeat"),
    remove: t("QUATUOR.tracker.remove"),
  };
  return {
    rows,
    words,
    empty: rows.length === 0 ? t("QUATUOR.tracker.empty") : "",
    over: isRoundOver && combat.started,
  };
}
