import { entryFor } from "../../support/per-game.ts";

/** What the checks that run on every game, here and in the browser, need to know of each. Names are slugs. */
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
  poolName: string;
  declare?: Record<string, unknown>;
  offer?: string;
  /** For a pool that counts the points spent instead of those left, the score at which none is left. */
  countsUpTo?: string;
  /** The start of the id of the offer to dodge an attack. */
  dodge: string;
  /** What its dialog needs for a high dodge to beat a high attack, where the two are opposed. */
  strongDodge?: Record<string, unknown>;
  /** A stored score of every actor. */
  score: string;
  house?: object;
}

const FACTS: Record<string, Facts> = {
  chiaroscuro: {
    hero: "ysaure",
    friend: "bastien",
    foe: "bravo",
    skill: "furtivite",
    weapon: "dagger",
    rollClass: "ChiaroscuroRoll",
    easy: 2,
    hard: 40,
    pool: "aspect.clair",
    poolName: "Aspect",
    offer: "aspect",
    dodge: "answer",
    score: "characteristics.agilite",
  },
  nadir: {
    hero: "maelwen",
    friend: "gurvan",
    foe: "raider",
    skill: "riding",
    weapon: "sword",
    rollClass: "NadirRoll",
    easy: -30,
    hard: 30,
    pool: "destiny.spent",
    poolName: "Destin",
    declare: { destiny: true },
    countsUpTo: "lifetimeDestiny.value",
    dodge: "answer:dodge",
    score: "traits.reflexes",
    house: { destiny: "declared", initiativeDie: true, declarations: "never" },
  },
  prophecy: {
    hero: "maelis",
    friend: "tiercelin",
    foe: "renegade",
    skill: "swimming",
    weapon: "sword",
    rollClass: "ProphecyRoll",
    easy: 5,
    hard: 40,
    pool: "mastery.value",
    poolName: "Maîtrise",
    declare: { mastery: 1 },
    offer: "luck",
    dodge: "answer",
    score: "attributes.physical",
  },
  loss: {
    hero: "ysaure",
    friend: "tarek",
    foe: "captain",
    skill: "athletics",
    weapon: "cutlass",
    rollClass: "LossRoll",
    easy: 5,
    hard: 60,
    pool: "inspirations.courage",
    poolName: "Inspiration",
    declare: { inspirations: 1 },
    dodge: "answer",
    strongDodge: { modifier: 15 },
    score: "traits.strength",
  },
};

export function factsOf(id: string): Facts {
  return entryFor(id, FACTS, "test/unit/cards/facts.ts");
}
