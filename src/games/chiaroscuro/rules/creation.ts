import { phrase, type Phrase, sum } from "../../../core/rules/index.ts";
import { CHARACTERISTICS, SCORE, type Scores } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export interface NewCharacter {
  scores: Scores;
  ranks: readonly number[];
  /** Both pools together. */
  aspect: number;
  hasSign: boolean;
}

export interface CreationStep {
  id: "characteristics" | "skills" | "aspect" | "sign";
  spent: number;
  /** Null when the table has set none. */
  budget: number | null;
  warnings: Phrase[];
}

function stepOf(id: CreationStep["id"], spent: number, budget: number, warnings: Phrase[] = []): CreationStep {
  if (budget === 0) return { id, spent, budget: null, warnings };
  const over = spent > budget ? [phrase("CHIAROSCURO.creation.over", { by: spent - budget })] : [];
  return { id, spent, budget, warnings: [...warnings, ...over] };
}

/** The counters and warnings of a new character. Nothing here blocks. */
export function creationSteps(character: NewCharacter, house: House = DEFAULT_HOUSE): CreationStep[] {
  const scores = CHARACTERISTICS.map((id) => character.scores[id]);
  const isOutOfRange = scores.some((score) => score < SCORE.least || score > SCORE.mostAtCreation);
  const rangeWarnings = isOutOfRange ? [phrase("CHIAROSCURO.creation.range")] : [];
  return [
    stepOf("characteristics", sum(scores), house.characteristicBudget, rangeWarnings),
    stepOf("skills", sum(character.ranks), house.rankBudget),
    stepOf("aspect", character.aspect, house.aspectBudget),
    stepOf("sign", character.hasSign ? 1 : 0, 1),
  ];
}
