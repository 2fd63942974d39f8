/** The card on which days pass. All that they do was worked out when it was declared. */
import { count, group, integer, jsonObject, list, text } from "../../rules/fields.ts";
import { type Phrase, phrase, Refusal } from "../../rules/refusal.ts";
import type { ActorRef } from "../actors/actor.ts";
import type { Change } from "../actors/changes.ts";
import { type Card, cardType } from "../cards/card.ts";
import { type CardEffect, type CardKind, cardKind } from "../cards/kind.ts";
import { dialogCall, type Offer } from "../cards/offer.ts";
import { isSlotTaken } from "../cards/queries.ts";
import { ACTOR_REF } from "../cards/stored.ts";
import type { CardRow, CardView } from "../cards/view.ts";
import { requestDialogOf } from "../common-cards/request.ts";
import type { GameLogic } from "../game.ts";
import { displayText, phraseText, t } from "../text.ts";
import type { Outcome } from "./rules.ts";

export interface Line extends Outcome {
  uuid: string;
}

/** The roll that a healer may make, and what its success adds. */
export interface Care {
  healer: ActorRef;
  /** What is rolled, and its name. */
  ref: string;
  label: string;
  difficulty: number;
  lines: Line[];
}

export interface DaysData {
  game: string;
  days: number;
  note: string;
  /** For the targets, and for the NPCs that the days change anything for. */
  lines: Line[];
  /** One or none. */
  care: Care[];
}

const LINES = list(
  group<Line>({ uuid: text(), changes: list(jsonObject<Change>()), facts: list(jsonObject<Phrase>()) }),
);

export const DAYS = cardType<DaysData>("days", {
  game: text(),
  days: count(),
  note: text(),
  lines: LINES,
  care: list(group<Care>({ healer: ACTOR_REF, ref: text(), label: text(), difficulty: integer(), lines: LINES })),
});

const CARE_SLOT = "care";

export function factsText(facts: readonly Phrase[]): string {
  return facts.map(phraseText).join(" · ") || t("QUATUOR.days.nothing");
}

/** Undefined until it is rolled and decided. It is the game's usual test, and is read as a resistance is. */
function careSucceeds({ children }: Card, game: GameLogic | undefined): boolean | undefined {
  const roll = children.find(({ slot }) => slot === CARE_SLOT);
  return roll && !roll.veil ? game?.powers?.hasResisted(roll) : undefined;
}

function factsFor(lines: readonly Line[], uuid: string): Phrase[] {
  return lines.find((line) => line.uuid === uuid)?.facts ?? [];
}

function careRows({ targets }: Card, { healer, lines }: Care, succeeds: boolean | undefined): CardRow[] {
  const name = t("QUATUOR.days.careBy", { name: healer.name });
  if (succeeds === undefined) return [];
  if (!succeeds) return [{ name, text: t("QUATUOR.days.careFailed"), tone: "failure" }];
  const tended = targets.filter(({ uuid }) => factsFor(lines, uuid).length > 0);
  const gains = tended.map((each) =>
    t("QUATUOR.gauge.reset", { name: each.name, facts: factsText(factsFor(lines, each.uuid)) }),
  );
  return [{ name, text: gains.join(" · "), tone: "success" }];
}

function daysView(card: Card<DaysData>, succeeds: boolean | undefined): CardView {
  const { days, note, lines, care } = card.data;
  const rows = card.targets.map(({ uuid, name }) => ({
    name: displayText(name),
    text: factsText(factsFor(lines, uuid)),
  }));
  return {
    title: t("QUATUOR.days.passed", { count: days }),
    subtitle: note,
    rows: [...rows, ...care.flatMap((each) => careRows(card, each, succeeds))],
  };
}

function careOffer({ healer, ref, label, difficulty }: Care, game: GameLogic): Offer {
  return {
    id: CARE_SLOT,
    by: healer.uuid,
    icon: "fa-kit-medical",
    label: phrase("QUATUOR.days.rollCare", { name: label }),
    answer: dialogCall(requestDialogOf(game), { game: game.id, ref, label, difficulty, hidden: false, blind: false }),
  };
}

function effectsOfLines(lines: readonly Line[], label: string, prefix: string): CardEffect[] {
  return lines.map(({ uuid, changes }) => ({ key: `${prefix}:${uuid}`, actor: uuid, label, changes, forLiving: true }));
}

export function daysKind(games: readonly GameLogic[]): CardKind<DaysData> {
  const gameOf = ({ data }: Card<DaysData>): GameLogic | undefined => games.find(({ id }) => id === data.game);
  return cardKind(DAYS, {
    check(card) {
      if (card.actor) throw new Refusal("QUATUOR.refuse.notOffered");
    },
    view: (card) => daysView(card, careSucceeds(card, gameOf(card))),
    offers(card) {
      const game = gameOf(card);
      return game && !isSlotTaken(card, CARE_SLOT) ? card.data.care.map((care) => careOffer(care, game)) : [];
    },
    effects(card) {
      const tended = careSucceeds(card, gameOf(card)) ? card.data.care.flatMap(({ lines }) => lines) : [];
      return [
        ...effectsOfLines(card.data.lines, "QUATUOR.days.title", "rest"),
        ...effectsOfLines(tended, "QUATUOR.days.care", CARE_SLOT),
      ];
    },
  });
}
