import type { Part } from "../../rules/sum.ts";

export type Tone = "success" | "failure" | "neutral";

export interface DieView {
  face: number;
  sides: number;
  /** What it counts for, when that is not its face. */
  counted?: number | undefined;
  /** A translated name under the die. */
  label?: string | undefined;
  /** "special", "dropped", or a word of the game's that becomes the class `q-die-<word>`. */
  look?: string | undefined;
}

/** A line about one of the actors that a card concerns. */
export interface CardRow {
  name: string;
  text: string;
  tone?: Tone;
  /** Whom it is about, so that an exchange can gather what its cards say of one target. */
  uuid?: string;
  /** On an attack: whether the blow reached this target. Left out until that is known. */
  landed?: boolean | undefined;
}

/** What a card says, all translated but for the labels of parts. `disclosure.ts` hides what a viewer may not see. */
export interface CardView {
  title: string;
  subtitle?: string | undefined;
  /** What was declared; it gives no outcome away. */
  declared?: string[] | undefined;
  /** Warnings from its dialog. The engine adds them. */
  notices?: string[] | undefined;
  dice?: DieView[] | undefined;
  /** What is added to the dice. Hidden from players on an NPC's card. */
  parts?: Part[] | undefined;
  total?: number | undefined;
  /** `private` marks a number drawn from an actor's scores: give that actor's UUID. */
  target?: { label: string; value: number; parts?: Part[]; private?: string | undefined } | undefined;
  verdict?: { tone: Tone; text: string } | undefined;
  outcome?: string[];
  rows?: CardRow[];
  /** A few words that an exchange keeps in sight once it is folded, beside its rows: an effect, a wound's test. */
  summary?: string | undefined;
  /** Rich text, already enriched. It is cleaned before it is drawn. */
  html?: string;
  /** An item's text as it is stored. It is enriched, and its secrets taken out, as it is drawn. */
  description?: string;
}

export function plainDice(faces: readonly number[], sides: number): DieView[] {
  return faces.map((face) => ({ face, sides }));
}
