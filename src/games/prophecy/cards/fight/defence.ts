import {
  asCard,
  type Card,
  cardKind,
  dialogCall,
  hasConceded,
  hasMove,
  isSlotTaken,
  moveOffer,
  type Offer,
  t,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { earnsRiposte } from "../../rules/combat.ts";
import { MARKS } from "../../rules/turns.ts";
import {
  awaitedLuckOffers,
  baseTestCorrections,
  baseTestEffects,
  baseTestOffers,
  baseTestStaleMoves,
  baseTestView,
  canBeSavedByLuck,
  checkBaseTest,
  levelsOn,
  testOf,
} from "../base-test.ts";
import { testDice } from "../dice.ts";
import { FORGO } from "../moves.ts";
import { isStanding } from "./turns.ts";
import { ATTACK, damageSlot, DODGE, type DodgeData, RIPOSTE_DIALOG, RIPOSTE_SLOT } from "../types.ts";

export function hasRiposte(dodge: Card<DodgeData>): boolean {
  const attack = asCard(dodge.parent, ATTACK);
  return earnsRiposte(levelsOn(dodge), attack ? levelsOn(attack) : dodge.data.attackLevels);
}

/** Accepting the result, or damage already rolled, ends the dodger's say. */
export function isClosed(dodge: Card): boolean {
  const isDamageRolled = dodge.parent !== undefined && isSlotTaken(dodge.parent, damageSlot(dodge.actor));
  return isDamageRolled || hasConceded(dodge, dodge.actor);
}

function riposteOffers(world: World, dodge: Card<DodgeData>): Offer[] {
  const attack = dodge.parent;
  if (!attack || !hasRiposte(dodge) || isSlotTaken(dodge, RIPOSTE_SLOT) || hasMove(dodge, FORGO)) return [];
  const answer = dialogCall(RIPOSTE_DIALOG, { attacker: { uuid: attack.actor, name: attack.name } });
  const riposte = { id: RIPOSTE_SLOT, icon: "fa-reply", label: phrase("PROPHECY.dodge.riposte"), answer };
  // Nobody waits for a riposte once either side is out of the fight.
  if (!isStanding(world, dodge.actor) || !isStanding(world, attack.actor)) return [riposte];
  return [
    { ...riposte, awaited: "answer" },
    moveOffer(FORGO, { icon: "fa-forward", label: phrase("PROPHECY.dodge.forgo"), awaited: "answer", declines: true }),
  ];
}

function riposteNotes(dodge: Card<DodgeData>): string[] {
  if (!hasRiposte(dodge)) return [];
  return [t(hasMove(dodge, FORGO) ? "PROPHECY.dodge.forgone" : "PROPHECY.dodge.earned")];
}

export const dodgeCard = cardKind(DODGE, {
  dice: (data) => testDice(testOf(data), data),
  check: checkBaseTest,
  view(card, world, viewer) {
    const attack = card.parent;
    // A riposte would tell how well a secret attack went.
    const knowsAttack = !attack || viewer.knowsOutcome(attack);
    const notes = knowsAttack ? riposteNotes(card) : [];
    return {
      ...baseTestView(card, world, viewer, notes, card.data.parriesWith ? [card.data.parriesWith] : []),
      subtitle: attack && t("PROPHECY.attack.against", { name: attack.name }),
    };
  },
  offers(card, world) {
    const isOpen = !isClosed(card);
    if (isOpen && canBeSavedByLuck(world, card)) return awaitedLuckOffers(card, world);
    return [...riposteOffers(world, card), ...baseTestOffers(card, world, isOpen)];
  },
  effects: (card) => baseTestEffects(card, card.data.parriesWith ? MARKS.parry : MARKS.dodge),
  corrections: baseTestCorrections,
  staleMoves: baseTestStaleMoves,
});
