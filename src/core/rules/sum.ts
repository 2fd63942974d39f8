/** One term of a sum shown in words. The label is a key of `lang/` or a name that a user typed. */
export interface Part {
  label: string;
  value: number;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function sumOf(parts: readonly Part[]): number {
  return sum(parts.map((part) => part.value));
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}
