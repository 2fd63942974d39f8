import { concedeOffer, hasConceded } from "../../../core/cards/contest.ts";
import { asKind, childIn } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Offer } from "../../../core/cards/types.ts";
import { count } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { earnsRiposte } from "../rules/combat.ts";
import { MARKS } from "../rules/turns.ts";
import { declareRiposte } from "../ui/combat-dialogs.ts";
import { attackCard } from "./attack.ts";
import { canAffordLuck } from "./pools.ts";
import {
  checkTrial,
  outcomeOf,
  trialCorrections,
  type TrialData,
  trialEffects,
  trialOffers,
  trialRoll,
  trialSchema,
  trialStale,
  trialView,
} from "./trial.ts";

export interface DodgeData extends TrialData {
  /** The attack's NR, for when its card is deleted. */
  attackLevels: number;
}

export function hasRiposte(card: Card): boolean {
  const dodge = asKind(card, dodgeCard);
  if (!dodge) return false;
  const attack = asKind(dodge.parent, attackCard);
  const attackLevels = attack ? outcomeOf(attack)?.levels : dodge.data.attackLevels;
  return earnsRiposte(outcomeOf(dodge)?.levels ?? 0, attackLevels ?? 0);
}

/** Whether a Tendance to keep or a spend of Chance could yet save the dodger. */
export function mayStillDodge(card: Card<DodgeData>): boolean {
  const outcome = outcomeOf(card);
  return !outcome || (!outcome.success && canAffordLuck(card, card, outcome.shortfall));
}

function riposteOffers(card: Card<DodgeData>): Offer[] {
  const { parent } = card;
  if (!parent || !hasRiposte(card) || childIn(card, "riposte", attackCard)) return [];
  const attacker = { uuid: parent.actor, name: parent.name };
  const label = phrase("PROPHECY.dodge.riposte");
  return [
    {
      id: "riposte",
      icon: "fa-reply",
      label,
      answer: attackCard,
      draft: (actor, skip) => declareRiposte(actor, attacker, skip),
    },
  ];
}

/** P10. */
export const dodgeCard: CardKind<DodgeData> = {
  type: "prophecyDodge",
  schema: () => ({ ...trialSchema(), attackLevels: count() }),
  roll: trialRoll,
  check: checkTrial,
  view: (card) => ({
    ...trialView(card, (card.parent?.readable ?? true) && hasRiposte(card) ? [t("PROPHECY.dodge.earned")] : []),
    subtitle: card.parent && t("PROPHECY.attack.against", { name: card.parent.name }),
  }),
  offers(card) {
    const isOpen =
      !hasConceded(card, card.actor) && !card.parent?.children.some(({ slot }) => slot === `damage:${card.actor}`);
    const concede = isOpen && outcomeOf(card) && mayStillDodge(card) ? [concedeOffer(card.actor)] : [];
    return [...riposteOffers(card), ...trialOffers(card, isOpen), ...concede];
  },
  effects: (card) => trialEffects(card, MARKS.dodge),
  corrections: trialCorrections,
  stale: trialStale,
};
