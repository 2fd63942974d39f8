/** What an actor's effects add to one roll. */
import { type Field, group, list, parts, text } from "../../rules/fields.ts";
import { folded } from "../../rules/input.ts";
import { type Part, sum } from "../../rules/sum.ts";
import { type ActorState, itemOf } from "../actors/actor.ts";
import { deleteEffect } from "../actors/changes.ts";
import { findSkill, missingSkillName, skillsOf } from "../actors/skills.ts";
import type { CardEffect } from "../cards/kind.ts";
import { type Control, ticksInput } from "../forms/controls.ts";
import { displayText, signed } from "../text.ts";
import type { Modifier, ModifierKind } from "./spec.ts";
import { type EffectState, holdsOn } from "./state.ts";

/** What is being rolled. */
export interface RollSubject {
  kind: "test" | "initiative" | "damage";
  /** The paths of the scores in its sum. Their effects are already in `partsOf`, but the roll uses some up. */
  scores?: readonly string[];
  /** The skill's id or, when the actor lacks it, a link to it. */
  skill?: string | undefined;
  /** The skill that it is rolled in place of, whose effects count too. */
  baseSkill?: string | undefined;
  /** The ids of the game's `families` that it belongs to. */
  families?: readonly string[];
  /** It is no test of ability, so what touches all tests leaves it alone. */
  isApart?: boolean;
  /** The id of the weapon or the power that it is made with. */
  item?: string | undefined;
  /** For damage: the id of the stack that its attack spent one from, whose effects count even if that was the last. */
  ammo?: string | undefined;
}

/** Kept on the card. */
export interface Bonuses {
  parts: Part[];
  /** The ids of the effects that end with this roll. */
  used: string[];
}

export const BONUSES: Field<Bonuses> = group<Bonuses>({ parts: parts(), used: list(text()) });

export function noBonuses(): Bonuses {
  return { parts: [], used: [] };
}

function isSameSkill(actor: ActorState, first: string, second: string): boolean {
  const [known, other] = [first, second].map((ref) => findSkill(skillsOf(actor), ref));
  if (known ?? other) return known === other;
  const nameOf = (ref: string): string => folded(displayText(missingSkillName(actor.type, ref)));
  return nameOf(first) === nameOf(second);
}

function addsTo(actor: ActorState, subject: RollSubject, { kind, ref }: Modifier): boolean {
  if (subject.kind !== "test") return kind === subject.kind;
  if (kind === "skill") return [subject.skill, subject.baseSkill].some((own) => own && isSameSkill(actor, ref, own));
  return kind === "tests" && (ref === "" ? !subject.isApart : subject.families?.includes(ref) === true);
}

function amountFor(actor: ActorState, subject: RollSubject, { modifiers }: EffectState): number {
  return sum(modifiers.filter((modifier) => addsTo(actor, subject, modifier)).map(({ amount }) => amount));
}

/** Two copies of an item have effects with the same id. */
function tickOf({ item, id }: EffectState): string {
  return `${item}/${id}`;
}

/** Whether the roll is the damage of the shot that used up the effect's item. */
function isOnLastShot(actor: ActorState, { ammo }: RollSubject, { item }: EffectState): boolean {
  return item === ammo && itemOf(actor, item)?.isAvailable === false;
}

function isOffered(actor: ActorState, subject: RollSubject, effect: EffectState): boolean {
  if (effect.occasion !== "ticked" || effect.disabled) return false;
  return itemOf(actor, effect.item)?.isAvailable === true || isOnLastShot(actor, subject, effect);
}

function counts(actor: ActorState, subject: RollSubject, effect: EffectState, ticked: readonly string[]): boolean {
  if (effect.occasion === "wielded" && effect.item) return !effect.disabled && effect.item === subject.item;
  if (isOffered(actor, subject, effect)) return ticked.includes(tickOf(effect));
  if (!isOnLastShot(actor, subject, effect)) return effect.isInForce;
  const beforeTheShot = { isAvailable: true, isEquipped: itemOf(actor, effect.item)?.isEquipped };
  return !effect.disabled && holdsOn(beforeTheShot, effect.occasion);
}

/** `ticked` is the value of the dialog's `effectTicks`. */
export function bonusesFor(actor: ActorState, subject: RollSubject, ticked: readonly string[] = []): Bonuses {
  const counted = actor.effects.filter((effect) => counts(actor, subject, effect, ticked));
  const isTouching = (modifier: Modifier): boolean =>
    addsTo(actor, subject, modifier) || (modifier.kind === "score" && subject.scores?.includes(modifier.ref) === true);
  return {
    parts: counted
      .map((effect) => ({ label: effect.label, value: amountFor(actor, subject, effect) }))
      .filter(({ value }) => value !== 0),
    used: counted.filter(({ ends, modifiers }) => ends === "roll" && modifiers.some(isTouching)).map(({ id }) => id),
  };
}

/** The boxes for the effects that hold only when the player says so, if any touches this roll. Named `effects`. */
export function effectTicks(actor: ActorState, subject: RollSubject): Control | undefined {
  const options = actor.effects.flatMap((effect) => {
    const amount = isOffered(actor, subject, effect) ? amountFor(actor, subject, effect) : 0;
    return amount === 0 ? [] : { value: tickOf(effect), label: `${displayText(effect.label)} ${signed(amount)}` };
  });
  return options.length > 0 ? ticksInput("effects", "QUATUOR.effects.ticks", options) : undefined;
}

/** For a card's `effects`: the roll ends what lasted until it, and undoing the roll brings that back. */
export function usedUp({ used }: Bonuses): CardEffect {
  return { key: "usedEffects", label: "QUATUOR.effects.usedUp", paid: true, changes: used.map(deleteEffect) };
}

/** What the effects in force add to a number that is not rolled: protection, or the maximum of the pool at `ref`. */
export function effectParts({ effects }: Pick<ActorState, "effects">, kind: ModifierKind, ref = ""): Part[] {
  return effects
    .filter(({ isInForce }) => isInForce)
    .flatMap(({ label, modifiers }) =>
      modifiers
        .filter((each) => each.kind === kind && each.ref === ref)
        .map(({ amount }) => ({ label, value: amount })),
    );
}
