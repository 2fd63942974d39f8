import { ARMOUR, moveType } from "../../../core/engine/index.ts";
import { choice, count, flag, group, groupOf, optionalChoice, text } from "../../../core/rules/index.ts";
import type { Leaning } from "../rules/circles.ts";
import { TENDENCIES } from "../rules/scores.ts";
import { WOUNDS } from "../rules/wounds.ts";

/** Keeps one of the three Tendance dice. The move's face, if any, is the second die of a critical. */
export const KEEP = moveType("keep", {
  tendency: choice(TENDENCIES),
  /** Where the Tendances stood then, on a roll that moves their cercles. */
  leanings: groupOf(TENDENCIES, () => group<Leaning>({ value: count(), circles: count() })),
});
/** Spends Chance; the move's value is the points. */
export const LUCK = moveType("luck", {});
/** The GM takes back what a roll regained. */
export const VOID_REGAIN = moveType("void", {});
/** Gives one NR to an ally. */
export const HELP = moveType("help", { uuid: text(), name: text() });
/** A dodger lets the riposte that it has earned go by. */
export const FORGO = moveType("forgo", {});
/** The GM shows an opposition's totals, and says whether the loser may spend Chance. */
export const SETTLE = moveType("settle", { luck: flag() });
/** `box` is the wound level that the damage ticks, if any. */
export const APPLY = moveType("apply", { armour: ARMOUR, box: optionalChoice(WOUNDS) });
