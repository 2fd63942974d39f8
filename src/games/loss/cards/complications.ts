import { type Card, cardKind, displayText, GM, moveOffer, movesOf, t, type World } from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { ACTOR, change } from "./actor.ts";
import { PLAY } from "./moves.ts";
import { type Complication, COMPLICATIONS } from "./types.ts";

const TITLE = "LOSS.complications.name";

function isStillDue(world: World, { actor, id }: Complication): boolean {
  return ACTOR.find(world, actor)?.bank.some((entry) => entry.id === id) ?? false;
}

function isPlayed(card: Card, index: number): boolean {
  return movesOf(card, PLAY).some(({ value }) => value === index);
}

/** The GM's list of what the party's failed Exploits have left to play. */
export const complicationsCard = cardKind(COMPLICATIONS, {
  view: (card) => ({
    title: t(TITLE),
    outcome: card.data.entries.length > 0 ? [] : [t("LOSS.complications.none")],
    rows: card.data.entries.map(({ name, source, count }, index) => ({
      name: displayText(name),
      text: t(isPlayed(card, index) ? "LOSS.complications.played" : "LOSS.complications.due", { source, count }),
    })),
  }),

  offers: ({ data }, world) =>
    data.entries.flatMap((entry, index) => {
      if (!isStillDue(world, entry)) return [];
      const label = phrase("LOSS.complications.play", { name: entry.name, source: entry.source });
      return [moveOffer(PLAY, { variant: String(index), by: GM, label, icon: "fa-check", value: index })];
    }),

  effects: (card) =>
    movesOf(card, PLAY).flatMap(({ id, value }) => {
      const entry = card.data.entries[value];
      return entry ? [{ key: id, actor: entry.actor, label: TITLE, changes: [change.pull("bank", entry.id)] }] : [];
    }),
});
