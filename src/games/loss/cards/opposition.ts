import { answerOffers, sideRows, sidesOf } from "../../../core/cards/contest.ts";
import type { Card, CardKind } from "../../../core/cards/types.ts";
import { flag, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { declareResponse } from "../ui/declare.ts";
import { betrayalEffects, betrayalNotes, betrayalOffers } from "./betrayal.ts";
import { costOf, declarationSchema, declaredView, rolledView } from "./declaration.ts";
import { duelOf } from "./duel.ts";
import { type Exploit, exploitEffects, exploitNotes, exploitOffers, menuOf, picksOn, staleMoves } from "./exploit.ts";
import { responseCard } from "./response.ts";
import { type Stance, stance } from "./stance.ts";

export interface OppositionData extends Stance {
  /** The combat effect that hangs on it, if any. */
  stake: string;
}

/** Those who give way lose without a roll. The others are settled on their own answers. */
function exploitOf(card: Card<OppositionData>): Exploit | undefined {
  const foes = sidesOf(card, responseCard).filter(({ passed }) => passed);
  const { asEffect: earned, stake } = card.data;
  return foes.length > 0 ? { owner: card.actor, foes, earned, menu: menuOf(card.data), stake } : undefined;
}

export const oppositionCard: CardKind<OppositionData> = {
  ...stance,
  type: "lossOpposition",
  schema: () => ({ ...declarationSchema(), bidding: flag(), stake: text() }),
  aimed: true,
  stale: (card) => staleMoves(card, exploitOf(card)),
  stands: ({ data, parent }) => !data.stake || !parent || picksOn(parent).some((effect) => effect === data.stake),

  view(card) {
    const { bidding, stake } = card.data;
    return {
      ...(bidding ? declaredView(card.data) : rolledView(card)),
      subtitle: t(stake ? `LOSS.effect.${stake}.name` : bidding ? "LOSS.opposition.bidding" : "LOSS.opposition.title"),
      rows: sideRows(sidesOf(card, responseCard), ({ answer }) => {
        const duel = answer && duelOf(answer);
        const result = !answer ? "yielded" : duel?.readable ? (duel.winner ?? "open") : "open";
        return { text: t(`LOSS.opposition.result.${result}`) };
      }),
      outcome: [...exploitNotes(card, exploitOf(card)), ...betrayalNotes(card)],
    };
  },

  offers: (card) => [
    ...answerOffers(card, responseCard, phrase("LOSS.opposition.yield"), () => [
      {
        id: "resist",
        label: phrase("LOSS.opposition.resist"),
        icon: "fa-people-arrows",
        draft: (actor, skipDialog) => declareResponse(actor, card, { skipDialog }),
      },
    ]),
    ...exploitOffers(card, exploitOf(card)),
    ...betrayalOffers(card),
  ],

  effects: (card) => [costOf(card), ...exploitEffects(card, exploitOf(card)), ...betrayalEffects(card)],
};
