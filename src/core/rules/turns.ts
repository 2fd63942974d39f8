import type { Phrase } from "./refusal.ts";

/** One thing a fighter did or rolled in a combat. Each game gives its own meaning to `kind` and `value`. */
export interface Mark {
  kind: string;
  /** The round it belongs to, or 0 when it holds for the whole combat. */
  round: number;
  value: number;
  note: string;
}

export interface Fighter {
  id: string;
  isCharacter: boolean;
  /** Oldest first, for every round of this combat so far. */
  marks: readonly Mark[];
}

/** One line of the tracker. A fighter may have several in a round. */
export interface TurnRow {
  fighter: string;
  /** The phase, rank or score shown beside the name; null before initiative is rolled. */
  rank: number | null;
  /** The turn belongs to the first row that has a rank and is not done. */
  done: boolean;
  /** A title shown above the row when it differs from the previous row's. */
  heading?: Phrase;
  detail?: Phrase;
  /** The game's own name for what this row asks of the fighter. */
  step?: string;
}
