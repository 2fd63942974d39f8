/** The experience that the end of an Épisode or of an Aventure offers, on its own card. */
import {
  addExperience,
  type Card,
  type CardEffect,
  GM,
  moveOffer,
  movesOf,
  numberInput,
  type Offer,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { endsWith } from "../rules/time.ts";
import { AWARD, PAYING_PERIODS } from "./moves.ts";
import type { TimeData } from "./types.ts";

/** An Épisode pays one of these, and a finished Aventure as much again. */
const USUAL_AWARDS = [3, 4, 5, 6] as const;

const awardLabel = (period: string): string => `LOSS.award.${period}`;

/** An Aventure ends its last Épisode too, so its card offers both. */
export function awardOffers(card: Card<TimeData>, world: World): Offer[] {
  const heroes = card.targets.map(({ uuid }) => uuid).filter((uuid) => world.actor(uuid)?.isCharacter);
  const awards = movesOf(card, AWARD);
  const due = PAYING_PERIODS.filter(
    (period) => endsWith(period, card.data.period) && !awards.some(({ data }) => data.period === period),
  );
  const options = USUAL_AWARDS.map((value) => ({ value, label: "" }));
  const inputs = {
    initial: { amount: awards.at(-1)?.data.amount ?? USUAL_AWARDS[0] },
    controls: [numberInput("amount", "QUATUOR.grant.award.amount", { min: 1, options, hint: "LOSS.award.hint" })],
  };
  return due.map((period) =>
    moveOffer(AWARD, {
      variant: period,
      by: GM,
      label: phrase(awardLabel(period)),
      icon: "fa-star",
      inputs,
      data: { period, heroes },
    }),
  );
}

export function awardEffects(card: Card): CardEffect[] {
  return movesOf(card, AWARD).flatMap(({ id, data: { period, amount, heroes } }) =>
    heroes.map((uuid) => ({
      key: `${id}:${uuid}`,
      actor: uuid,
      label: "QUATUOR.grant.award.title",
      changes: [addExperience(awardLabel(period), amount)],
    })),
  );
}

export function awardNotes(card: Card): string[] {
  return movesOf(card, AWARD).map(({ data }) =>
    t("LOSS.award.given", { name: awardLabel(data.period), amount: data.amount }),
  );
}
