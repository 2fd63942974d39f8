import { addMark, type Card, type CardKind, initiativeKind, numeral, t } from "../../../core/engine/index.ts";
import { type Part, sumOf } from "../../../core/rules/index.ts";
import { SIDES } from "../rules/dice.ts";
import { initiative, LOST, MARKS } from "../rules/turns.ts";
import { modifierInput } from "./inputs.ts";
import { INITIATIVE, type InitiativeData } from "./types.ts";

export function initiativeParts({ wounds, weapon, modifier }: InitiativeData): Part[] {
  return [
    ...weapon,
    { label: "PROPHECY.sheet.wounds", value: -wounds },
    { label: "PROPHECY.initiative.modifier", value: modifier },
  ].filter(({ value }) => value !== 0);
}

function ranksOf({ data, faces }: Card<InitiativeData>): number[] {
  return initiative(faces, data.wounds, sumOf(data.weapon) + data.modifier);
}

function isLost({ data }: Card<InitiativeData>, rank: number): boolean {
  return data.losesLateActions && rank < 0;
}

const RANKS_EFFECT = { key: "ranks", label: "PROPHECY.initiative.title", paid: true };

/** Each round, one d10 for each action. */
export const initiativeCard: CardKind<InitiativeData> = {
  ...initiativeKind(INITIATIVE, {
    dice: ({ actions }) => ({ count: actions, sides: SIDES }),
    ranks: ranksOf,
    lasts: "round",
    markEffect: RANKS_EFFECT,
    view(card) {
      const kept = ranksOf(card).filter((rank) => !isLost(card, rank));
      const lostCount = card.faces.length - kept.length;
      const ranks = kept.map(numeral).join(", ");
      return {
        title: t("PROPHECY.initiative.title"),
        parts: initiativeParts(card.data),
        verdict: {
          tone: "neutral",
          text: t(ranks ? "PROPHECY.initiative.ranks" : "PROPHECY.initiative.none", { ranks }),
        },
        outcome: lostCount > 0 ? [t("PROPHECY.initiative.lost", { count: lostCount })] : [],
      };
    },
    corrections: () => [modifierInput()],
  }),
  // A lost action keeps its mark, with a note: whoever has lost them all must not roll again.
  effects(card) {
    const marks = ranksOf(card).flatMap((rank) =>
      addMark(card, MARKS.initiative, rank, isLost(card, rank) ? LOST : ""),
    );
    return [{ ...RANKS_EFFECT, changes: marks }];
  },
};
