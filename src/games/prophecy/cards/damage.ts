import { sidesOf } from "../../../core/cards/contest.ts";
import { applyOffers, type Blow, blowEffects, blowRows, blows } from "../../../core/cards/damage.ts";
import { asKind, plainDice } from "../../../core/cards/queries.ts";
import type { Card, CardKind, Move } from "../../../core/cards/types.ts";
import { choice, count, integer, list, text } from "../../../core/foundry/fields.ts";
import { label, t } from "../../../core/foundry/i18n.ts";
import { numberInput } from "../../../core/forms/controls.ts";
import { withBonus } from "../../../core/roll.ts";
import { raise } from "../../../core/rules/changes.ts";
import { requireInteger } from "../../../core/rules/checks.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { characteristicLabel, Hero, woundLabel } from "../data/actor.ts";
import { damageFormula } from "../data/items.ts";
import { damage, type DamageFormula, type Hit, injury, ZONES } from "../rules/combat.ts";
import { SIDES } from "../rules/dice.ts";
import { boxToTick, type Wound, WOUNDS } from "../rules/wounds.ts";
import { attackCard, hasDodged, hitOf } from "./attack.ts";
import { dodgeCard } from "./dodge.ts";

export const zoneLabel = (id: string): string => `PROPHECY.zone.${id}`;

const MODIFIER = "PROPHECY.initiative.modifier";

interface DamageData extends Hit {
  name: string;
  formula: DamageFormula;
  strength: number;
  /** The GM's correction. */
  modifier: number;
  armourShare: number[];
  vitalLevels: number;
}

function totalOf({ data, faces }: Card<DamageData>): number {
  return damage(data.formula, data.strength, data.levels, faces) + data.modifier;
}

function blowOn(card: Card<DamageData>, { system }: Actor): Blow {
  if (!(system instanceof Hero)) return { armour: 0, amount: 0 };
  const { armour, damage: amount, wound } = injury(totalOf(card), system.armour.value, card.data.zone, card.data);
  return { armour, amount, data: { box: wound && boxToTick(wound, system.wounds, system.boxes) } };
}

function boxOf(blow: Pick<Move, "data">): Wound | undefined {
  return WOUNDS.find((level) => level === blow.data.box);
}

/** P14. */
export const damageCard: CardKind<DamageData> = {
  type: "prophecyDamage",
  schema: () => ({
    name: text(),
    formula: damageFormula(),
    strength: count(),
    modifier: integer(),
    zone: choice(ZONES),
    levels: count(),
    armourShare: list(count(0, 100)),
    vitalLevels: count(),
  }),
  roll({ formula, strength, levels }) {
    const dice = formula.dice + levels;
    return dice > 0 ? new Roll(withBonus(`${dice}d${SIDES}`, formula.strength * strength + formula.bonus)) : undefined;
  },
  check({ data }) {
    requireInteger("PROPHECY.field.damage.dice", data.formula.dice + data.levels, 0, LIMITS.dice);
  },
  view(card) {
    const { name, formula, strength, zone, modifier } = card.data;
    const force = { label: characteristicLabel("strength"), value: strength };
    return {
      title: t("QUATUOR.damage.title"),
      subtitle: label(name),
      declared: zone === "plain" ? [] : [t(zoneLabel(zone))],
      dice: plainDice(card.faces, SIDES),
      parts: [
        { label: name, value: formula.bonus },
        ...Array.from({ length: formula.strength }, () => force),
        { label: MODIFIER, value: modifier },
      ],
      total: totalOf(card),
      rows: blowRows(card, (blow) => t(woundLabel(boxOf(blow) ?? "none"))),
    };
  },
  offers: (card) => applyOffers(card, (target) => blowOn(card, target)),
  effects: (card) =>
    blowEffects(card, (blow) => {
      const box = boxOf(blow);
      return box ? [raise(`wounds.${box}`, 1)] : [];
    }),
  corrections: () => [numberInput("modifier", MODIFIER, { min: -LIMITS.score, max: LIMITS.score })],
  stale: (card) => blows(card).filter(({ value, data }) => value !== Math.max(totalOf(card) - Number(data.armour), 0)),
  aimed: true,
  stands({ parent, data, slot }) {
    const attack = asKind(parent, attackCard);
    if (!attack) return true;
    const hit = hitOf(attack);
    const isDodged = sidesOf(attack, dodgeCard).some((side) => slot === `damage:${side.uuid}` && hasDodged(side));
    return hit?.zone === data.zone && hit.levels === data.levels && !isDodged;
  },
};
