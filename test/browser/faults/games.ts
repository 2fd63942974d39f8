import type { GameId } from "../support/cast.ts";

/** What the checks that run on every game need to know of each. Actors and items are named by slug. */
export interface Facts {
  hero: string;
  friend: string;
  foe: string;
  skill: string;
  weapon: string;
  rollClass: string;
  /** Difficulties that any roll of the hero passes, and fails. */
  easy: number;
  hard: number;
  /** The pool that a spend moves, and the dialog's inputs or the card's offer that spend. */
  pool: string;
  declare?: Record<string, unknown>;
  offer?: string;
  /** A stored score of every actor, and the pool that damage moves. */
  score: string;
  harm: string;
  house?: object;
}

export const FACTS: Record<GameId, Facts> = {
  chiaroscuro: {
    ...{ hero: "ysaure", friend: "bastien", foe: "bravo", skill: "furtivite", weapon: "dagger" },
    ...{ rollClass: "ChiaroscuroRoll", easy: 2, hard: 40, pool: "aspect.clair", offer: "aspect" },
    ...{ score: "characteristics.agilite", harm: "health.value" },
  },
  nadir: {
    ...{ hero: "maelwen", friend: "gurvan", foe: "raider", skill: "riding", weapon: "sword" },
    ...{ rollClass: "NadirRoll", easy: -30, hard: 30, pool: "destiny.spent", declare: { destiny: true } },
    ...{ score: "traits.reflexes", harm: "wounds.open" },
    house: { destiny: "declared", initiativeDie: true, declarations: "never" },
  },
  prophecy: {
    ...{ hero: "maelis", friend: "tiercelin", foe: "renegade", skill: "swimming", weapon: "sword" },
    ...{ rollClass: "ProphecyRoll", easy: 5, hard: 40, pool: "mastery.value", declare: { mastery: 1 }, offer: "luck" },
    ...{ score: "attributes.physical", harm: "wounds" },
  },
  loss: {
    ...{ hero: "ysaure", friend: "tarek", foe: "captain", skill: "athletics", weapon: "cutlass" },
    ...{ rollClass: "LossRoll", easy: 5, hard: 60, pool: "inspirations.courage", declare: { inspirations: 1 } },
    ...{ score: "traits.strength", harm: "wounds" },
  },
};
