import type { Deed } from "../../core/game.ts";
import { personOf, woundChanges } from "./data/actor.ts";
import { reopen } from "./rules/wounds.ts";

export const deeds: Record<string, Deed> = {
  healLevel: (actor) => ({ label: "NADIR.wounds.heal", changes: personOf(actor).healing(1) }),
  reopen(actor) {
    const { wounds } = personOf(actor);
    return { label: "NADIR.wounds.reopen", changes: woundChanges(wounds, reopen(wounds)) };
  },
};
