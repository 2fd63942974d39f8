import { isWaiting, type Side, sidesOf } from "../../../core/cards/contest.ts";
import { moveNamed } from "../../../core/cards/queries.ts";
import type { Card } from "../../../core/cards/types.ts";
import { blowLands } from "../rules/defence.ts";
import type { House } from "../rules/house.ts";
import { testCard, type TestData } from "./test.ts";
import { outcomeOf, type Throw } from "./throw.ts";

export interface AttackData extends Throw {
  damage: number;
  /** The actions that it takes. */
  cost: number;
  defence: House["defence"];
  /** The targets who could not or would not react when it was declared, with the base that each sets. */
  passive: { uuid: string; base: number }[];
}

/** How an attack stands against one target. */
export interface Strike extends Side<TestData> {
  /** The base that the target sets by not reacting. */
  passive: number | undefined;
  state: "missed" | "waiting" | "stopped" | "landed";
}

export function against<Data extends Throw>(data: Data, passive: number | undefined): Data {
  return passive === undefined ? data : { ...data, base: [{ label: "NADIR.part.passive", value: passive }] };
}

function strikeOn(card: Card<AttackData>, side: Side<TestData>): Strike {
  // A target who has run out of actions since the attack takes it with a pass that carries their base.
  const late = moveNamed(card, "pass", side.uuid)?.data.base;
  const passive = typeof late === "number" ? late : card.data.passive.find(({ uuid }) => uuid === side.uuid)?.base;
  const attack = outcomeOf({ ...card, data: against(card.data, passive) });
  const strike = { ...side, passive, passed: side.passed || passive !== undefined || !attack.success };
  if (!attack.success) return { ...strike, state: "missed" };
  if (isWaiting(strike) || side.answer?.veil) return { ...strike, state: "waiting" };
  const defence = side.answer ? outcomeOf(side.answer) : null;
  return { ...strike, state: blowLands(attack, defence, card.data.defence) ? "landed" : "stopped" };
}

export function strikesOf(card: Card<AttackData>): Strike[] {
  return sidesOf(card, testCard).map((side) => strikeOn(card, side));
}
