/** The one rule that links a weapon to the stack that it shoots. */
import { folded } from "../../rules/input.ts";
import type { ItemState } from "../actors/actor.ts";
import { compendiumNames } from "../actors/skills.ts";

/** A weapon that may use ammunition. The core's `withAmmunition` implements it. */
export interface Shooter extends ItemState {
  /** A link to one of its owner's stacks; blank for none. */
  readonly ammunition: string;
  /** Whether it is a ranged weapon. Any other ignores its link. */
  readonly shoots: boolean;
}

export function isShooter(item: ItemState): item is Shooter {
  return "shoots" in item;
}

export function quantityOf(stack: ItemState): number {
  return Number(stack.storedAt("quantity"));
}

/** What a link stores of a stack. A renamed copy keeps its slug, so only its name tells it from the original. */
export function stackRef({ type, slug, name }: ItemState): string {
  const isAsPublished = compendiumNames(type, slug).map(folded).includes(folded(name));
  return isAsPublished ? slug : name;
}

/** The stacks that a link means: by name however it is written, in either language, or else by slug. */
export function findStacks(items: readonly ItemState[], ref: string): ItemState[] {
  const stacks = items.filter((item) => item.storedAt("quantity") !== undefined);
  const [anyStack] = stacks;
  if (!anyStack || folded(ref) === "") return [];
  const wanted = [ref, ...compendiumNames(anyStack.type, ref)].map(folded);
  const named = stacks.filter(({ name }) => wanted.includes(folded(name)));
  return named.length > 0 ? named : stacks.filter(({ slug }) => slug === ref);
}

/** What to call a linked stack that is not on the sheet. */
export function missingStackName(subType: string, ref: string): string {
  return compendiumNames(subType, ref)[0] ?? ref;
}
