import {
  type Card,
  type CardEffect,
  cardKind,
  itemOf,
  shotEffect,
  usedUp,
  type World,
} from "../../../../core/engine/index.ts";
import { Refusal, refuseIf } from "../../../../core/rules/index.ts";
import { ACTOR } from "../actor.ts";
import { passiveTargets } from "../assemble/attack.ts";
import { attackView } from "./attack-view.ts";
import { type Blow, blowsOf } from "./blows.ts";
import { defenceOffers } from "./defence.ts";
import { damageInput, rollCorrections } from "../inputs.ts";
import { WEAPON } from "../items.ts";
import { diceOf, rollEffects, validateRoll } from "../roll-data.ts";
import { actionMarks, whyNotPlayed, whyNoWeapon } from "./round-state.ts";
import { ATTACK, type AttackData } from "../types.ts";
import { enduranceOffers } from "./compensation.ts";
import { staleWounds, woundEffects, woundOffers } from "./wounding.ts";

function landedBlows(card: Card<AttackData>): Blow[] {
  return blowsOf(card).filter(({ state }) => state === "landed");
}

function requireWeaponInHand(world: World, { actor: uuid, data: { weaponId } }: Card<AttackData>): void {
  if (!weaponId) return;
  const actor = ACTOR.require(world, uuid);
  const weapon = itemOf(actor, weaponId);
  if (!WEAPON.is(weapon)) throw new Refusal("QUATUOR.refuse.itemGone");
  refuseIf(whyNoWeapon(world, actor, weapon));
}

function actionEffect(card: Card<AttackData>): CardEffect {
  const changes = actionMarks(card, "attack", card.data);
  return { key: "action", label: "NADIR.action.attack", changes, paid: true };
}

export const attackCard = cardKind(ATTACK, {
  dice: diceOf,
  opensExchange: true,
  canRetarget: true,
  corrections: () => [...rollCorrections(), damageInput],
  staleMoves: (card) => staleWounds(card, landedBlows(card)),

  retargeted({ data }, added, world) {
    const others = data.passive.filter(({ uuid }) => !added.some((target) => target.uuid === uuid));
    const passive = [...others, ...passiveTargets(world, added, data.surprise)];
    return { passive: passive.map(({ uuid, base }) => ({ uuid, base })) };
  },

  check(card, world) {
    validateRoll(world, card.actor, card.data);
    requireWeaponInHand(world, card);
    refuseIf(whyNotPlayed(world, card.actor, card.data));
  },

  view: (card, _world, viewer) => attackView(card, viewer),
  offers: (card, world) => [
    ...defenceOffers(card, world),
    ...woundOffers(card, world, landedBlows(card)),
    ...enduranceOffers(card, world),
  ],
  effects: (card) => [
    ...rollEffects(card.data),
    { ...usedUp(card.data.damageBonuses), key: "usedOnDamage" },
    actionEffect(card),
    shotEffect(card),
    ...woundEffects(card),
  ],
});
