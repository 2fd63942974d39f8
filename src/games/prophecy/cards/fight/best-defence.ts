/** The ways to stop a blow, and how likely each is as its dialog starts. */
import type { World } from "../../../../core/engine/index.ts";
import type { ProphecyActor } from "../actor.ts";
import { assembleDefence, usualDefence } from "../assemble/defence.ts";
import { testOf } from "../base-test.ts";
import { type Parry, parriesOf } from "./parry.ts";
import { HOUSE } from "../../rules/house.ts";
import { odds } from "../../rules/odds.ts";

/** With no `parry`, of a dodge. */
export function defenceOdds(world: World, actor: ProphecyActor, parry?: Parry): number {
  const data = assembleDefence(world, actor, usualDefence(world, actor, parry), parry, 0);
  const test = testOf(data);
  return test.trainedOnly && test.skill === 0 ? 0 : odds(test, data);
}

/** The likeliest first. */
export function rankedParries(world: World, actor: ProphecyActor, isShot: boolean): Parry[] {
  const parries = parriesOf(actor, world.house(HOUSE), isShot);
  return parries.toSorted((a, b) => defenceOdds(world, actor, b) - defenceOdds(world, actor, a));
}

/** That of the defence which an automatic NPC makes. */
export function bestDefenceOdds(world: World, actor: ProphecyActor, isShot: boolean): number {
  const defences = [undefined, ...parriesOf(actor, world.house(HOUSE), isShot)];
  return Math.max(...defences.map((parry) => defenceOdds(world, actor, parry)));
}
