/** How much of a posted card one viewer is shown. Who is sent the card at all is decided in `writes/audience.ts`. */
import { displayText, phraseText, t } from "../text.ts";
import { worldOfCard } from "../turns/encounters.ts";
import type { World } from "../world.ts";
import type { Card } from "./card.ts";
import { offersFor, showsNoDice } from "./eligibility.ts";
import type { Offer } from "./offer.ts";
import { knowsOfBlindRoll } from "./readers.ts";
import type { CardWithKind } from "./stored.ts";
import type { CardView } from "./view.ts";
import type { Viewer } from "./viewer.ts";

/**
 * - `nothing`: someone else's private card.
 * - `title`: what was rolled, but neither the dice nor how it went.
 * - `roll`: the dice and the total, but neither the difficulty nor the outcome.
 * - `everything`: all but the scores of NPCs.
 */
export type Disclosure = "nothing" | "title" | "roll" | "everything";

export function disclosureOf(world: World, card: CardWithKind, viewer: Viewer): Disclosure {
  if (viewer.knowsOutcome(card)) return "everything";
  if (viewer.isAddressed(card)) return card.veil === "difficulty" ? "roll" : "title";
  return knowsOfBlindRoll(world, card, viewer.user) ? "title" : "nothing";
}

/** Takes out an NPC's bonuses and the warnings about its sheet, and a difficulty that is drawn from an NPC's scores. */
function withoutSecretScores(card: Card, view: CardView, viewer: Viewer): CardView {
  const hidesParts = card.npc && !viewer.seesScores(card.actor);
  const targetOwner = view.target?.private;
  const hidesTarget = targetOwner !== undefined && !viewer.seesScores(targetOwner);
  return {
    ...view,
    parts: hidesParts ? [] : view.parts,
    notices: hidesParts ? [] : view.notices,
    target: hidesTarget ? undefined : view.target,
  };
}

/** The effects that a passing of time has ended and the gauges that it has moved, on those whose sheet the viewer may know. */
function withLapses(card: CardWithKind, view: CardView, viewer: Viewer): CardView {
  const lapses = card.message.stored.lapses.filter(({ uuid }) => viewer.seesScores(uuid));
  const notes = lapses
    .filter(({ names }) => names.length > 0)
    .map(({ name, names }) =>
      t("QUATUOR.effects.lapsed", { name, count: names.length, names: names.map(displayText).join(", ") }),
    );
  for (const { name, facts } of lapses) {
    if (facts.length === 0) continue;
    notes.push(t("QUATUOR.gauge.reset", { name, facts: facts.map(phraseText).join(", ") }));
  }
  return notes.length > 0 ? { ...view, outcome: [...(view.outcome ?? []), ...notes] } : view;
}

/** What the card says to this viewer. Each secret level lists what it keeps, so a new field is hidden by default. */
export function disclosedView(world: World, card: CardWithKind, viewer: Viewer): CardView {
  const disclosure = disclosureOf(world, card, viewer);
  if (disclosure === "nothing") return { title: t("QUATUOR.card.private") };

  const whole = withLapses(card, card.kind.view(card, worldOfCard(world, card), viewer), viewer);
  const view = withoutSecretScores(card, { ...whole, notices: card.message.stored.notices.map(phraseText) }, viewer);
  const { title, subtitle, declared, notices, dice, parts, total } = view;
  switch (disclosure) {
    case "title":
      return { title, subtitle };
    case "roll":
      return { title, subtitle, declared, notices, dice, parts, total };
    case "everything":
      return view;
  }
}

/** The buttons drawn for this viewer. Even a GM gets none on a card that was not sent to them. */
export function disclosedOffers(world: World, card: CardWithKind, viewer: Viewer): Offer[] {
  if (disclosureOf(world, card, viewer) === "nothing") return [];
  const offers = offersFor(world, card, viewer.user);
  if (viewer.isAddressed(card)) return offers;
  return offers.filter(showsNoDice);
}
