import { mark } from "../../core/combat/fight.ts";
import type { TurnRules } from "../../core/combat/types.ts";
import { phrase } from "../../core/rules/refusal.ts";
import { actionsLeft, MARKS, schedule } from "./rules/turns.ts";
import { declareInitiative } from "./ui/combat-dialogs.ts";

export const turns: TurnRules = {
  schedule,
  needsInitiative: ({ marks }, round) => actionsLeft(marks, round) === null,
  initiative: ({ actor }, skipDialog) => declareInitiative(actor, skipDialog),
  actions(fighter, fight) {
    if (fight.current?.fighter !== fighter.id) return [];
    const label = phrase("PROPHECY.turn.done");
    return [{ id: "act", label, icon: "fa-check", primary: true, changes: () => mark(fight, MARKS.action) }];
  },
};
