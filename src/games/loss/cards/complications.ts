import { movesNamed } from "../../../core/cards/queries.ts";
import { type CardKind, GM } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { count, group, list, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { pull } from "../../../core/rules/changes.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { Being } from "../data/actor.ts";

export interface Complication {
  /** The entry's id in the bank of `actor`. */
  id: string;
  actor: string;
  name: string;
  source: string;
  count: number;
}

const TITLE = "LOSS.complications.name";

/** L7. The GM's list of what the party's failed Exploits have left to play. */
export const complicationsCard: CardKind<{ entries: Complication[] }> = {
  type: "lossComplications",
  schema: () => ({
    entries: list(group<Complication>({ id: text(), actor: text(), name: text(), source: text(), count: count() })),
  }),
  view: (card) => ({
    title: t(TITLE),
    outcome: card.data.entries.length > 0 ? [] : [t("LOSS.complications.none")],
    rows: card.data.entries.map(({ name, source, count: raises }, index) => {
      const isPlayed = movesNamed(card, "play").some(({ value }) => value === index);
      return {
        name: label(name),
        text: t(isPlayed ? "LOSS.complications.played" : "LOSS.complications.due", { source, count: raises }),
      };
    }),
  }),
  offers: ({ data }) =>
    data.entries.flatMap(({ id, actor, name, source }, value) =>
      modelAt(actor, Being)?.bank.some((entry) => entry.id === id)
        ? {
            id: `play:${value}`,
            by: GM,
            label: phrase("LOSS.complications.play", { name, source }),
            icon: "fa-check",
            value,
          }
        : [],
    ),
  effects: (card) =>
    movesNamed(card, "play").flatMap(({ id: key, value }) => {
      const entry = card.data.entries[value];
      return entry ? { key, actor: entry.actor, label: TITLE, changes: [pull("bank", entry.id)] } : [];
    }),
};
