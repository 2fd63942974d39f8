import { mark } from "../../core/combat/fight.ts";
import type { Contender, TurnRules } from "../../core/combat/types.ts";
import { modelAt } from "../../core/data/actor-model.ts";
import { phrase } from "../../core/rules/refusal.ts";
import { initiativeDraft } from "./cards/initiative.ts";
import { Being, requireBeing } from "./data/actor.ts";
import { MARK, schedule } from "./rules/initiative.ts";

const isDown = ({ actor }: Contender): boolean => modelAt(actor.uuid, Being)?.isDown ?? false;

export const turns: TurnRules = {
  schedule: (fighters, round) =>
    schedule(
      fighters.map((fighter) => ({ ...fighter, isDown: isDown(fighter) })),
      round,
    ),
  needsInitiative: (fighter) => !isDown(fighter) && !fighter.marks.some(({ kind }) => kind === MARK.initiative),
  initiative: ({ actor }) => initiativeDraft(requireBeing(actor.uuid)),
  actions: ({ id }, fight) =>
    fight.current?.fighter === id
      ? [
          {
            id: "end",
            label: phrase("CHIAROSCURO.endTurn"),
            icon: "fa-check",
            primary: true,
            changes: () => mark(fight, MARK.done),
          },
        ]
      : [],
};
