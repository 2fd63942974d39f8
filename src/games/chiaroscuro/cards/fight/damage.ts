import {
  type ActorState,
  applyOffers,
  asCard,
  type Card,
  type CardEffect,
  cardKind,
  type CardRow,
  concedeOffer,
  damageEffects,
  damageRows,
  hasConceded,
  hasMove,
  movesOf,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { phrase } from "../../../../core/rules/index.ts";
import { type Side, sideOf } from "../../rules/characteristics.ts";
import { type Blow, damage, type Damage, damageCharacteristic } from "../../rules/combat.ts";
import { condition } from "../../rules/vitality.ts";
import { ACTOR, change, HEALTH } from "../actor.ts";
import {
  allParts,
  aspectNotes,
  aspectOffers,
  aspectSummary,
  awaitedSpends,
  declaredSum,
  hasAspect,
  rollEffects,
} from "../aspect.ts";
import { modifierInput } from "../inputs.ts";
import { stateLabel } from "../labels.ts";
import { APPLY, ASPECT } from "../moves.ts";
import { ATTACK, DAMAGE, type DamageData } from "../types.ts";
import { victimsOf } from "./contest.ts";

export function blowOf(data: DamageData): Blow {
  return { dice: data.dice, characteristic: data.score, modifier: declaredSum(data) - data.score };
}

function damageOf(card: Card<DamageData>, protection = 0): Damage {
  return damage({ ...blowOf(card.data), aspect: hasMove(card, ASPECT), protection }, card.faces);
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

/** The state that losing this much Vitalité brings a target down to. */
export function fallOf(target: ActorState, amount: number): "" | "coma" | "dead" {
  if (!ACTOR.is(target)) return "";
  const state = condition(Math.floor(target.health.value - amount));
  return state !== target.state && (state === "coma" || state === "dead") ? state : "";
}

export function vitalityRows(card: Card, viewer: Viewer): CardRow[] {
  return damageRows(card, viewer, APPLY, ({ data }) => data.fall && t(stateLabel(data.fall)));
}

export function vitalityLosses(card: Card): CardEffect[] {
  return damageEffects(card, APPLY, (applied) => [change.shift(HEALTH, -applied.value)]);
}

export const damageCard = cardKind(DAMAGE, {
  canRetarget: true,
  dice: (data) => ({ count: data.dice, sides: 6, bonus: declaredSum(data) }),
  view: (card, _world, viewer) => ({
    title: t("QUATUOR.damage.title"),
    subtitle: card.data.name,
    dice: card.faces.map((face) => ({ face, sides: 6, look: aspectSideOf(card.data) })),
    parts: allParts(card),
    total: damageOf(card).total,
    outcome: aspectNotes(card),
    rows: vitalityRows(card, viewer),
    summary: aspectSummary(card),
  }),
  offers(card, world) {
    const applies = applyOffers(world, card, APPLY, (target) => {
      const armour = armourOf(target);
      const amount = damageOf(card, armour).dealt;
      return { amount, data: { armour, fall: fallOf(target, amount) } };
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
  effects: (card) => [...rollEffects(card), ...vitalityLosses(card)],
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
