import { actorCommand } from "../../../core/engine/index.ts";
import { heal, reopen } from "../rules/wounds.ts";
import { ACTOR, relyingOnStrains, relyingOnWounds, reopenStrains, testedStrains, woundChanges } from "./actor.ts";

/** Unlike a rest or a power, it can bring back someone who has succumbed. */
export const HEAL_LEVEL = actorCommand("healLevel", {}, ({ uuid }, _input, world) => {
  const { wounds } = ACTOR.require(world, uuid);
  return { label: "NADIR.wounds.heal", changes: relyingOnWounds(woundChanges(wounds, heal(wounds, 1))) };
});

export const REOPEN_WOUNDS = actorCommand("reopen", {}, ({ uuid }, _input, world) => {
  const actor = ACTOR.require(world, uuid);
  const levels = relyingOnWounds(woundChanges(actor.wounds, reopen(actor.wounds)));
  const strains = testedStrains(actor);
  return {
    label: "NADIR.wounds.reopen",
    changes: [...levels, ...relyingOnStrains(strains), ...reopenStrains(strains)],
  };
});

export const commands = [HEAL_LEVEL, REOPEN_WOUNDS];
