import { type FullWorld, isOfPlayedGame } from "../engine/game.ts";
import { isUnderWay } from "../engine/turns/encounters.ts";
import type { CombatRound, Encounter, Fight, FighterWithActor } from "../engine/turns/fight.ts";
import { combatRound, fighterOf, scheduleFight } from "../engine/turns/schedule.ts";
import { idOf } from "../foundry/lookups.ts";
import { type ActorModel, actorModelOf, actorModelsOf } from "./actor-model.ts";

export function encounterOf(combat: Combat): Encounter {
  return { ...combatRound(idOf(combat), combat.round), isActive: combat.active, isStarted: combat.started };
}

/** Reading another token's actor would have it prepared, on whatever scene it is. */
function standsFor(combatant: Combatant, uuid: string): boolean {
  const { token } = combatant;
  const isAnotherToken = token && !token.actorLink && !uuid.includes(idOf(token));
  return !isAnotherToken && combatant.actor?.uuid === uuid;
}

export function combatsOf(uuid: string): Combat[] {
  return game.combats.filter((combat) => combat.combatants.some((combatant) => standsFor(combatant, uuid)));
}

/** The defeated included. */
export function actorsIn(combat: Combat): ActorModel[] {
  return actorModelsOf([...new Set(combat.combatants.map(({ actor }) => actor))]);
}

/** Those of every fight under way, and of the encounter that this user's tracker shows. */
export function shownCombatants(): Combatant[] {
  const combats = game.combats.filter((combat) => combat === game.combat || isUnderWay(encounterOf(combat)));
  return combats.flatMap((combat) => combat.combatants.contents);
}

export function fightingCombatants(): Combatant[] {
  return game.combats
    .filter((combat) => isUnderWay(encounterOf(combat)))
    .flatMap((combat) => combat.combatants.contents);
}

/** Undefined once defeated, or when its actor is gone or is another game's. */
export function standingFighter(world: FullWorld, combatant: Combatant): FighterWithActor | undefined {
  const { actor, parent: combat } = combatant;
  const model = actorModelOf(actor);
  if (!actor || !model || combatant.isDefeated || !isOfPlayedGame(world, model.type)) return undefined;
  const base = actor.isToken ? actorModelOf(game.actors.get(idOf(actor))) : undefined;
  return fighterOf(idOf(combatant), model, idOf(combat), base);
}

export function fightIn(world: FullWorld, combat: Combat, when: CombatRound = encounterOf(combat)): Fight {
  const standing = combat.combatants.contents.flatMap((combatant) => standingFighter(world, combatant) ?? []);
  return scheduleFight(world, world.playedGame()?.turns, when, standing);
}
