import { applyOffers, blowEffects, blowRows, blows } from "../../../core/cards/damage.ts";
import type { Card, CardKind } from "../../../core/cards/types.ts";
import { modelAt } from "../../../core/data/actor-model.ts";
import { count, flag, integer, parts, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { withBonus } from "../../../core/roll.ts";
import { shift } from "../../../core/rules/changes.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { Being, HEALTH } from "../data/actor.ts";
import { sideOf } from "../rules/characteristics.ts";
import { damage, type Damage, damageCharacteristic, WEAPON_DICE } from "../rules/combat.ts";
import { allParts, aspectEffects, aspectMove, aspectNotes, aspectOffers } from "./aspect.ts";
import { victimsOf } from "./attack.ts";
import { modifierInput } from "./test.ts";

export interface DamageData {
  name: string;
  dice: number;
  ranged: boolean;
  score: number;
  parts: Part[];
  modifier: number;
  aspectReturn: number;
}

function damageOf(card: Card<DamageData>, protection = 0): Damage {
  const { dice, score, parts: declared, modifier } = card.data;
  const aspect = aspectMove(card) !== undefined;
  return damage(
    { dice, characteristic: score, modifier: sumOf(declared) - score + modifier, aspect, protection },
    card.faces,
  );
}

export const damageCard: CardKind<DamageData> = {
  type: "chiaroscuroDamage",
  aimed: true,
  schema: () => ({
    name: text(),
    dice: integer(1, WEAPON_DICE.least, WEAPON_DICE.most),
    ranged: flag(),
    score: count(),
    parts: parts(),
    modifier: integer(),
    aspectReturn: count(),
  }),
  roll: (data) => new Roll(withBonus(`${data.dice}d6`, sumOf(data.parts) + data.modifier)),
  view: (card) => ({
    title: t("QUATUOR.damage.title"),
    subtitle: card.data.name,
    dice: card.faces.map((face) => ({ face, sides: 6, look: sideOf(damageCharacteristic(card.data.ranged)) })),
    parts: allParts(card),
    total: damageOf(card).total,
    outcome: aspectNotes(card),
    rows: blowRows(card),
  }),
  offers(card) {
    const { ranged, score } = card.data;
    return [
      ...(blows(card).length > 0 ? [] : aspectOffers(card, sideOf(damageCharacteristic(ranged)), score, "raises")),
      ...applyOffers(card, ({ uuid }) => {
        const armour = Math.max(modelAt(uuid, Being)?.protection.value ?? 0, 0);
        return { armour, amount: damageOf(card, armour).dealt };
      }),
    ];
  },
  effects: (card) => [...aspectEffects(card), ...blowEffects(card, (blow) => [shift(HEALTH, -blow.value)])],
  corrections: () => [modifierInput()],
  stale: (card) => blows(card).filter((blow) => blow.value !== damageOf(card, Number(blow.data.armour)).dealt),
  stands(card) {
    if (!card.parent) return true;
    const victims = victimsOf(card.parent);
    const isVictim = ({ uuid }: { uuid: string }): boolean => victims?.some((victim) => victim.uuid === uuid) ?? false;
    return victims?.length === 0 || (!!victims && card.targets.every(isVictim));
  },
};
