import type { Card } from "../cards/types.ts";
import { modelOf } from "../data/actor-model.ts";
import { actorAt, idOf } from "../foundry/lookups.ts";
import { activeGame, isActiveType } from "../registry.ts";
import { type Change, push } from "../rules/changes.ts";
import { Refusal } from "../rules/refusal.ts";
import type { Contender, Fight } from "./types.ts";

/** Initiative rolled before the combat starts counts for its first round. */
export function roundOf(combat: Combat): number {
  return Math.max(combat.round, 1);
}

/** The combat that an actor is in; the active one when there are several. */
export function combatOf(actor: Actor): Combat | undefined {
  const fought = game.combats.filter((combat) => combat.combatants.some((other) => other.actor?.uuid === actor.uuid));
  return fought.find((combat) => combat.active) ?? fought[0];
}

export function contenderOf(combatant: Combatant): Contender | undefined {
  const { actor, parent } = combatant;
  const model = modelOf(actor);
  if (!actor || !model || !isActiveType(actor.type)) return undefined;
  // An unlinked token starts with its actor's data, and so with the marks of a linked token in the same fight.
  const inherited = new Set(actor.isToken ? modelOf(game.actors.get(idOf(actor)))?.marks.map(({ id }) => id) : []);
  const marks = model.marks.filter(({ id, combat }) => combat === parent.id && !inherited.has(id));
  return { id: idOf(combatant), actor, isCharacter: model.isCharacter, marks };
}

export function fightIn(combat: Combat): Fight {
  const standing = combat.combatants.contents
    .flatMap((combatant) => (combatant.isDefeated ? [] : (contenderOf(combatant) ?? [])))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  // Two tokens of one linked actor share its marks, and so fight as one.
  const fighters = [...new Map(standing.map((fighter) => [fighter.actor.uuid, fighter])).values()];
  const round = roundOf(combat);
  const rows = activeGame()?.turns.schedule(fighters, round) ?? [];
  return { combat: idOf(combat), round, fighters, rows, current: rows.find((row) => row.rank !== null && !row.done) };
}

/** The fight that an actor stands in, with its own place there; undefined outside a combat or once defeated. */
export function fightOf(uuid: string): { fight: Fight; fighter: Contender } | undefined {
  const actor = actorAt(uuid);
  const combat = actor && combatOf(actor);
  const fight = combat && fightIn(combat);
  const fighter = fight?.fighters.find((other) => other.actor.uuid === uuid);
  return fight && fighter && { fight, fighter };
}

/** Leaves a mark in the round of a card or of a fight; nothing outside a combat. Round 0 is the whole combat. */
export function mark(when: { combat: string; round: number }, kind: string, value = 0, note = ""): Change[] {
  return when.combat ? [push("marks", { combat: when.combat, round: when.round, kind, value, note })] : [];
}

/** For an initiative card's `check`: it is rolled once. */
export function requireInitiativeDue(card: Card): void {
  const place = fightOf(card.actor);
  if (place && !activeGame()?.turns.needsInitiative(place.fighter, place.fight.round)) {
    throw new Refusal("QUATUOR.refuse.initiativeRolled");
  }
}
