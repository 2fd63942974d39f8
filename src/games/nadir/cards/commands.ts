import { actorCommand } from "../../../core/engine/index.ts";
import { reopen } from "../rules/wounds.ts";
import { ACTOR, relyingOnWounds, woundChanges } from "./actor.ts";

export const HEAL_LEVEL = actorCommand("healLevel", {}, ({ uuid }, _input, world) => ({
  label: "NADIR.wounds.heal",
  changes: ACTOR.require(world, uuid).healing(1),
}));

export const REOPEN_WOUNDS = actorCommand("reopen", {}, ({ uuid }, _input, world) => {
  const { wounds } = ACTOR.require(world, uuid);
  return { label: "NADIR.wounds.reopen", changes: relyingOnWounds(woundChanges(wounds, reopen(wounds))) };
});

export const commands = [HEAL_LEVEL, REOPEN_WOUNDS];
