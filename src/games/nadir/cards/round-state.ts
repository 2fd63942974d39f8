import { type Fight, type FighterWithActor, whyCannotAct, type World } from "../../../core/engine/index.ts";
import { type Phrase, phrase } from "../../../core/rules/index.ts";
import { type Action, actionCost } from "../rules/actions.ts";
import { HOUSE } from "../rules/house.ts";
import {
  type ActionSlot,
  movesMade,
  type NadirFighter,
  slotsLeft,
  whyNoAction,
  whyNoReaction,
} from "../rules/round.ts";
import { STEPS } from "../rules/schedule.ts";
import { ACTOR, type NadirActor } from "./actor.ts";

/** Where one fighter stands in the round. */
export interface RoundState {
  fight: Fight;
  slotsLeft: ActionSlot[];
  isCurrent: boolean;
  /** Someone has yet to roll their d10 or to declare. */
  isOpening: boolean;
  costOf(action: Action): number;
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
  return {
    fight,
    slotsLeft: slotsLeft(rankedFighter(world, fighter), fight.round, house),
    isCurrent: fight.current?.fighter === fighter.id,
    isOpening: fight.rows.some(({ step, done }) => step !== STEPS.act && !done),
    costOf: (action) => actionCost(action, factors, house),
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
  const state = roundStateOf(world, actor.uuid);
  return state ? whyNoReaction(state.slotsLeft.length) : null;
}

export function whyNoAttack(world: World, uuid: string, cost: number): Phrase | null {
  const state = roundStateOf(world, uuid);
  if (!state) return null;
  if (state.isOpening) return phrase("NADIR.refuse.declareFirst");
  return whyNoAction("attack", cost, state.slotsLeft.length);
}
