import { type FullWorld, isOfPlayedGame } from "../engine/game.ts";
import type { CombatRound, Fight, FighterWithActor } from "../engine/turns/fight.ts";
import { combatRound, fighterOf, scheduleFight } from "../engine/turns/schedule.ts";
import { idOf } from "../foundry/lookups.ts";
import { actorModelOf } from "./actor-model.ts";

export function currentRound(combat: Combat): CombatRound {
  return combatRound(idOf(combat), combat.round);
}

/** The combat that an actor is in; the active one when there are several. */
export function combatOf(uuid: string): Combat | undefined {
  const fought = game.combats.filter((combat) => combat.combatants.some(({ actor }) => actor?.uuid === uuid));
  return fought.find((combat) => combat.active) ?? fought[0];
}

/** Undefined once defeated, or when its actor is gone or is another game's. */
export function standingFighter(world: FullWorld, combatant: Combatant): FighterWithActor | undefined {
  const { actor, parent: combat } = combatant;
  const model = actorModelOf(actor);
  if (!actor || !model || combatant.isDefeated || !isOfPlayedGame(world, model.type)) return undefined;
  const base = actor.isToken ? actorModelOf(game.actors.get(idOf(actor))) : undefined;
  return fighterOf(idOf(combatant), model, idOf(combat), base);
}

export function fightIn(world: FullWorld, combat: Combat): Fight {
  const standing = combat.combatants.contents.flatMap((combatant) => standingFighter(world, combatant) ?? []);
  return scheduleFight(world, world.playedGame()?.turns, currentRound(combat), standing);
}
