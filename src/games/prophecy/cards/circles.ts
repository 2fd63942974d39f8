/** What a roll does to the cercles, when a Tendance was announced for it. */
import { type Card, type Change, lastMove, signed, t } from "../../../core/engine/index.ts";
import { type CircleMove, circleMoves, type Leaning, leaningAfter } from "../rules/circles.ts";
import type { Verdict } from "../rules/pools.ts";
import { TENDENCIES } from "../rules/scores.ts";
import { change } from "./actor.ts";
import { tendencyLabel } from "./labels.ts";
import { KEEP } from "./moves.ts";
import type { EffortData } from "./types.ts";

interface Shift extends CircleMove {
  before: Leaning;
  after: Leaning;
}

function shiftsOf(card: Card<EffortData>, verdict: Verdict): Shift[] {
  const { announced } = card.data;
  const keep = lastMove(card, KEEP);
  if (!announced || !keep) return [];
  const { tendency: kept, leanings } = keep.data;
  return circleMoves(announced, kept, card.faces[TENDENCIES.indexOf(kept)] ?? 0, verdict).map((move) => {
    const before = leanings[move.tendency];
    return { ...move, before, after: leaningAfter(before, move.by) };
  });
}

export function circleChanges(card: Card<EffortData>, verdict: Verdict): Change[] {
  return shiftsOf(card, verdict).flatMap(({ tendency, before, after }) => {
    const circles = change.shift(`tendencies.${tendency}.circles`, after.circles - before.circles);
    if (after.value === before.value) return [circles];
    // The value moved only because of the cercles that were there.
    const earlier = change.relyOn(`tendencies.${tendency}.circles`);
    return [circles, change.shift(`tendencies.${tendency}.value`, after.value - before.value), earlier];
  });
}

export function circleNotes(card: Card<EffortData>, verdict: Verdict): string[] {
  const moves = shiftsOf(card, verdict).map(({ tendency, by, before, after }) => {
    const key = after.value === before.value ? "PROPHECY.circles.move" : "PROPHECY.circles.newValue";
    return t(key, { tendency: tendencyLabel(tendency), by: signed(by), value: after.value });
  });
  return moves.length > 0 ? [t("PROPHECY.circles.note", { name: card.name, moves: moves.join(", ") })] : [];
}

export function announcement({ announced }: EffortData): string[] {
  return announced ? [t("PROPHECY.circles.announced", { tendency: tendencyLabel(announced) })] : [];
}
