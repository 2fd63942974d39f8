import type { ActorState } from "../actors/actor.ts";
import type { AppliedChange } from "../actors/changes.ts";
import type { Receipt, StoredMark } from "../actors/stored.ts";
import type { World } from "../world.ts";
import { type CombatRound, type Fight, type FighterWithActor, type FightPlace, INITIATIVE_MARK } from "./fight.ts";
import type { TurnRules } from "./turn-rules.ts";

/** Initiative rolled before the combat starts counts for its first round. */
export function combatRound(combat: string, round: number): CombatRound {
  return { combat, round: Math.max(round, 1) };
}

/** `base` is the actor that an unlinked token was made from. */
export function fighterOf(id: string, actor: ActorState, combat: string, base?: ActorState): FighterWithActor {
  // A copy starts with its original's data, marks included. Those of release 1.0 do not say whose they are.
  const inherited = new Set(base?.marks.map((mark) => mark.id));
  const isOwn = (mark: StoredMark): boolean => (mark.actor ? mark.actor === actor.uuid : !inherited.has(mark.id));
  const marks = actor.marks.filter((mark) => mark.combat === combat && isOwn(mark));
  return { id, actor, isCharacter: actor.isCharacter, marks };
}

/** The order of play among the fighters who are not defeated. */
export function scheduleFight(
  world: World,
  turns: TurnRules | undefined,
  { combat, round }: CombatRound,
  standing: readonly FighterWithActor[],
): Fight {
  // One who cannot roll initiative would keep everyone waiting. It joins in when it comes round.
  const isSittingOut = (fighter: FighterWithActor): boolean =>
    fighter.actor.incapacity() !== undefined && turns?.needsInitiative(fighter, round, world) === true;
  const inOrderOfId = standing.filter((fighter) => !isSittingOut(fighter)).toSorted((a, b) => (a.id < b.id ? -1 : 1));
  // Two tokens of one linked actor share its marks, and so fight as one.
  const fighters = [...new Map(inOrderOfId.map((fighter) => [fighter.actor.uuid, fighter])).values()];
  const rows = turns?.schedule(fighters, round, world) ?? [];
  const current = rows.find((row) => row.rank !== null && !row.done);
  return { combat, round, fighters, rows, current };
}

export function placeIn(world: World, turns: TurnRules, fight: Fight, uuid: string): FightPlace | undefined {
  const fighter = fight.fighters.find(({ actor }) => actor.uuid === uuid);
  return fighter && { fight, fighter, needsInitiative: turns.needsInitiative(fighter, fight.round, world) };
}

function isActionIn(uuid: string, { combat, round }: CombatRound, applied: AppliedChange): boolean {
  if (applied.op !== "push" || applied.path !== "marks") return false;
  const mark = applied.entry;
  const isOwn = !mark.actor || mark.actor === uuid;
  return isOwn && mark.combat === combat && mark.round === round && mark.kind !== INITIATIVE_MARK;
}

/** The receipt of the last thing that a fighter did this round, initiative aside. */
export function lastAction(actor: ActorState, round: CombatRound): Receipt | undefined {
  return actor.receipts.findLast(
    ({ undoneBy, done }) => !undoneBy && done.some((each) => isActionIn(actor.uuid, round, each)),
  );
}
