import {
  type ActorRef,
  type Card,
  type CardEffect,
  type Change,
  type Control,
  optionsOf,
  selectInput,
  t,
} from "../../../core/engine/index.ts";
import type { Period } from "../rules/time.ts";
import { type BankEntry, change } from "./actor.ts";
import { lapseLabel } from "./labels.ts";
import type { Declaration } from "./types.ts";

/** Declared raises that failed. They go to these foes or, when there is none, to a character's complications. */
export interface Backlash {
  count: number;
  foes: readonly ActorRef[];
}

/** Banks one raise for the holder's next action, unless `entry` says otherwise. */
export function deposit(source: string, entry: Partial<BankEntry> = {}, foe?: ActorRef): Change {
  return change.push("bank", {
    count: 1,
    source,
    use: "action",
    lapses: "action",
    against: foe?.uuid ?? "",
    againstName: foe?.name ?? "",
    ...entry,
  });
}

export function lapsesInput(periods: readonly Period[]): Control {
  return selectInput("lapses", "LOSS.bank.lapses", optionsOf(periods, lapseLabel));
}

export function backlashEffects(card: Card<Declaration>, { count, foes }: Backlash): CardEffect[] {
  const label = "LOSS.bank.backlash";
  if (count === 0) return [];
  if (foes.length > 0) {
    return foes.map(({ uuid }) => ({
      key: `backlash:${uuid}`,
      actor: uuid,
      label,
      // The card that uses them stores this id, so it is kept short.
      changes: [deposit(label, { count, id: card.id })],
      gift: true,
    }));
  }
  if (card.npc) return [];
  const complication = deposit(card.data.title, { count, use: "complication", lapses: "adventure" });
  return [{ key: "complications", label, changes: [complication] }];
}

export function backlashNotes(card: Card, { count, foes }: Backlash): string[] {
  if (count === 0) return [];
  if (foes.length === 0) return card.npc ? [] : [t("LOSS.card.complications", { count })];
  return foes.map(({ name }) => t("LOSS.card.backlash", { name, count }));
}
