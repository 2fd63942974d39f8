import { entryText } from "../pack-texts.ts";
import { displayText } from "../text.ts";
import type { ActorState } from "./actor.ts";

/** The name that opens a purchase, such as "Furtivité → 3", or else the whole line. */
const LEADING_NAME = /^.+?(?=\s→|$)/;

/** What an actor and its things are called on its sheet. None of it needs translating, or else a user typed it. */
export function namesOnSheet(actor: ActorState): string[] {
  const things = [...actor.items, ...actor.gauges].map(({ name }) => name);
  return [actor.name, ...things, ...actor.effects.map(({ label }) => label)];
}

/** A key or a name that an actor's log or ledger stores, in this user's language. */
export function loggedText(actor: ActorState, stored: string): string {
  return displayText(stored).replace(LEADING_NAME, (name) => {
    const translated = entryText(actor.type, name);
    return translated === name || namesOnSheet(actor).includes(name) ? name : translated;
  });
}
