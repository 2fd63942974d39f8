import { type ActorCommand, actorCommand } from "../../../core/engine/index.ts";
import { choice, integer, labelled } from "../../../core/rules/index.ts";
import { CIRCLES, TENDENCIES } from "../rules/scores.ts";
import { change } from "./actor.ts";
import { WEAR } from "./fight/wear.ts";

const CIRCLES_LABEL = "PROPHECY.sheet.circles";

/** A Tendance's cercles are moved by hand. */
export const MOVE_CIRCLES = actorCommand(
  "circles",
  { tendency: choice(TENDENCIES), by: labelled(CIRCLES_LABEL, integer(0, -CIRCLES, CIRCLES)) },
  (_actor, { tendency, by }) => ({
    label: CIRCLES_LABEL,
    changes: [change.raise(`tendencies.${tendency}.circles`, by)],
  }),
);

export const commands: ActorCommand[] = [MOVE_CIRCLES, WEAR];
