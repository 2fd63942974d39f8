/** Links from one item to another by name, which hold on any sheet and for any copy. */
import { folded } from "../../rules/input.ts";
import { inBothLanguages } from "../pack-texts.ts";
import type { ItemState } from "./actor.ts";
import { compendiumNames } from "./skills.ts";

/** What a link stores of an item. A renamed copy keeps its slug, so only its name tells it from the original. */
export function refTo({ type, slug, name }: ItemState): string {
  return refersTo(type, slug, name) ? slug : name;
}

/** Whether a link means this name, however it is written and in either language. `subType` is any of the game's. */
export function refersTo(subType: string, ref: string, name: string): boolean {
  const names = [ref, ...compendiumNames(subType, ref)].map(folded);
  return ref !== "" && inBothLanguages(subType, name).some((each) => names.includes(folded(each)));
}

/** What to call a linked item that is not at hand. */
export function nameOfRef(subType: string, ref: string): string {
  return compendiumNames(subType, ref)[0] ?? ref;
}
