import { modelOf, type Receipt } from "../data/actor-model.ts";
import { readValues } from "../forms/values.ts";
import type { Deed } from "../game.ts";
import { activeGame } from "../registry.ts";
import { Refusal } from "../rules/refusal.ts";
import { isObject } from "../writer/requests.ts";
import { fightOf } from "./fight.ts";
import type { Contender, Fight, TurnAction } from "./types.ts";

export function actionsOf(fighter: Contender, fight: Fight): TurnAction[] {
  return activeGame()?.turns.actions(fighter, fight) ?? [];
}

/** Changes with every mark and round, so that a click on an outdated tracker can be told from a fresh one. */
export function turnRevision(fighter: Contender, fight: Fight): string {
  return `${fight.combat}/${fight.round}/${fighter.marks.length}`;
}

export const turnDeed: Deed = (actor, { action: id, revision, values }) => {
  const place = fightOf(actor.uuid);
  if (!place || revision !== turnRevision(place.fighter, place.fight)) throw new Refusal("QUATUOR.refuse.stale");
  const action = actionsOf(place.fighter, place.fight).find((candidate) => candidate.id === id);
  if (!action) throw new Refusal("QUATUOR.refuse.notOffered");
  if (action.blocked) throw new Refusal(action.blocked.key, action.blocked.words);
  const given = { ...action.inputs?.initial, ...(isObject(values) && values) };
  return { label: "QUATUOR.tracker.title", changes: action.changes(readValues(action.inputs?.controls ?? [], given)) };
};

/** The receipt of the last thing that a fighter did this round, initiative aside. */
export function lastStep(actor: Actor, fight: Fight): Receipt | undefined {
  return modelOf(actor)?.receipts.findLast(
    ({ undoneBy, done }) =>
      !undoneBy &&
      done.some(
        (step) =>
          step.op === "push" &&
          step.path === "marks" &&
          step.entry.combat === fight.combat &&
          step.entry.round === fight.round &&
          step.entry.kind !== "initiative",
      ),
  );
}
