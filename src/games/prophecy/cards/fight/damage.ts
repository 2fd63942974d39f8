import {
  type ActorState,
  applyOffers,
  asCard,
  type Card,
  type CardEffect,
  cardKind,
  damageEffects,
  damageRows,
  type DamageTaken,
  displayText,
  movesOf,
  plainDice,
  respondentsOf,
  t,
  usedUp,
} from "../../../../core/engine/index.ts";
import { LIMITS, type Part, requireInteger, sumOf } from "../../../../core/rules/index.ts";
import { armourAgainst } from "../../rules/arms.ts";
import { damage, flatDamage, injury, levelsAddedIn } from "../../rules/combat.ts";
import { SIDES } from "../../rules/dice.ts";
import { boxToTick, levelsSpilled, type Wound, woundOf } from "../../rules/wounds.ts";
import { ACTOR, change } from "../actor.ts";
import { modifierInput } from "../inputs.ts";
import { armourEffectLabel, characteristicLabel, woundLabel, zoneLabel } from "../labels.ts";
import { APPLY } from "../moves.ts";
import { ATTACK, DAMAGE, type DamageData, damageSlot, DODGE } from "../types.ts";
import { hasDodged, hitOf } from "./attack.ts";

const MODIFIER_LABEL = "PROPHECY.initiative.modifier";

function totalOf({ data, faces }: Card<DamageData>): number {
  return damage(data.formula, data.strength, data.levels, faces) + sumOf(data.bonuses.parts) + data.modifier;
}

function damageParts({ name, formula, strength, strengthEffects, bonuses, modifier }: DamageData): Part[] {
  const strengthPart = { label: characteristicLabel("strength"), value: strength - sumOf(strengthEffects) };
  return [
    { label: name, value: formula.bonus },
    ...Array.from({ length: formula.strength }, () => strengthPart),
    ...strengthEffects.map(({ label, value }) => ({ label, value: value * formula.strength })),
    ...bonuses.parts,
    { label: MODIFIER_LABEL, value: modifier },
  ];
}

function damageTo(
  card: Card<DamageData>,
  target: ActorState,
): DamageTaken<{ armour: number; box: Wound | null }> | undefined {
  if (!ACTOR.is(target)) return undefined;
  const worn = card.data.ignoresArmour ? 0 : armourAgainst(card.data.armourEffect, target.armour.value);
  const { armour, damage: amount, wound } = injury(totalOf(card), worn, card.data.zone, card.data);
  return { amount, data: { armour, box: wound && boxToTick(wound, target.wounds, target.boxes) } };
}

/** A wound that spilled depends on the full levels that it went past. */
function spillEffects(card: Card<DamageData>): CardEffect[] {
  return movesOf(card, APPLY).map(({ id, by, value, data }) => {
    const wound = woundOf(value, levelsAddedIn(card.data.zone, card.data));
    const fullLevels = wound && data.box ? levelsSpilled(wound, data.box) : [];
    const changes = fullLevels.map((level) => change.relyOn(`wounds.${level}`));
    return { key: `spill:${id}`, actor: by, label: "PROPHECY.damage.spill", changes };
  });
}

function declaredNotes({ zone, ignoresArmour, armourEffect }: DamageData): string[] {
  if (ignoresArmour) return [t("QUATUOR.hazard.ignoresArmour")];
  const notes = zone === "plain" ? [] : [t(zoneLabel(zone))];
  return armourEffect === "normal" ? notes : [...notes, t(armourEffectLabel(armourEffect))];
}

/** The weapon's formula, and a d10 for each NR that the attack has left. */
export const damageCard = cardKind(DAMAGE, {
  dice({ formula, strength, levels, bonuses }) {
    const count = formula.dice + levels;
    return count > 0 ? { count, sides: SIDES, bonus: flatDamage(formula, strength) + sumOf(bonuses.parts) } : undefined;
  },
  check({ data }) {
    requireInteger("PROPHECY.field.damage.dice", data.formula.dice + data.levels, 0, LIMITS.dice);
  },
  view(card, _world, viewer) {
    return {
      title: t("QUATUOR.damage.title"),
      subtitle: displayText(card.data.name),
      declared: declaredNotes(card.data),
      dice: plainDice(card.faces, SIDES),
      parts: damageParts(card.data),
      total: totalOf(card),
      rows: damageRows(card, viewer, APPLY, ({ by, data }) =>
        viewer.seesScores(by) ? t(woundLabel(data.box ?? "none")) : "",
      ),
    };
  },
  offers: (card, world) => applyOffers(world, card, APPLY, (target) => damageTo(card, target)),
  effects: (card) => [
    ...damageEffects(card, APPLY, ({ data }) => (data.box ? [change.raise(`wounds.${data.box}`, 1)] : [])),
    ...spillEffects(card),
    usedUp(card.data.bonuses),
  ],
  corrections: () => [modifierInput(MODIFIER_LABEL)],
  canRetarget: true,
  staleMoves: (card) =>
    movesOf(card, APPLY).filter(({ value, data }) => value !== Math.max(totalOf(card) - data.armour, 0)),
  stillStands({ parent, data, slot }) {
    const attack = asCard(parent, ATTACK);
    if (!attack) return true;
    const hit = hitOf(attack);
    const isDodged = respondentsOf(attack, DODGE).some(
      (target) => slot === damageSlot(target.uuid) && hasDodged(target),
    );
    return hit?.zone === data.zone && hit.levels === data.levels && !isDodged;
  },
});
