import { ARMOUR, moveType } from "../../../core/engine/index.ts";
import { choice } from "../../../core/rules/index.ts";
import { SIDES } from "../rules/characteristics.ts";

/** A point of Aspect. The move's value is what it adds, and its face the d6 on which it may return. */
export const ASPECT = moveType("aspect", { side: choice(SIDES) });
/** `fall` is the state that the damage brought its target down to; blank when it still stands, or was down already. */
export const APPLY = moveType("apply", { armour: ARMOUR, fall: choice(["", "coma", "dead"]) });
