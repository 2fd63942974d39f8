import {
  addMark,
  type Change,
  type CombatRound,
  type Fight,
  type FighterWithActor,
  whyCannotAct,
  type World,
} from "../../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../../core/rules/index.ts";
import { type Action, actionCost } from "../../rules/actions.ts";
import { HOUSE } from "../../rules/house.ts";
import {
  type ActionSlot,
  baseRank,
  lastPlayedCharge,
  MARKS,
  movesMade,
  type NadirFighter,
  slotsLeft,
  whyNoAction,
  whyNoOverlap,
  whyNoReaction,
} from "../../rules/round.ts";
import { STEPS } from "../../rules/schedule.ts";
import { ACTOR, type NadirActor } from "../actor.ts";
import type { Weapon } from "../items.ts";
import type { PlayedAction } from "../types.ts";

/** Where one fighter stands in the round. */
export interface RoundState {
  fight: Fight;
  slotsLeft: ActionSlot[];
  /** Its base rank as it is now. */
  rank: number;
  implication: number;
  isCurrent: boolean;
  /** A charge lasts until the fighter's next rank comes. */
  isCharging: boolean;
  whyNoOverlap: Phrase | null;
  /** Someone has yet to roll their d10 or to declare. */
  isOpening: boolean;
  costOf(action: Action, powerActions?: number): number;
}

export function rankedFighter(world: World, fighter: FighterWithActor): NadirFighter {
  const { totals, rank, actionsARound } = ACTOR.require(world, fighter.actor.uuid);
  return {
    ...fighter,
    decision: totals.decision,
    rankModifier: rank.value - totals.decision,
    implication: actionsARound,
  };
}

export function roundStateIn(world: World, fight: Fight, fighter: FighterWithActor): RoundState {
  const house = world.house(HOUSE);
  const { isWard, gifts } = ACTOR.require(world, fighter.actor.uuid);
  const factors = { ward: isWard, moves: movesMade(fighter, fight.round), costs: gifts.costs };
  const ranked = rankedFighter(world, fighter);
  const isCurrent = fight.current?.fighter === fighter.id;
  return {
    fight,
    slotsLeft: slotsLeft(ranked, fight.round, house),
    rank: baseRank(ranked, house),
    implication: ranked.implication,
    isCurrent,
    isCharging: !isCurrent && lastPlayedCharge(ranked, fight.round, house),
    whyNoOverlap: whyNoOverlap(fighter, fight.round, house),
    isOpening: fight.rows.some(({ step, done }) => step !== STEPS.act && !done),
    costOf: (action, powerActions) => actionCost(action, { ...factors, powerActions }, house),
  };
}

/** Undefined outside a combat, where nothing is counted. */
export function roundStateOf(world: World, uuid: string): RoundState | undefined {
  const place = world.fightOf(uuid);
  return place && roundStateIn(world, place.fight, place.fighter);
}

export function whyNoDefence(world: World, actor: NadirActor): Phrase | null {
  const helpless = whyCannotAct(actor);
  if (helpless) return helpless;
  if (!actor.reacts) return phrase("NADIR.refuse.doesNotReact");
  if (world.isDefeated(actor.uuid)) return whyNoReaction(0);
  const state = roundStateOf(world, actor.uuid);
  return state ? whyNoReaction(state.slotsLeft.length) : null;
}

/** Drawing a weapon takes an action, which counts only in a fight. */
export function whyNoWeapon(world: World, actor: NadirActor, weapon: Weapon): Phrase | null {
  if (weapon.equipped || !world.fightOf(actor.uuid)) return null;
  return phrase("NADIR.refuse.notInHand", { name: weapon.name });
}

/** How an attack or a power would fit in the round. Outside a fight it costs nothing. */
export function playedAction(
  state: RoundState | undefined,
  action: Action,
  overlap: boolean,
  powerActions?: number,
): PlayedAction {
  if (!state) return { cost: 0, overlaps: false, rank: null };
  return { cost: overlap ? 0 : state.costOf(action, powerActions), overlaps: overlap, rank: state.rank };
}

/** For any action but a charge. */
export function whyNotPlayed(world: World, uuid: string, { cost, overlaps }: PlayedAction): Phrase | null {
  const state = roundStateOf(world, uuid);
  if (!state) return null;
  if (state.isOpening) return phrase("NADIR.refuse.declareFirst");
  return overlaps ? state.whyNoOverlap : whyNoAction("other", cost, state.slotsLeft.length);
}

/** The marks that an action leaves, from the tracker or from a card. */
export function actionMarks(
  when: CombatRound,
  action: Action | "pass",
  { cost, overlaps, rank }: PlayedAction,
): Change[] {
  const marks = addMark(when, MARKS.act, cost, action);
  if (overlaps) marks.push(...addMark(when, MARKS.overlap));
  if (rank !== null) marks.push(...addMark(when, MARKS.rank, rank));
  return marks;
}
