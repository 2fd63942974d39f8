/** Which Talents come from which Caste. A Talent names its Caste, so that the link holds for any copy of either. */
import { type ItemState, refersTo } from "../../../core/engine/index.ts";
import { folded } from "../../../core/rules/index.ts";

export interface CasteData {
  ward: boolean;
  /** What it was called before, newest first, so that its Talents follow a renaming. */
  earlierNames: string[];
}

export interface Caste extends ItemState, CasteData {}

export interface Talent extends ItemState {
  /** A link to its Caste; blank for none. */
  readonly caste: string;
}

function isCalled({ type, slug, name, earlierNames }: Caste, link: string): boolean {
  return (slug !== "" && slug === link) || [name, ...earlierNames].some((each) => refersTo(type, link, each));
}

/** The Caste that bears this name today comes before one that once did, or that was copied from it. */
export function findCaste(castes: readonly Caste[], link: string): Caste | undefined {
  return castes.find(({ type, name }) => refersTo(type, link, name)) ?? castes.find((caste) => isCalled(caste, link));
}

/** Whether a link means this Caste. A copy on a sheet follows its original among the world's. */
export function meansCaste(link: string, caste: Caste, worldCastes: readonly Caste[]): boolean {
  const linked = findCaste(worldCastes, link);
  if (!linked) return isCalled(caste, link);
  const names = [caste.name, ...caste.earlierNames, caste.slug];
  const [original] = names.flatMap((name) => findCaste(worldCastes, name) ?? []);
  return original === linked;
}

/** Someone with no Caste yet has no Talent of another. */
export function isOfAnotherCaste({ caste }: Talent, own: readonly Caste[], worldCastes: readonly Caste[]): boolean {
  return caste !== "" && own.length > 0 && !own.some((each) => meansCaste(caste, each, worldCastes));
}

/** Those that the table has written or, until it has written one, the compendium's examples. */
export function talentsOf<Each extends Talent>(
  caste: Caste,
  world: { castes: readonly Caste[]; talents: readonly Each[] },
  examples: readonly Each[],
): Each[] {
  const isOfCaste = (talent: Each): boolean => meansCaste(talent.caste, caste, world.castes);
  const written = world.talents.filter(isOfCaste);
  return written.length > 0 ? written : examples.filter(isOfCaste);
}

/** By name or, for an example, under the name that it has in another language. */
export function isHeld(talent: Talent, held: readonly Talent[], isExample: boolean): boolean {
  return held.some(({ name, slug }) => folded(name) === folded(talent.name) || (isExample && slug === talent.slug));
}
