import {
  addMark,
  applyOffers,
  type Card,
  type CardEffect,
  cardKind,
  damageEffects,
  dialogCall,
  isSlotTaken,
  type Move,
  movesOf,
  type Offer,
  type World,
} from "../../../core/engine/index.ts";
import { phrase, refuseIf } from "../../../core/rules/index.ts";
import { levelsDealt } from "../rules/defence.ts";
import { HOUSE } from "../rules/house.ts";
import { MARKS } from "../rules/round.ts";
import { whyNoCompensation } from "../rules/wounds.ts";
import { ACTOR, change } from "./actor.ts";
import { attackView } from "./attack-view.ts";
import { type Blow, blowsOf } from "./blows.ts";
import { defenceOffers } from "./defence.ts";
import { damageInput, rollCorrections } from "./inputs.ts";
import { destinyEffects, diceOf, validateRoll } from "./roll-data.ts";
import { whyNoAttack } from "./round-state.ts";
import { type AppliedBlow, APPLY, ATTACK, type AttackData, ENDURANCE_DIALOG } from "./types.ts";

function landedBlows(card: Card<AttackData>): Blow[] {
  return blowsOf(card).filter(({ state }) => state === "landed");
}

/** Wounds that a correction has turned into a miss, or into another number of levels. */
function staleWounds(card: Card<AttackData>): Move<AppliedBlow>[] {
  const hit = landedBlows(card).map(({ uuid }) => uuid);
  return movesOf(card, APPLY).filter(({ by, data }) => !hit.includes(by) || data.damage !== card.data.damage);
}

function woundOffers(card: Card<AttackData>, world: World): Offer[] {
  const { damage } = card.data;
  const offers = applyOffers(world, { ...card, targets: landedBlows(card) }, APPLY, (target) => {
    const armour = ACTOR.is(target) ? target.protection : 0;
    return { amount: levelsDealt(damage, armour), data: { damage, armour } };
  });
  return offers.map((offer) => ({ ...offer, label: phrase("NADIR.card.wound", { count: offer.value ?? 0 }) }));
}

/** One Endurance test at a time, for each level that this attack dealt. */
function enduranceOffers(card: Card<AttackData>, world: World): Offer[] {
  return movesOf(card, APPLY).flatMap(({ by, value: levels }) => {
    const actor = ACTOR.find(world, by);
    if (!actor || actor.hasSuccumbed || whyNoCompensation(actor.wounds, world.house(HOUSE))) return [];
    const slots = Array.from({ length: levels }, (_, level) => `endure:${level}:${by}`);
    const id = slots.find((slot) => !isSlotTaken(card, slot));
    if (!id) return [];
    const answer = dialogCall(ENDURANCE_DIALOG, {});
    return [{ id, by, label: phrase("NADIR.card.endure"), icon: "fa-heart-pulse", answer }];
  });
}

function actionEffect(card: Card<AttackData>): CardEffect {
  const changes = addMark(card, MARKS.act, card.data.cost, "attack");
  return { key: "action", label: "NADIR.action.attack", changes, paid: true };
}

function woundEffects(card: Card<AttackData>): CardEffect[] {
  return damageEffects(card, APPLY, ({ value: levels }) => (levels > 0 ? [change.shift("wounds.open", levels)] : []));
}

export const attackCard = cardKind(ATTACK, {
  dice: diceOf,
  canRetarget: true,
  corrections: () => [...rollCorrections(), damageInput],
  staleMoves: staleWounds,

  check({ actor, data }, world) {
    validateRoll(world, actor, data);
    refuseIf(whyNoAttack(world, actor, data.cost));
  },

  view: (card, _world, viewer) => attackView(card, viewer),
  offers: (card, world) => [
    ...defenceOffers(card, world),
    ...woundOffers(card, world),
    ...enduranceOffers(card, world),
  ],
  effects: (card) => [...destinyEffects(card.data), actionEffect(card), ...woundEffects(card)],
});
