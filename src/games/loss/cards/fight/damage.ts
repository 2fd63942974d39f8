import {
  type ActorState,
  applyOffers,
  asCard,
  type Card,
  cardKind,
  damageEffects,
  damageRows,
  type DamageTaken,
  displayText,
  hasMove,
  type Move,
  type MoveOffer,
  movesOf,
  numberInput,
  plainDice,
  t,
  type Viewer,
  type World,
} from "../../../../core/engine/index.ts";
import { type Part, phrase, requireFaces, sum, sumOf } from "../../../../core/rules/index.ts";
import { damageFrom } from "../../rules/attack.ts";
import type { Scale } from "../../rules/scale.ts";
import { ACTOR, change } from "../actor.ts";
import { usedEffects } from "../declaration.ts";
import { stillHits } from "./exchange.ts";
import { AMOUNT_LABEL } from "./hazard.ts";
import { scaleLabel, woundLabel } from "../labels.ts";
import { type AppliedWounds, APPLY, PICK } from "../moves.ts";
import { ATTACK, CASTING, DAMAGE, type DamageData } from "../types.ts";
import { aftermathOffers, deathLabel, denialEffects, denialNotes, sheetDenialNotes, woundResultOf } from "./wounds.ts";

function diceTotal({ data, faces }: Card<DamageData>): number {
  return sum(requireFaces(faces, 10, data.dice));
}

function partsOf({ parts, amount }: DamageData): Part[] {
  return amount > 0 ? [...parts, { label: AMOUNT_LABEL, value: amount }] : parts;
}

/** The Chant harms at the Échelle that it was sung at. */
function scaleOf({ data, parent }: Card<DamageData>): Scale {
  return asCard(parent, CASTING)?.data.scale ?? data.scale;
}

function totalOf(card: Card<DamageData>): number {
  return damageFrom({ weapon: sumOf(partsOf(card.data)) }, diceTotal(card)).rolled;
}

function damageTo(card: Card<DamageData>, target: ActorState): DamageTaken<AppliedWounds> {
  const { distress, hazard, ignoresArmour } = card.data;
  if (distress || !ACTOR.is(target)) return { amount: totalOf(card), data: { armour: 0 } };
  const armour = ignoresArmour ? 0 : Math.max(0, target.armour.value);
  const from = hazard ? target.scale : scaleOf(card);
  const { taken } = damageFrom({ weapon: sumOf(partsOf(card.data)), armour, from, to: target.scale }, diceTotal(card));
  return { amount: taken, data: { state: woundResultOf(target, taken), scaled: from !== target.scale, armour } };
}

function damageOffers(card: Card<DamageData>, world: World): MoveOffer[] {
  const offers = applyOffers(world, card, APPLY, (target) => damageTo(card, target));
  if (!card.data.distress) return offers;
  return offers.map((offer) => ({ ...offer, label: phrase("LOSS.exploit.shaken", { amount: offer.value ?? 0 }) }));
}

function detailOf(card: Card, { by, data }: Move<AppliedWounds>, viewer: Viewer): string {
  const details: string[] = [];
  if (data.scaled) details.push(t("LOSS.card.scaled"));
  if (data.state && viewer.seesScores(by)) {
    details.push(t(data.state === "dead" ? deathLabel(card, by) : woundLabel(data.state)));
  }
  return details.join(" · ");
}

/** Why a target may take something else than the total less its armour. */
function termsOf(card: Card<DamageData>): string[] {
  const scale = scaleOf(card);
  const terms: string[] = [];
  if (scale !== "human") terms.push(t("LOSS.card.atScale", { name: scaleLabel(scale) }));
  if (card.data.ignoresArmour) terms.push(t("LOSS.hazard.ignoresArmour"));
  return terms;
}

/** What was applied before the GM corrected the amount. */
function staleWounds(card: Card<DamageData>): Move<AppliedWounds>[] {
  if (!card.data.hazard) return [];
  return movesOf(card, APPLY).filter(({ value, data }) => value !== Math.max(0, totalOf(card) - data.armour));
}

export const damageCard = cardKind(DAMAGE, {
  dice: (data) => (data.dice > 0 ? { count: data.dice, sides: 10, bonus: sumOf(partsOf(data)) } : undefined),
  canRetarget: true,
  corrections: ({ data }) => (data.hazard ? [numberInput("amount", AMOUNT_LABEL, { min: 0 })] : []),
  staleMoves: staleWounds,

  view: (card, world, viewer) => ({
    title: t(card.data.distress ? "LOSS.field.distress" : "QUATUOR.damage.title"),
    subtitle: displayText(card.data.source),
    declared: termsOf(card),
    dice: plainDice(card.faces, 10),
    parts: partsOf(card.data),
    total: totalOf(card),
    rows: damageRows(card, viewer, APPLY, (applied) => detailOf(card, applied, viewer)),
    outcome: [...denialNotes(card, viewer), ...sheetDenialNotes(card, world, viewer)],
  }),

  offers: (card, world) => [...damageOffers(card, world), ...aftermathOffers(card, world)],

  effects: (card) => [
    usedEffects(card.data),
    ...damageEffects(card, APPLY, ({ value }) => [
      card.data.distress ? change.shift("distress", -value) : change.shift("wounds", value),
    ]),
    ...denialEffects(card),
  ],

  stillStands({ parent, data, targets }) {
    if (!parent) return true;
    if (data.distress) return hasMove(parent, PICK);
    // A power's card says for itself whether its damage stands.
    return !asCard(parent, ATTACK) || stillHits(parent, targets);
  },
});
