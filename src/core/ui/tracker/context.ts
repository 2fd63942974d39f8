import { actorModelOf } from "../../data/actor-model.ts";
import { fightIn } from "../../data/combats.ts";
import type { ActorState } from "../../engine/actors/actor.ts";
import { needsInitiative } from "../../engine/play/turns.ts";
import { numeral, phraseText, t } from "../../engine/text.ts";
import type { Fight, FighterWithActor } from "../../engine/turns/fight.ts";
import { currentFighter, groupKey } from "../../engine/turns/groups.ts";
import { turnRevision } from "../../engine/turns/turn-command.ts";
import { idOf } from "../../foundry/lookups.ts";
import { valueAt } from "../../rules/json.ts";
import type { TurnRow } from "../../rules/turns.ts";
import { client } from "../client.ts";
import { passingEffects } from "../effects/views.ts";
import { statusIcons } from "../statuses.ts";
import { targetsOf } from "./aims.ts";
import { attackView } from "./attack-view.ts";
import { namesIn } from "./names.ts";
import { actionViews, lineButtons } from "./turn-buttons.ts";

const WORDS = ["initiative", "more", "select", "aim", "targeted", "health"] as const;

/** What all the rows of one drawing share. */
interface Drawing {
  fight: Fight;
  /** The standing fighters that this user owns, by id. */
  owned: Map<string, FighterWithActor>;
  /** The fighter whose turn it is, when this user plays it. */
  playing: FighterWithActor | undefined;
  targets: Set<string>;
  names: Map<string, string>;
  /** The id of the fighter whose row has each group's buttons. */
  leaders: Map<string, string>;
  /** The id of the combatant whose menu is open. */
  openMenu: string;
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

/** The current fighter speaks for its group; any other group's first row does. */
function groupLeaders(fight: Fight, owned: Drawing["owned"]): Drawing["leaders"] {
  const leaders = new Map<string, string>();
  for (const row of [fight.current, ...fight.rows.filter(({ done }) => !done)]) {
    const fighter = row && owned.get(row.fighter);
    const key = fighter && groupKey(fighter.actor);
    if (key && !leaders.has(key)) leaders.set(key, fighter.id);
  }
  return leaders;
}

/** The token's bar. An NPC's is for its owners alone. */
function healthView(actor: ActorState | undefined): object | undefined {
  if (!actor || !(actor.isCharacter || client.world.owns(client.user, actor.uuid))) return undefined;
  const value = valueAt(actor, "health.value");
  const max = valueAt(actor, "health.max");
  if (typeof value !== "number" || typeof max !== "number" || max <= 0) return undefined;
  const share = Math.min(Math.max(value / max, 0), 1);
  return { text: `${numeral(value)}/${max}`, width: Math.round(100 * share), isLow: share <= 1 / 3 };
}

function menuView({ actor, sceneId }: Combatant): object {
  const isOnMap = sceneId === canvas.scene?.id;
  return {
    open: actor?.testUserPermission(game.user, "LIMITED"),
    pan: isOnMap,
    ping: isOnMap && game.user.can("PING_CANVAS"),
    manage: game.user.isGM,
  };
}

/** What only a fighter's main row shows. */
function mainRowView(combatant: Combatant, { fight, owned, leaders, openMenu }: Drawing): object {
  const fighter = owned.get(idOf(combatant));
  const isMenuOpen = openMenu === combatant.id;
  const leader = fighter && (leaders.get(groupKey(fighter.actor)) ?? fighter.id);
  const isLeader = leader === combatant.id;
  // Out of turn, the menu holds the actions of a group's other members, and those that the GM leaves to a player.
  const isLeftToPlayer = client.user.isGM && fighter?.actor.hasPlayerOwner && fight.current?.fighter !== fighter.id;
  const showsActions = isMenuOpen || (isLeader && !isLeftToPlayer);
  return {
    main: true,
    health: healthView(actorModelOf(combatant.actor)),
    statuses: statusIcons(combatant.actor),
    effects: passingEffects(actorModelOf(combatant.actor), client.viewer.seesScores(combatant.actor?.uuid ?? "")),
    menu: isMenuOpen && menuView(combatant),
    ...(fighter && lineButtons(fighter, fight)),
    actions: fighter && showsActions && actionViews(fighter, fight, isLeader),
  };
}

function rowView(row: TurnRow, combatant: Combatant, { fight, playing, targets, names }: Drawing): object {
  const actor = actorModelOf(combatant.actor);
  return {
    id: combatant.id,
    name: names.get(row.fighter),
    img: combatant.img,
    rank: row.rank === null ? "" : numeral(row.rank),
    detail: row.detail && phraseText(row.detail),
    done: row.done,
    current: row === fight.current,
    hidden: isHidden(combatant),
    defeated: combatant.isDefeated,
    aimable: actor && playing && actor !== playing.actor,
    targeted: actor && targets.has(actor.uuid),
  };
}

function rowViews(combat: Combat, drawing: Drawing): object[] {
  const rows = allRows(combat, drawing.fight);
  const main = mainRows(rows);
  const rowsSoFar = new Map<string, number>();
  const views: object[] = [];
  let previousHeading = "";
  for (const row of rows) {
    const combatant = combat.combatants.get(row.fighter);
    if (!combatant || (isHidden(combatant) && !combatant.isOwner)) continue;
    const heading = row.heading ? phraseText(row.heading) : "";
    const number = (rowsSoFar.get(row.fighter) ?? 0) + 1;
    rowsSoFar.set(row.fighter, number);
    views.push({
      key: `${row.fighter}/${number}`,
      heading: heading === previousHeading ? "" : heading,
      ...rowView(row, combatant, drawing),
      ...(main.has(row) && mainRowView(combatant, drawing)),
    });
    previousHeading = heading;
  }
  return views;
}

/** The fighter whose turn it is in a combat that has begun, when this user plays it. */
export function playedFighter(combat: Combat, fight: Fight): FighterWithActor | undefined {
  const current = currentFighter(fight);
  return combat.started && current && client.world.owns(client.user, current.actor.uuid) ? current : undefined;
}

/** The NPCs whose initiative the GM has yet to roll. */
export function npcsAwaitingInitiative(fight: Fight): FighterWithActor[] {
  if (!client.user.isGM) return [];
  return fight.fighters.filter((fighter) => !fighter.isCharacter && needsInitiative(client.world, fighter, fight));
}

function drawingOf(combat: Combat, openMenu: string): Drawing {
  const fight = fightIn(client.world, combat);
  const own = fight.fighters.filter(({ actor }) => client.world.owns(client.user, actor.uuid));
  const owned = new Map(own.map((fighter) => [fighter.id, fighter]));
  const playing = playedFighter(combat, fight);
  const targets = new Set(playing ? targetsOf(fight, playing).map(({ uuid }) => uuid) : []);
  return { fight, owned, playing, targets, names: namesIn(combat), leaders: groupLeaders(fight, owned), openMenu };
}

/** The tracker as this client's user may see it. */
export async function trackerContext(combat: Combat | null, openMenu: string): Promise<object> {
  if (!combat) return { empty: t("QUATUOR.tracker.none") };
  const drawing = drawingOf(combat, openMenu);
  const { fight, playing } = drawing;
  const rows = rowViews(combat, drawing);
  const isRoundOver = fight.rows.length > 0 && fight.rows.every(({ done }) => done);
  const count = npcsAwaitingInitiative(fight).length;
  return {
    rows,
    words: {
      undo: t("QUATUOR.card.undo"),
      ...Object.fromEntries(WORDS.map((word) => [word, t(`QUATUOR.tracker.${word}`)])),
    },
    rollNpcs: count > 1 && t("QUATUOR.tracker.rollNpcs", { count }),
    revision: playing && turnRevision(playing, fight),
    attacks: playing && (await attackView(fight, playing, drawing.names)),
    empty: rows.length === 0 ? t("QUATUOR.tracker.empty") : "",
    over: isRoundOver && combat.started,
  };
}
