import type { Card, Effect, Party } from "../../../core/cards/types.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { type Change, push } from "../../../core/rules/changes.ts";
import type { BankEntry } from "../data/actor.ts";
import type { Banked } from "../rules/bank.ts";

/** Banks one raise for the holder's next action, unless `entry` says otherwise. */
export function deposit(source: string, entry: Partial<BankEntry> = {}, foe?: Party): Change {
  const against = { against: foe?.uuid ?? "", againstName: foe?.name ?? "" };
  return push("bank", { count: 1, source, use: "action", lapses: "action", ...against, ...entry } satisfies Banked);
}

/** L7. Raises that failed go to these foes or, when the card has none, to the GM's list. */
export function backlashEffects(card: Card<{ title: string }>, count: number, foes: readonly Party[]): Effect[] {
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
  const complication = deposit(card.data.title, { count, use: "complication", lapses: "adventure" });
  return card.npc ? [] : [{ key: "complications", label, changes: [complication] }];
}

export function backlashNotes(count: number, foes: readonly Party[]): string[] {
  if (count === 0) return [];
  if (foes.length === 0) return [t("LOSS.card.complications", { count })];
  return foes.map(({ name }) => t("LOSS.card.backlash", { name, count }));
}
