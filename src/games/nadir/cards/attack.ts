import { addMark, type Card, type CardEffect, cardKind } from "../../../core/engine/index.ts";
import { refuseIf } from "../../../core/rules/index.ts";
import { MARKS } from "../rules/round.ts";
import { attackView } from "./attack-view.ts";
import { type Blow, blowsOf } from "./blows.ts";
import { defenceOffers } from "./defence.ts";
import { damageInput, rollCorrections } from "./inputs.ts";
import { destinyEffects, diceOf, validateRoll } from "./roll-data.ts";
import { whyNoAttack } from "./round-state.ts";
import { ATTACK, type AttackData } from "./types.ts";
import { enduranceOffers, staleWounds, woundEffects, woundOffers } from "./wounding.ts";

function landedBlows(card: Card<AttackData>): Blow[] {
  return blowsOf(card).filter(({ state }) => state === "landed");
}

function actionEffect(card: Card<AttackData>): CardEffect {
  const changes = addMark(card, MARKS.act, card.data.cost, "attack");
  return { key: "action", label: "NADIR.action.attack", changes, paid: true };
}

export const attackCard = cardKind(ATTACK, {
  dice: diceOf,
  canRetarget: true,
  corrections: () => [...rollCorrections(), damageInput],
  staleMoves: (card) => staleWounds(card, landedBlows(card)),

  check({ actor, data }, world) {
    validateRoll(world, actor, data);
    refuseIf(whyNoAttack(world, actor, data.cost));
  },

  view: (card, _world, viewer) => attackView(card, viewer),
  offers: (card, world) => [
    ...defenceOffers(card, world),
    ...woundOffers(card, world, landedBlows(card)),
    ...enduranceOffers(card, world),
  ],
  effects: (card) => [...destinyEffects(card.data), actionEffect(card), ...woundEffects(card)],
});
