import { fightOf } from "../../core/combat/fight.ts";
import type { Contender, Fight } from "../../core/combat/types.ts";
import { modelAt } from "../../core/data/actor-model.ts";
import { type Phrase, phrase, Refusal } from "../../core/rules/refusal.ts";
import { Person, personOf } from "./data/actor.ts";
import { house } from "./house.ts";
import { type Action, actionCost } from "./rules/actions.ts";
import { movesMade, type NadirFighter, type Slot, slotsLeft, whyNoAction, whyNoReaction } from "./rules/round.ts";

/** Where one fighter stands in the round. */
export interface Place {
  fight: Fight;
  left: Slot[];
  isCurrent: boolean;
  /** Someone has yet to roll their d10 or to declare. */
  isOpening: boolean;
  costOf(action: Action): number;
}

export function rankedFighter(fighter: Contender): NadirFighter {
  const { totals, rank, actionsARound } = personOf(fighter.actor);
  return {
    ...fighter,
    decision: totals.decision,
    rankModifier: rank.value - totals.decision,
    implication: actionsARound,
  };
}

export function placeIn(fight: Fight, fighter: Contender): Place {
  const rules = house.current();
  const { isWard: ward, gifts } = personOf(fighter.actor);
  const doer = { ward, moves: movesMade(fighter, fight.round), costs: gifts.costs };
  return {
    fight,
    left: slotsLeft(rankedFighter(fighter), fight.round, rules),
    isCurrent: fight.current?.fighter === fighter.id,
    isOpening: fight.rows.some(({ step, done }) => step !== "act" && !done),
    costOf: (action) => actionCost(action, doer, rules),
  };
}

/** Undefined outside a combat, where nothing is counted. */
export function placeOf(uuid: string): Place | undefined {
  const found = fightOf(uuid);
  return found && placeIn(found.fight, found.fighter);
}

export function whyCannotReact(person: Person): Phrase | undefined {
  if (person.hasSuccumbed) return phrase("NADIR.wounds.succumbed");
  const place = placeOf(person.uuid);
  return (place && whyNoReaction(place.left.length)) ?? undefined;
}

export function refuseFor(reason: Phrase | null | undefined): void {
  if (reason) throw new Refusal(reason.key, reason.words);
}

export function requireAction(place: Place, action: Action, cost: number): void {
  refuseFor(whyNoAction(action, cost, place.left.length));
}

export function requireAttack(uuid: string, cost: number): void {
  if (modelAt(uuid, Person)?.hasSuccumbed) throw new Refusal("NADIR.wounds.succumbed");
  const place = placeOf(uuid);
  if (!place) return;
  if (place.isOpening) throw new Refusal("NADIR.refuse.declareFirst");
  requireAction(place, "attack", cost);
}
