/** What the end of a round, or one of the GM's clock buttons, does to effects. */
import type { JsonObject } from "../../rules/json.ts";
import type { ActorRef, ActorState } from "../actors/actor.ts";
import { type AppliedChange, type Change, deleteEffect } from "../actors/changes.ts";
import { actorRef } from "../actors/names.ts";
import type { CombatRound } from "../turns/fight.ts";
import type { World } from "../world.ts";
import type { EffectRules } from "./rules.ts";
import { type Countdown, type EffectState, roundsLeft } from "./state.ts";

/** The id, among clock buttons, of the one by which days pass. Every game has it. */
export const DAYS_CLOCK = "days";

/** The effects that a clock button has ended on one actor. */
export interface Lapse extends ActorRef {
  ids: string[];
  names: string[];
}

function ownEffects({ effects }: ActorState): EffectState[] {
  return effects.filter(({ item }) => item === "");
}

/** A suspended effect keeps its time. */
export function countsRounds(actor: ActorState): EffectState[] {
  return ownEffects(actor).filter(({ ends, disabled }) => ends === "rounds" && !disabled);
}

/** Takes a round off each effect that counts them. When the fight is over, nothing counts them any more. */
export function roundEndChanges(actor: ActorState, { combat, round }: CombatRound, isFightOver: boolean): Change[] {
  const counted = countsRounds(actor);
  if (counted.length === 0) return [];
  const suspended = actor.countdowns.filter(({ id }) => actor.effects.some((each) => each.id === id && each.disabled));
  const countdowns = counted.map(({ id }): Countdown => {
    const earlier = actor.countdowns.find((countdown) => countdown.id === id);
    const isCounted = earlier?.combat === combat && earlier.round === round;
    return isCounted ? earlier : { id, spent: (earlier?.spent ?? 0) + 1, combat, round };
  });
  const ended = counted.filter((effect) => isFightOver || roundsLeft(effect, countdowns) <= 0);
  const to = [...suspended, ...countdowns].map((countdown) => ({ ...countdown }));
  return [{ op: "set", path: "countdowns", to }, ...ended.map(({ id }) => deleteEffect(id))];
}

export function isCountdownOf(applied: AppliedChange, { combat, round }: CombatRound): boolean {
  if (applied.op !== "set" || applied.path !== "countdowns") return false;
  const last = (applied.to as JsonObject[]).at(-1);
  return last?.combat === combat && last.round === round;
}

export function periodsEndedBy(rules: EffectRules | undefined, button: string): string[] {
  return rules?.periods.filter(({ endedBy }) => endedBy.includes(button)).map(({ id }) => id) ?? [];
}

/** Any period outlasts a few rounds, so it also ends those of an actor that is in no fight. */
export function lapsesAt(world: World, rules: EffectRules | undefined, button: string): Lapse[] {
  const periods = periodsEndedBy(rules, button);
  if (periods.length === 0 && button !== DAYS_CLOCK) return [];
  return world.allActors().flatMap((actor) => {
    const isOver = ({ ends, period, disabled }: EffectState): boolean =>
      ends === "clock" ? periods.includes(period) : ends === "rounds" && !disabled && !world.fightOf(actor.uuid);
    const ended = ownEffects(actor).filter(isOver);
    if (ended.length === 0) return [];
    return { ...actorRef(world, actor), ids: ended.map(({ id }) => id), names: ended.map(({ label }) => label) };
  });
}
