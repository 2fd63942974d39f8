import { addMark, type Card, type CardEffect, type TurnRules } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { MARKS, schedule } from "../rules/initiative.ts";

/** An attack or a spell costs nothing, but the initiative that it was played on can no longer be rolled again. */
export function actedEffect(card: Card<{ title: string; marksTurn: boolean }>): CardEffect {
  const { title, marksTurn } = card.data;
  return { key: "acted", label: title, changes: marksTurn ? addMark(card, MARKS.acted) : [], paid: true };
}

export const turns: TurnRules = {
  schedule(fighters, round) {
    const scheduled = fighters.map((fighter) => ({ ...fighter, isDown: fighter.actor.incapacity() !== undefined }));
    return schedule(scheduled, round);
  },
  needsInitiative: (fighter) => !fighter.marks.some(({ kind }) => kind === MARKS.initiative),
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
