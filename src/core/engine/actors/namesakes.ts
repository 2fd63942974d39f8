/** Tells apart the tokens of a scene that share a name. */

export interface Namesake {
  id: string;
  /** Players must not learn that it is there. */
  isHidden: boolean;
  /** The number that it was given earlier, if any. */
  given?: number | undefined;
}

/**
 * The number of each namesake that has one, by id. A token gets its number when players first see it beside another,
 * and keeps it. Outside a fight, hiding one closes the gap that it would leave.
 */
export function numbersOf(namesakes: readonly Namesake[], isFighting: boolean): Map<string, number> {
  const holders = namesakes.flatMap(({ given, ...token }) => (given === undefined ? [] : [{ ...token, given }]));
  const hasGap = !isFighting && holders.some(({ isHidden }) => isHidden);
  const numbers = new Map(hasGap ? [] : holders.map(({ id, given }) => [id, given]));
  const waiting = namesakes.filter(({ id, isHidden }) => !isHidden && !numbers.has(id));
  if (numbers.size + waiting.length < 2) return numbers;
  const highest = Math.max(0, ...numbers.values());
  for (const [index, { id }] of waiting.entries()) numbers.set(id, highest + index + 1);
  return numbers;
}

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** A to Z, then AA. */
function letters(index: number): string {
  const prefix = index < ALPHABET.length ? "" : letters(Math.floor(index / ALPHABET.length) - 1);
  return prefix + ALPHABET.charAt(index % ALPHABET.length);
}

/** "Guard (2)", by id. Hidden namesakes, whom only the GM sees, have a letter until they get their number. */
export function numberedNames(name: string, namesakes: readonly Namesake[], isFighting: boolean): Map<string, string> {
  const numbers = numbersOf(namesakes, isFighting);
  const names = new Map([...numbers].map(([id, number]) => [id, `${name} (${number})`]));
  const lettered = namesakes.length > 1 ? namesakes.filter(({ id, isHidden }) => isHidden && !numbers.has(id)) : [];
  for (const [index, { id }] of lettered.entries()) names.set(id, `${name} (${letters(index)})`);
  return names;
}

export function numberedName(name: string, id: string, namesakes: readonly Namesake[], isFighting: boolean): string {
  return numberedNames(name, namesakes, isFighting).get(id) ?? name;
}
