/** A group is the tokens of one NPC. */
import type { TurnRow } from "../../rules/turns.ts";
import type { ActorState } from "../actors/actor.ts";
import type { Fight, FighterWithActor } from "./fight.ts";

function isToPlay({ rank, done }: TurnRow): boolean {
  return rank !== null && !done;
}

/** The same for all the tokens of an NPC, since a token actor's UUID ends with its original's. */
export function groupKey({ uuid, isCharacter }: ActorState): string {
  return isCharacter ? uuid : uuid.slice(uuid.lastIndexOf("Actor."));
}

/** Those of a fighter's group who can act, itself included. */
export function groupOf(fight: Fight, fighter: FighterWithActor): FighterWithActor[] {
  const key = groupKey(fighter.actor);
  return fight.fighters.filter(({ actor }) => groupKey(actor) === key && !actor.incapacity());
}

export function currentFighter(fight: Fight): FighterWithActor | undefined {
  return fight.fighters.find(({ id }) => id === fight.current?.fighter);
}

/** The current fighter, then those of its group whose turns follow with no other turn in between. */
export function nextInGroup(fight: Fight): FighterWithActor[] {
  const current = currentFighter(fight);
  if (!current) return [];
  const members = new Map(groupOf(fight, current).map((member) => [member.id, member]));
  const following = new Set<FighterWithActor>();
  for (const row of fight.rows.filter(isToPlay)) {
    const member = members.get(row.fighter);
    if (!member || following.has(member) || row.step !== fight.current?.step) break;
    following.add(member);
  }
  return [...following];
}

/** The others of a fighter's group who could attack these targets along with it, in the order of their turns. */
export function companionsAgainst(
  fight: Fight,
  fighter: FighterWithActor,
  targets: readonly ActorState[],
): FighterWithActor[] {
  const others = groupOf(fight, fighter).filter(
    ({ id, actor }) => id !== fighter.id && !targets.some(({ uuid }) => uuid === actor.uuid),
  );
  const byId = new Map(others.map((other) => [other.id, other]));
  return [...new Set(fight.rows.filter(isToPlay).flatMap((row) => byId.get(row.fighter) ?? []))];
}
