/** Paying for an action in initiative points. Outside a combat nothing is charged. */
import {
  type ActorState,
  addMark,
  type Change,
  type CombatRound,
  type TurnCost,
  type World,
} from "../../../../core/engine/index.ts";
import { type Phrase, phrase, refuseIf } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { canPay, COSTS, MARKS, pointsLeft } from "../../rules/phases.ts";
import { isBlinded } from "../../rules/statuses.ts";
import type { LossActor } from "../actor.ts";
import type { Defence } from "../types.ts";

export function whyCannotPay(world: World, uuid: string, cost: number): Phrase | undefined {
  const place = world.fightOf(uuid);
  if (!place) return undefined;
  const { marks } = place.fighter;
  const { round } = place.fight;
  const left = pointsLeft(marks, round);
  if (left === null) return phrase("LOSS.refuse.initiative");
  return canPay(marks, round, cost) ? undefined : phrase("LOSS.refuse.points", { cost, left });
}

export function whyNoDefence(world: World, defender: LossActor, defence: Defence, isShot: boolean): Phrase | undefined {
  const { statuses } = defender;
  if (statuses.has("surprised")) return phrase("LOSS.refuse.surprised");
  if (isShot && isBlinded(statuses)) return phrase("LOSS.refuse.blinded");
  const hasShield = defender.wornArmour.some(({ parriesShots }) => parriesShots);
  if (defence === "parry" && isShot && !hasShield) return phrase("LOSS.refuse.shield");
  if (defence === "parry" && statuses.has("disarmed") && !hasShield) return phrase("LOSS.refuse.disarmedParry");
  return whyCannotPay(world, defender.uuid, COSTS.defend);
}

/** Whether taking the hit is all that is left. Someone who has yet to roll initiative can still do so, and defend. */
export function isDefenceless(world: World, defender: LossActor): boolean {
  if (defender.incapacity()) return true;
  const place = world.fightOf(defender.uuid);
  return place !== undefined && pointsLeft(place.fighter.marks, place.fight.round) === 0;
}

export function payPoints(round: CombatRound, cost: number): Change[] {
  return addMark(round, MARKS.spend, cost);
}

/** What using an item that needs no roll takes of a fighter's points. */
export function turnCost(world: World, { uuid }: ActorState): TurnCost | undefined {
  const fight = world.fightOf(uuid)?.fight;
  const { useCost } = world.house(HOUSE);
  if (!fight || useCost === 0) return undefined;
  refuseIf(whyCannotPay(world, uuid, useCost));
  return { actions: useCost, changes: payPoints(fight, useCost) };
}
