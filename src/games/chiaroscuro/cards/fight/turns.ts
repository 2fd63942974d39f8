import {
  addMark,
  type Card,
  type CardEffect,
  type TurnRules,
  WHOLE_COMBAT,
  type World,
} from "../../../../core/engine/index.ts";
import { type Fighter, phrase } from "../../../../core/rules/index.ts";
import { HOUSE } from "../../rules/house.ts";
import { MARKS, schedule } from "../../rules/initiative.ts";
import type { TurnUse } from "../types.ts";

function hasInitiative({ marks }: Fighter): boolean {
  return marks.some(({ kind }) => kind === MARKS.initiative);
}

/** What an attack or a spell keeps of the turn. One that comes before initiative is no turn. */
export function turnUse(world: World, uuid: string): TurnUse {
  const place = world.fightOf(uuid);
  const hasTurns = place !== undefined && hasInitiative(place.fighter);
  return { marksTurn: true, endsTurn: hasTurns && world.house(HOUSE).actingEndsTurn };
}

/** Even when the turn goes on, the initiative that it was played on can no longer be rolled again. */
export function actedEffect(card: Card<TurnUse & { title: string }>): CardEffect {
  const { title, marksTurn, endsTurn } = card.data;
  const changes = marksTurn ? addMark(card, endsTurn ? MARKS.done : MARKS.acted) : [];
  return { key: "acted", label: title, changes, paid: true };
}

export const turns: TurnRules = {
  schedule(fighters, round) {
    const scheduled = fighters.map((fighter) => ({ ...fighter, isDown: fighter.actor.incapacity() !== undefined }));
    return schedule(scheduled, round);
  },
  needsInitiative: (fighter) => !hasInitiative(fighter),
  typedInitiative: (value, { fight }) => addMark({ ...fight, round: WHOLE_COMBAT }, MARKS.initiative, value),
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
