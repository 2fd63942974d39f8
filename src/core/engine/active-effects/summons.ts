/** An effect that keeps another actor at its bearer's side. `sync/summons.ts` gives that actor a token and a turn. */
import { setValueAt, valueAt } from "../../rules/json.ts";
import type { ActorState } from "../actors/actor.ts";
import { type Change, createEffect } from "../actors/changes.ts";
import { SYSTEM } from "../system.ts";
import { givenSource } from "./source.ts";
import type { EffectSpec } from "./spec.ts";
import type { EffectState } from "./state.ts";

const FLAG = `flags.${SYSTEM}.summons`;

export function summon(id: string, spec: EffectSpec, summoned: string): Change {
  const source = givenSource(id, spec, 0);
  setValueAt(source, FLAG, summoned);
  return createEffect(source);
}

/** The effects by which an actor keeps the one at this UUID, or with none, anyone. */
export function summonsOf({ effects }: ActorState, summoned?: string): EffectState[] {
  return effects.filter(({ item, source }) => {
    const uuid = valueAt(source, FLAG);
    return item === "" && uuid !== undefined && (summoned === undefined || uuid === summoned);
  });
}
