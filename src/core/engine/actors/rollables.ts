import { folded } from "../../rules/input.ts";
import { displayText } from "../text.ts";
import type { ActorState, ItemState } from "./actor.ts";
import { findSkill, foldedNames, isSkill } from "./skills.ts";

/** An item, or the `ref` of one of the actor's `rollables`. */
export type Rollable = ItemState | string;

/** What a macro, a link or a button means: by id, by ASCII id, or by name, however it is accented and in either language. */
export function findRollable(actor: ActorState, ref: string): Rollable | undefined {
  const wanted = folded(ref);
  if (wanted === "") return undefined;
  const items = actor.items.filter((item) => item.isRollable);
  const scores = actor.rollables();
  return (
    scores.find((score) => score.ref === ref)?.ref ??
    items.find((item) => item.id === ref || item.slug === ref) ??
    items.find((item) => folded(item.name) === wanted) ??
    scores.find((score) => folded(score.ref) === wanted || folded(displayText(score.label)) === wanted)?.ref ??
    findSkill(items.filter(isSkill), ref) ??
    items.find((item) => foldedNames(item).includes(wanted))
  );
}
