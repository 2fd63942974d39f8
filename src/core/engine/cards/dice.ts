/** The dice that a card or a move rolls. */
export interface Dice {
  count: number;
  sides: number;
  /** Added to a plain roll's total. */
  bonus?: number;
  /** The test that the game's own Roll subclass is built from. Without one, it is a plain Roll. */
  test?: object;
  /** Whether the faces so far call for one more die. */
  needsAnother?: (faces: readonly number[]) => boolean;
}

/** Dice and a flat bonus as a formula: `withBonus("2d6", -1)` is "2d6 - 1". */
export function withBonus(dice: string, bonus: number): string {
  if (bonus === 0) return dice;
  return `${dice} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}
