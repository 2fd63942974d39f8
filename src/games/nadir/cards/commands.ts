import { actorCommand, type Change } from "../../../core/engine/index.ts";
import { reopen } from "../rules/wounds.ts";
import { ACTOR, change, woundChanges } from "./actor.ts";

/** Levels have no identity, so undoing an earlier wound or test afterwards would fall on another level. */
function relyingOnWounds(changes: Change[]): Change[] {
  return changes.length > 0 ? [change.relyOn("wounds"), ...changes] : [];
}

export const HEAL_LEVEL = actorCommand("healLevel", {}, ({ uuid }, _input, world) => ({
  label: "NADIR.wounds.heal",
  changes: relyingOnWounds(ACTOR.require(world, uuid).healing(1)),
}));

export const REOPEN_WOUNDS = actorCommand("reopen", {}, ({ uuid }, _input, world) => {
  const { wounds } = ACTOR.require(world, uuid);
  return { label: "NADIR.wounds.reopen", changes: relyingOnWounds(woundChanges(wounds, reopen(wounds))) };
});

export const commands = [HEAL_LEVEL, REOPEN_WOUNDS];
