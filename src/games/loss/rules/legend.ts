/** Légende is rated out of 10. Nothing says how it is gained, so points never turn into a level by themselves. */
export const LEGEND_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
export type LegendLevel = (typeof LEGEND_LEVELS)[number];

/** What an Archétype opens at each level. */
export type LegendTexts = Record<`level${LegendLevel}`, string>;

/** These two come from a fan sheet, so a table can go past either. */
export const USUAL_LEGEND_POINTS = 10;
const USUAL_TEXTS = 6;

export function legendKey(level: LegendLevel): keyof LegendTexts {
  return `level${level}`;
}

/** The texts that are written, up to this level. */
export function textsReached(texts: LegendTexts, reached: number): { level: LegendLevel; text: string }[] {
  const all = LEGEND_LEVELS.map((level) => ({ level, text: texts[legendKey(level)] }));
  return all.filter(({ level, text }) => level <= reached && text !== "");
}

/** The highest level that has a box to write in: the first alone until one is written, then always one to spare. */
export function lastLevelToWrite(texts: LegendTexts): number {
  const last = textsReached(texts, Infinity).at(-1);
  return last ? Math.max(USUAL_TEXTS, last.level + 1) : 1;
}
