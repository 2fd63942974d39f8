import { type Card, isWaiting, lastMove, type Respondent, respondentsOf } from "../../../../core/engine/index.ts";
import { blowLands } from "../../rules/defence.ts";
import { TAKE_BLOW } from "../moves.ts";
import { outcomeOf } from "../roll-data.ts";
import { type AttackData, TEST, type TestData } from "../types.ts";

/** How an attack stands against one target. */
export interface Blow extends Respondent<TestData> {
  /** The base that the target sets by not reacting. */
  passiveBase: number | undefined;
  state: "missed" | "waiting" | "stopped" | "landed";
}

/** The base that a target set if it was passive when the attack was declared. */
export function declaredBase(data: AttackData, uuid: string): number | undefined {
  return data.passive.find((target) => target.uuid === uuid)?.base;
}

/** The attack as it counts against one target: a passive one's base replaces the attacker's. */
export function againstBase(data: AttackData, passiveBase: number | undefined): AttackData {
  if (passiveBase === undefined) return data;
  return { ...data, base: [{ label: "NADIR.part.passive", value: passiveBase }] };
}

function blowOn(card: Card<AttackData>, target: Respondent<TestData>): Blow {
  const passiveBase = lastMove(card, TAKE_BLOW, target.uuid)?.data.base ?? declaredBase(card.data, target.uuid);
  const attack = outcomeOf({ data: againstBase(card.data, passiveBase), faces: card.faces });
  const needsNoAnswer = passiveBase !== undefined || !attack.success;
  const blow = { ...target, passiveBase, passed: target.passed || needsNoAnswer };
  if (!attack.success) return { ...blow, state: "missed" };
  if (isWaiting(blow) || target.answer?.veil) return { ...blow, state: "waiting" };
  const defence = target.answer ? outcomeOf(target.answer) : null;
  return { ...blow, state: blowLands(attack, defence, card.data.defence) ? "landed" : "stopped" };
}

export function blowsOf(card: Card<AttackData>): Blow[] {
  return respondentsOf(card, TEST).map((target) => blowOn(card, target));
}
