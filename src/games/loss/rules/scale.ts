export const SCALES = ["human", "machine", "giant"] as const;
export type Scale = (typeof SCALES)[number];

/** What a Trait or damage of one Échelle counts for at another. */
export function rescale(value: number, from: Scale, to: Scale): number {
  const steps = SCALES.indexOf(from) - SCALES.indexOf(to);
  return steps < 0 ? Math.floor(value / 10 ** -steps) : value * 10 ** steps;
}

export function isLarger(scale: Scale, than: Scale): boolean {
  return SCALES.indexOf(scale) > SCALES.indexOf(than);
}

/** The Échelle of an action lifted by a point of Destin. */
export function lifted(scale: Scale): Scale {
  return SCALES[SCALES.indexOf(scale) + 1] ?? scale;
}

/** The Échelle that a Trait counts at: a weapon's own makes up for the gap to its target, and never widens it. */
export function wieldedScale(wielder: Scale, weapon: Scale, target: Scale): Scale {
  const [smaller, larger] = isLarger(weapon, wielder) ? [wielder, weapon] : [weapon, wielder];
  if (isLarger(target, larger)) return larger;
  return isLarger(smaller, target) ? smaller : target;
}
