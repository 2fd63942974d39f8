import { applyOffers, type Blow, blowEffects, blowRows } from "../../../core/cards/damage.ts";
import { movesNamed, plainDice } from "../../../core/cards/queries.ts";
import type { Card, CardKind, MoveOffer } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { choice, count, flag, parts, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { withBonus } from "../../../core/roll.ts";
import { shift } from "../../../core/rules/changes.ts";
import { requireFaces } from "../../../core/rules/checks.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { phrase } from "../../../core/rules/refusal.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { Being } from "../data/actor.ts";
import { damage } from "../rules/attack.ts";
import { type Scale, SCALES } from "../rules/scale.ts";
import { stillHits } from "./attack.ts";
import { aftermathEffects, aftermathNotes, aftermathOffers, woundData, woundText } from "./wounds.ts";

export interface DamageData {
  source: string;
  dice: number;
  parts: Part[];
  scale: Scale;
  /** L18: it harms Détresse, which neither armour nor Échelle changes. */
  distress: boolean;
}

function rolled({ data, faces }: Card<DamageData>): number {
  return damage({ weapon: sumOf(data.parts) }, requireFaces(faces, 10, data.dice)).rolled;
}

function blowOn(card: Card<DamageData>, uuid: string): Blow {
  const target = modelAt(uuid, Being);
  if (!target || card.data.distress) return { armour: 0, amount: rolled(card) };
  const armour = Math.max(0, target.armour.value);
  const { taken } = damage(
    { weapon: sumOf(card.data.parts), armour, from: card.data.scale, to: target.scale },
    card.faces,
  );
  return { armour, amount: taken, data: { ...woundData(target, taken), scaled: card.data.scale !== target.scale } };
}

function blowOffers(card: Card<DamageData>): MoveOffer[] {
  const offers = applyOffers(card, ({ uuid }) => blowOn(card, uuid));
  if (!card.data.distress) return offers;
  return offers.map((offer) => ({ ...offer, label: phrase("LOSS.exploit.shaken", { amount: offer.value ?? 0 }) }));
}

export const damageCard: CardKind<DamageData> = {
  type: "lossDamage",
  schema: () => ({
    source: text(),
    dice: count(1, LIMITS.dice),
    parts: parts(),
    scale: choice(SCALES),
    distress: flag(),
  }),
  roll: (data) => new Roll(withBonus(`${data.dice}d10`, sumOf(data.parts))),
  aimed: true,
  view: (card) => ({
    title: t(card.data.distress ? "LOSS.field.distress" : "QUATUOR.damage.title"),
    subtitle: label(card.data.source),
    dice: plainDice(card.faces, 10),
    parts: card.data.parts,
    total: rolled(card),
    rows: blowRows(card, ({ data }) =>
      [data.scaled && t("LOSS.card.scaled"), woundText(data)].filter(Boolean).join(" · "),
    ),
    outcome: aftermathNotes(card),
  }),
  offers: (card) => [...blowOffers(card), ...aftermathOffers(card)],
  effects: (card) => [
    ...blowEffects(card, ({ value }) => [card.data.distress ? shift("distress", -value) : shift("wounds", value)]),
    ...aftermathEffects(card),
  ],
  stands: ({ parent, data, targets }) =>
    !parent || (data.distress ? movesNamed(parent, "pick").length > 0 : stillHits(parent, targets)),
};
