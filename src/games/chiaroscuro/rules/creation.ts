import { phrase, type Phrase } from "../../../core/rules/refusal.ts";
import { sum } from "../../../core/rules/sum.ts";
import { CHARACTERISTICS, SCORE, type Scores } from "./characteristics.ts";
import { DEFAULT_HOUSE, type House } from "./house.ts";

export interface Draft {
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

function counted(id: CreationStep["id"], spent: number, budget: number, warnings: Phrase[] = []): CreationStep {
  const over = budget > 0 && spent > budget ? [phrase("CHIAROSCURO.creation.over", { by: spent - budget })] : [];
  return { id, spent, budget: budget || null, warnings: [...warnings, ...over] };
}

/** C1, C16: the counters and warnings of a new character. Nothing here blocks. */
export function creationSteps(draft: Draft, house: House = DEFAULT_HOUSE): CreationStep[] {
  const scores = CHARACTERISTICS.map((id) => draft.scores[id]);
  const outOfRange = scores.some((score) => score < SCORE.least || score > SCORE.mostAtCreation);
  return [
    counted(
      "characteristics",
      sum(scores),
      house.characteristicBudget,
      outOfRange ? [phrase("CHIAROSCURO.creation.range")] : [],
    ),
    counted("skills", sum(draft.ranks), house.rankBudget),
    counted("aspect", draft.aspect, house.aspectBudget),
    counted("sign", Number(draft.hasSign), 1),
  ];
}
