import {
  type AnswerOffer,
  asCard,
  type Card,
  cardKind,
  concedeOffer,
  dialogCall,
  hasConceded,
  isSlotTaken,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase } from "../../../core/rules/index.ts";
import { earnsRiposte } from "../rules/combat.ts";
import { MARKS } from "../rules/turns.ts";
import {
  baseTestCorrections,
  baseTestEffects,
  baseTestOffers,
  baseTestStaleMoves,
  baseTestView,
  checkBaseTest,
  levelsOn,
  outcomeOf,
  testOf,
} from "./base-test.ts";
import { testDice } from "./dice.ts";
import { whyNoLuck } from "./pools.ts";
import { ATTACK, damageSlot, DODGE, type DodgeData, RIPOSTE_DIALOG, RIPOSTE_SLOT } from "./types.ts";

export function hasRiposte(dodge: Card<DodgeData>): boolean {
  const attack = asCard(dodge.parent, ATTACK);
  return earnsRiposte(levelsOn(dodge), attack ? levelsOn(attack) : dodge.data.attackLevels);
}

/** Whether the dodge has failed by no more than its Chance could make up. */
export function canBeSavedByLuck(world: World, dodge: Card<DodgeData>): boolean {
  const outcome = outcomeOf(dodge);
  return outcome?.success === false && !whyNoLuck(world, dodge, outcome);
}

/** Accepting the result, or damage already rolled, ends the dodger's say. */
function isClosed(dodge: Card): boolean {
  const isDamageRolled = dodge.parent !== undefined && isSlotTaken(dodge.parent, damageSlot(dodge.actor));
  return isDamageRolled || hasConceded(dodge, dodge.actor);
}

function riposteOffers(dodge: Card<DodgeData>): AnswerOffer[] {
  const attack = dodge.parent;
  if (!attack || !hasRiposte(dodge) || isSlotTaken(dodge, RIPOSTE_SLOT)) return [];
  const answer = dialogCall(RIPOSTE_DIALOG, { attacker: { uuid: attack.actor, name: attack.name } });
  return [{ id: RIPOSTE_SLOT, icon: "fa-reply", label: phrase("PROPHECY.dodge.riposte"), answer }];
}

export const dodgeCard = cardKind(DODGE, {
  dice: (data) => testDice(testOf(data), data),
  check: checkBaseTest,
  view(card, _world, viewer) {
    const attack = card.parent;
    // A riposte would tell how well a secret attack went.
    const knowsAttack = !attack || viewer.knowsOutcome(attack);
    const notes = knowsAttack && hasRiposte(card) ? [t("PROPHECY.dodge.earned")] : [];
    return {
      ...baseTestView(card, viewer, notes),
      subtitle: attack && t("PROPHECY.attack.against", { name: attack.name }),
    };
  },
  offers(card, world) {
    const isOpen = !isClosed(card);
    const concessions = isOpen && canBeSavedByLuck(world, card) ? [concedeOffer(card.actor)] : [];
    return [...riposteOffers(card), ...baseTestOffers(card, world, isOpen), ...concessions];
  },
  effects: (card) => baseTestEffects(card, MARKS.dodge),
  corrections: baseTestCorrections,
  staleMoves: baseTestStaleMoves,
});
