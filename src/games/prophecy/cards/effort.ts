import { moveNamed } from "../../../core/cards/queries.ts";
import type { Card, DieView, Effect, MoveOffer } from "../../../core/cards/types.ts";
import { fightOf, mark } from "../../../core/combat/fight.ts";
import { type Control, numberInput } from "../../../core/forms/controls.ts";
import { count, flag, integer, parts, type Schema, text } from "../../../core/foundry/fields.ts";
import { t } from "../../../core/foundry/i18n.ts";
import { spend } from "../../../core/rules/changes.ts";
import { LIMITS } from "../../../core/rules/limits.ts";
import { phrase, Refusal } from "../../../core/rules/refusal.ts";
import { type Part, sumOf } from "../../../core/rules/sum.ts";
import { poolLabel, requireHero, tendencyLabel } from "../data/actor.ts";
import { CRITICAL_BONUS, type Critical, diceCount, needsConfirmation, SIDES } from "../rules/dice.ts";
import { TENDENCIES, type Tendency } from "../rules/scores.ts";
import { type Effort, standingOf, UNSKILLED } from "../rules/test.ts";
import { actionsLeft, MARKS } from "../rules/turns.ts";

/** What every card that rolls Attribut + skill declares. */
export interface EffortData {
  name: string;
  attribute: Part[];
  skill: Part[];
  trainedOnly: boolean;
  wounds: number;
  /** A bonus to the total or, when negative, a malus to the ND. */
  modifier: number;
  help: number;
  mastery: number;
  tendencies: boolean;
  /** It uses one of the round's actions. */
  action: boolean;
  /** The actor has a pool to spend from or to refill. */
  pools: boolean;
  criticals: boolean;
  fumbleFails: boolean;
  masteryRegain: number;
}

export const effortSchema = (): Schema<EffortData> => ({
  name: text(),
  attribute: parts(),
  skill: parts(),
  trainedOnly: flag(),
  wounds: integer(),
  modifier: integer(),
  help: count(),
  mastery: count(),
  tendencies: flag(),
  action: flag(),
  pools: flag(),
  criticals: flag(),
  fumbleFails: flag(),
  masteryRegain: count(),
});

export function effortOf(data: EffortData): Effort {
  const { modifier, mastery, trainedOnly, tendencies, criticals } = data;
  return {
    attribute: Math.max(sumOf(data.attribute), 0),
    skill: Math.max(sumOf(data.skill), 0),
    malus: data.wounds + Math.max(-modifier, 0),
    bonus: data.help + Math.max(modifier, 0),
    // Left out when unset, since the Roll stores a copy.
    ...(mastery !== 0 && { mastery }),
    ...(trainedOnly && { trainedOnly }),
    ...(tendencies && { tendencies }),
    ...(criticals && { criticals }),
  };
}

export function bonusParts(data: EffortData, critical: Critical = null): Part[] {
  return [
    ...data.attribute,
    ...data.skill,
    { label: poolLabel("mastery"), value: data.mastery },
    { label: "PROPHECY.field.help", value: data.help },
    { label: "PROPHECY.roll.bonus", value: Math.max(data.modifier, 0) },
    { label: "PROPHECY.roll.critical", value: critical === "success" ? CRITICAL_BONUS : 0 },
  ];
}

/** What raises the ND or, with a `sign` of −1, comes off the total of an opposition. */
export function malusParts(data: EffortData, sign = 1): Part[] {
  return [
    { label: "PROPHECY.sheet.wounds", value: sign * data.wounds },
    { label: "PROPHECY.roll.unskilled", value: sumOf(data.skill) > 0 ? 0 : sign * UNSKILLED },
    { label: "PROPHECY.roll.malus", value: sign * Math.max(-data.modifier, 0) },
  ].filter(({ value }) => value !== 0);
}

function keptOn(card: Card): Tendency | undefined {
  return TENDENCIES.find((id) => id === moveNamed(card, "keep")?.data.tendency);
}

/** The effort with its dice; undefined while a Tendance has yet to be kept. */
export function rolled(card: Card<EffortData>): (Effort & { faces: number[] }) | undefined {
  const kept = keptOn(card);
  if (card.faces.length === 0 || (card.data.tendencies && !kept)) return undefined;
  return { ...effortOf(card.data), kept, faces: [...card.faces, ...(moveNamed(card, "keep")?.faces ?? [])] };
}

export function diceOf(card: Card<EffortData>): DieView[] {
  const { tendencies } = card.data;
  const kept = keptOn(card);
  return (rolled(card)?.faces ?? card.faces).map((face, index) => {
    const id = tendencies ? TENDENCIES[index] : undefined;
    if (id) return { face, sides: SIDES, label: t(tendencyLabel(id)), look: kept && kept !== id ? "dropped" : id };
    const confirms = index >= diceCount(tendencies);
    return { face, sides: SIDES, ...(confirms && { label: t("PROPHECY.roll.confirmation"), look: "special" }) };
  });
}

export function keepOffers(card: Card<EffortData>): MoveOffer[] {
  if (!card.data.tendencies || keptOn(card)) return [];
  return TENDENCIES.map((tendency, index) => {
    const face = card.faces[index] ?? 0;
    return {
      id: `keep:${tendency}`,
      label: phrase("PROPHECY.roll.keep", { tendency: tendencyLabel(tendency), face }),
      icon: { dragon: "fa-dragon", human: "fa-person", fatality: "fa-skull" }[tendency],
      data: { tendency },
      veiled: "always",
      ...(needsConfirmation(face, card.data.criticals) && { dice: { count: 1, sides: SIDES } }),
    };
  });
}

export function isOutOfActions(uuid: string): boolean {
  const place = fightOf(uuid);
  return place !== undefined && actionsLeft(place.fighter.marks, place.fight.round) === 0;
}

/** Refuses what the actor cannot pay for. */
export function checkEffort(uuid: string, data: EffortData): void {
  const hero = requireHero(uuid);
  const left = hero.mastery.value;
  if (hero.wounds.death > 0) throw new Refusal("PROPHECY.refuse.dead");
  if (data.mastery > left) throw new Refusal("QUATUOR.refuse.short", { name: poolLabel("mastery"), left });
  if (data.action && isOutOfActions(uuid)) throw new Refusal("PROPHECY.refuse.noAction");
  standingOf(effortOf(data));
}

export function costEffects(card: Card<EffortData>, actionMark: string = MARKS.action): Effect[] {
  const { name, mastery, help, action } = card.data;
  const changes = [
    ...(mastery ? [spend("mastery.value", mastery)] : []),
    ...(help ? [spend("help", help)] : []),
    ...(action ? mark(card, actionMark) : []),
  ];
  return [{ key: "cost", label: name, changes, paid: true }];
}

export function modifierInput(): Control {
  return numberInput("modifier", "PROPHECY.roll.modifier", { min: -LIMITS.score, max: LIMITS.score });
}
