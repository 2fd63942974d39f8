import type { DocumentSource } from "../actors/changes.ts";
import { type NativeChange, nativeChangesIn, specIn } from "./source.ts";
import type { EffectSpec, Occasion } from "./spec.ts";

/** An Active Effect, on an actor or on one of its items. */
export interface EffectState extends EffectSpec {
  readonly id: string;
  /** The id of the item that carries it; blank when it is the actor's own. */
  readonly item: string;
  /** Its name, or else its item's. */
  readonly label: string;
  readonly disabled: boolean;
  /** Whether it holds now, on every roll. */
  readonly isInForce: boolean;
  readonly nativeChanges: readonly NativeChange[];
  readonly source: DocumentSource;
}

/** What an effect needs to know of the item that carries it. */
export interface Carrier {
  readonly id: string;
  readonly name: string;
  /** Undefined when it is not something that is worn or held. */
  readonly isEquipped: boolean | undefined;
  /** False once it is used up, or until it is learnt. */
  readonly isAvailable: boolean;
  /** True when it is worn or held, but its game's rules let something else count in its place. */
  readonly isIdle?: boolean;
}

/** How many rounds an effect has lasted, as of the end of one round of one combat. */
export interface Countdown {
  id: string;
  spent: number;
  combat: string;
  round: number;
}

export function holdsOn(carrier: Omit<Carrier, "id" | "name"> | undefined, occasion: Occasion): boolean {
  if (!carrier) return true;
  if (!carrier.isAvailable) return false;
  return occasion === "always" || (occasion === "equipped" && carrier.isEquipped !== false && !carrier.isIdle);
}

/** `isSuppressed` is Foundry's word, for an effect that a module or its own duration has stopped. */
export function effectState(source: DocumentSource, carrier?: Carrier, isSuppressed = false): EffectState {
  const spec = specIn(source);
  const disabled = source.disabled === true;
  return {
    ...spec,
    // An item keeps its effects: only those that it gives come to an end.
    ends: carrier && spec.occasion !== "given" ? "never" : spec.ends,
    id: source._id,
    item: carrier?.id ?? "",
    label: spec.name || (carrier?.name ?? source.name),
    disabled,
    isInForce: !disabled && !isSuppressed && holdsOn(carrier, spec.occasion),
    nativeChanges: nativeChangesIn(source),
    source,
  };
}

/** The declaration alone, under the name that it goes by. */
export function specOf(effect: EffectState): EffectSpec {
  const { label, modifiers, occasion, degree, ends, rounds, moreRounds, period } = effect;
  return { name: label, modifiers, occasion, degree, ends, rounds, moreRounds, period };
}

export function roundsLeft({ id, rounds }: EffectState, countdowns: readonly Countdown[]): number {
  return rounds - (countdowns.find((countdown) => countdown.id === id)?.spent ?? 0);
}
