/** What every card that rolls Attribut + skill shares: its sum, its refusals and its cost. */
import { addMark, type Card, type CardEffect, type Change, usedUp, type World } from "../../../core/engine/index.ts";
import { type Part, Refusal, refuseIf, sumOf } from "../../../core/rules/index.ts";
import { CRITICAL_BONUS, type Critical } from "../rules/dice.ts";
import { HOUSE } from "../rules/house.ts";
import { type Effort, UNSKILLED, validateEffort } from "../rules/test.ts";
import { MARKS } from "../rules/turns.ts";
import { ACTOR, change } from "./actor.ts";
import { poolLabel } from "./labels.ts";
import { whyNoAction } from "./fight/turns.ts";
import type { EffortData } from "./types.ts";

function gains({ bonuses }: EffortData): Part[] {
  return bonuses.parts.filter(({ value }) => value > 0);
}

/** Each as what it adds to the ND. */
function hindrances({ bonuses }: EffortData): Part[] {
  return bonuses.parts.filter(({ value }) => value < 0).map(({ label, value }) => ({ label, value: -value }));
}

export function effortOf(data: EffortData): Effort {
  const effort: Effort = {
    attribute: Math.max(sumOf(data.attribute), 0),
    skill: Math.max(sumOf(data.skill), 0),
    malus: data.wounds + sumOf(hindrances(data)) + Math.max(-data.modifier, 0),
    bonus: data.help + Math.max(data.modifier, 0),
  };
  // The Roll stores a copy, so what is unset is left out.
  if (data.mastery !== 0) effort.mastery = data.mastery;
  if (gains(data).length > 0) effort.effects = sumOf(gains(data));
  if (data.isSpell) effort.isSpell = true;
  if (data.trainedOnly) effort.trainedOnly = true;
  if (data.tendencies) effort.tendencies = true;
  if (data.criticals) effort.criticals = true;
  return effort;
}

/** What is added to the die. */
export function bonusParts(data: EffortData, critical: Critical = null): Part[] {
  return [
    ...data.attribute,
    ...data.skill,
    ...gains(data),
    { label: poolLabel("mastery"), value: data.mastery },
    { label: "PROPHECY.field.help", value: data.help },
    { label: "PROPHECY.roll.bonus", value: Math.max(data.modifier, 0) },
    { label: "PROPHECY.roll.critical", value: critical === "success" ? CRITICAL_BONUS : 0 },
  ];
}

/** What raises the ND. */
export function malusParts(data: EffortData): Part[] {
  return [
    { label: "PROPHECY.sheet.wounds", value: data.wounds },
    { label: "PROPHECY.roll.unskilled", value: sumOf(data.skill) > 0 || data.isSpell ? 0 : UNSKILLED },
    ...hindrances(data),
    { label: "PROPHECY.roll.malus", value: Math.max(-data.modifier, 0) },
  ].filter(({ value }) => value !== 0);
}

/** With no ND to raise, maluses come off the total. */
export function deductedParts(data: EffortData): Part[] {
  return malusParts(data).map(({ label, value }) => ({ label, value: -value }));
}

/** Refuses an effort that the actor cannot make or pay for. */
export function checkEffort(world: World, uuid: string, data: EffortData): void {
  const actor = ACTOR.require(world, uuid);
  const left = actor.mastery.value;
  if (data.mastery > left) throw new Refusal("QUATUOR.refuse.short", { name: poolLabel("mastery"), left });
  if (data.action) refuseIf(whyNoAction(world, uuid));
  if (data.tendencies && !world.house(HOUSE).tendencies) throw new Refusal("QUATUOR.refuse.notOffered");
  if (data.announced && !world.house(HOUSE).movesCircles) throw new Refusal("QUATUOR.refuse.notOffered");
  validateEffort(effortOf(data));
}

/** The help that a roll has used can no longer be taken back. */
export function costEffects(card: Card<EffortData>, actionMark: string = MARKS.action): CardEffect[] {
  const { name, mastery, help, action, bonuses } = card.data;
  const changes: Change[] = [];
  if (mastery > 0) changes.push(change.spend("mastery.value", mastery));
  if (help > 0) changes.push(change.spend("help", help));
  if (action) changes.push(...addMark(card, actionMark));
  return [
    { key: "cost", label: name, changes, paid: true },
    { key: "helped", label: name, changes: help > 0 ? [change.relyOn("help")] : [], paid: true },
    usedUp(bonuses),
  ];
}
