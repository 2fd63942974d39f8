/** Bounds far above real play. Past them, input is refused rather than clamped. */
export const LIMITS = {
  score: 999,
  experience: 999_999,
  dice: 50,
  targets: 20,
  name: 120,
  text: 2000,
} as const;
