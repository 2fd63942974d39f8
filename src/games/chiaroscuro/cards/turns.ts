import { addMark, type FighterWithActor, type TurnRules } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { MARKS, schedule } from "../rules/initiative.ts";
import { ACTOR } from "./actor.ts";

function isDown({ actor }: FighterWithActor): boolean {
  return ACTOR.is(actor) && actor.isDown;
}

export const turns: TurnRules = {
  schedule(fighters, round) {
    const scheduled = fighters.map((fighter) => ({ ...fighter, isDown: isDown(fighter) }));
    return schedule(scheduled, round);
  },
  needsInitiative: (fighter) => !isDown(fighter) && !fighter.marks.some(({ kind }) => kind === MARKS.initiative),
  actions(fighter, fight) {
    if (fight.current?.fighter !== fighter.id) return [];
    return [
      {
        id: "end",
        label: phrase("CHIAROSCURO.endTurn"),
        icon: "fa-check",
        primary: true,
        changes: () => addMark(fight, MARKS.done),
      },
    ];
  },
};
