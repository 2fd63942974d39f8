import {
  type ActorState,
  applyOffers,
  asCard,
  type Card,
  type CardEffect,
  cardKind,
  concedeOffer,
  damageEffects,
  damageRows,
  hasConceded,
  hasMove,
  movesOf,
  t,
  type World,
} from "../../../core/engine/index.ts";
import { phrase, sumOf } from "../../../core/rules/index.ts";
import { type Side, sideOf } from "../rules/characteristics.ts";
import { damage, type Damage, damageCharacteristic } from "../rules/combat.ts";
import { ACTOR, change, HEALTH } from "./actor.ts";
import { allParts, aspectEffects, aspectNotes, aspectOffers, awaitedSpends, hasAspect } from "./aspect.ts";
import { victimsOf } from "./contest.ts";
import { modifierInput } from "./inputs.ts";
import { APPLY, ASPECT, ATTACK, DAMAGE, type DamageData } from "./types.ts";

function damageOf(card: Card<DamageData>, protection = 0): Damage {
  const { dice, score, parts } = card.data;
  const modifier = sumOf(parts) - score + card.data.modifier;
  return damage({ dice, characteristic: score, modifier, aspect: hasMove(card, ASPECT), protection }, card.faces);
}

function aspectSideOf({ ranged }: DamageData): Side {
  return sideOf(damageCharacteristic(ranged));
}

/** Whether the attacker has yet to choose between a point of Aspect and the damage as it fell. */
function mayStillDouble(world: World, card: Card<DamageData>): boolean {
  if (card.veil || card.targets.length === 0 || card.data.score === 0 || hasMove(card, ASPECT)) return false;
  return hasAspect(world, card.actor, aspectSideOf(card.data)) && !world.actor(card.actor)?.incapacity();
}

export function armourOf(target: ActorState): number {
  return ACTOR.is(target) ? Math.max(target.protection.value, 0) : 0;
}

export function vitalityLosses(card: Card): CardEffect[] {
  return damageEffects(card, APPLY, (applied) => [change.shift(HEALTH, -applied.value)]);
}

export const damageCard = cardKind(DAMAGE, {
  canRetarget: true,
  dice: (data) => ({ count: data.dice, sides: 6, bonus: sumOf(data.parts) + data.modifier }),
  view: (card, _world, viewer) => ({
    title: t("QUATUOR.damage.title"),
    subtitle: card.data.name,
    dice: card.faces.map((face) => ({ face, sides: 6, look: aspectSideOf(card.data) })),
    parts: allParts(card),
    total: damageOf(card).total,
    outcome: aspectNotes(card),
    rows: damageRows(card, viewer, APPLY),
  }),
  offers(card, world) {
    const applies = applyOffers(world, card, APPLY, (target) => {
      const armour = armourOf(target);
      return { amount: damageOf(card, armour).dealt, data: { armour } };
    });
    // Once a target has taken the damage, it is too late to double it.
    if (hasMove(card, APPLY) || hasConceded(card, card.actor)) return applies;
    const spends = aspectOffers(world, card, {
      side: aspectSideOf(card.data),
      gain: card.data.score,
      verdict: "raises",
    });
    if (!mayStillDouble(world, card)) return [...spends, ...applies];
    const keep = { ...concedeOffer(card.actor), label: phrase("CHIAROSCURO.attack.keepDamage"), icon: "fa-check" };
    return [...awaitedSpends(spends), keep, ...applies.map((apply) => ({ ...apply, awaited: undefined }))];
  },
  effects: (card) => [...aspectEffects(card), ...vitalityLosses(card)],
  corrections: () => [modifierInput()],
  staleMoves: (card) => movesOf(card, APPLY).filter(({ value, data }) => value !== damageOf(card, data.armour).dealt),
  stillStands(card) {
    const attack = asCard(card.parent, ATTACK);
    if (!attack) return true;
    const victims = victimsOf(attack);
    if (!victims) return false;
    // An attack that was aimed at nobody lets the damage pick its own targets.
    if (victims.length === 0) return true;
    return card.targets.every((target) => victims.some(({ uuid }) => uuid === target.uuid));
  },
});
